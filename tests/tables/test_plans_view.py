"""The plans on the panel, as they are chosen and changed."""

import pytest

from cavegame.players.shortlist import READY
from cavegame.tables import drafts
from cavegame.tables.drafting import Drafting
from cavegame.tables.plans_view import plans_view
from tests.tables.table import ANN, BOB, Table


class Panel:
    def __init__(self, scenario, **chosen):
        self.table = Table(scenario, BOB, **chosen)
        self.prompt = self.table.game.awaited()[0]
        self.actor = (ANN, BOB)[self.prompt.seat]

    def do(self, command, *args):
        self.table.do(self.actor, command, self.prompt.id, *args)
        return self.plans

    @property
    def drafting(self):
        return Drafting(self.table.game, self.prompt)

    @property
    def plans(self):
        return plans_view(self.drafting)


@pytest.fixture(params=["clan-war", "romans-and-britons"])
def panel(request):
    return Panel(request.param)


def test_another_plan_is_one_tap_away_and_so_is_the_way_back(panel):
    ready = panel.plans
    assert [plan.key for plan in ready.others] == [each.key for each in ready.stances]
    assert ready.chosen.label == "Ready plan"
    other = panel.do(drafts.take_stance, ready.others[0].key)
    assert (other.chosen.key, other.others[0].key) == (ready.others[0].key, "ready")
    assert other.stances[0].label == "Ready plan"
    assert panel.do(drafts.take_stance, "ready") == ready


def test_every_stance_works_and_is_foretold_whether_or_not_it_is_on_offer(panel):
    drafting = panel.drafting
    for stance in drafting.planner.stances(drafting.view, drafting.seat):
        chosen = panel.do(drafts.take_stance, stance.key).chosen
        plan = drafting.planner.plan(drafting.view, drafting.seat, stance.key)
        assert panel.drafting.draft.plan == plan
        foretold = panel.table.game.kit.forecaster.foretell(drafting.view, drafting.seat, plan, drafting.view)
        assert (chosen.label, chosen.hint) == (stance.label, foretold.full)


def test_a_plan_changed_by_hand_has_its_own_forecast(panel):
    ready = panel.plans.chosen
    assert panel.do(drafts.pick_bands, ["all"], slice(None)).others == ()
    verb = next(v for v in panel.drafting.verbs() if not (v.named_target or v.spot_target))
    own = panel.do(drafts.pick_verb, verb.option.key)
    assert panel.drafting.draft.plan != panel.drafting.shortlist.plan()
    assert own.chosen.hint == panel.drafting.shortlist.foretold(panel.drafting.draft.plan).full
    assert own.chosen.label != ready.label == own.others[0].label


def test_more_shows_every_stance_and_the_whole_description(panel):
    short, drafting = panel.plans, panel.drafting
    more = panel.do(drafts.show_details, True)
    assert more.stances == (READY, *drafting.planner.stances(drafting.view, drafting.seat))
    assert more.description == drafting.planner.describe(drafting.view, drafting.seat, drafting.draft.plan)
    assert more.description != short.description
    assert panel.do(drafts.show_details, False) == short


def test_the_forecast_owes_nothing_to_the_seed():
    first, second = (Panel("clan-war", skull="off") for _ in range(2))
    assert first.table.game.state.dice.seed != second.table.game.state.dice.seed
    assert first.plans == second.plans
