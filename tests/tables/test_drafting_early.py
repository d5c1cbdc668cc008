"""A player may draft while waiting."""

import pytest

from cavegame.tables import drafts, early, private_screens
from cavegame.tables.denials import Why
from cavegame.tables.person_view import PanelView, Receipt
from cavegame.tables.views import Views
from tests.tables.table import ANN, BOB, Table


def screen(table, actor):
    table.game.table.open_screens.add(actor.id)
    return Views(table.game, None).of(actor.id).screen


@pytest.fixture(params=["clan-war", "quick-battle"])
def waiting(request):
    """The table, whoever must wait, with their early panel open, and the other."""
    table = Table(request.param, BOB)
    idle, busy = (BOB, ANN) if table.game.awaited_people() == [ANN.id] else (ANN, BOB)
    table.do(idle, private_screens.plan_ahead)
    return table, idle, busy


def until_the_turn_of(table, idle, busy):
    [seat] = table.game.seats_of(idle.id)
    while not early.orders_of(table.game, seat):
        table.move(busy, idle)
    return table.game.table.seats[seat].draft


def test_an_early_plan_plays_nothing_and_is_waiting_when_the_turn_comes(waiting):
    table, idle, busy = waiting
    panel, state = screen(table, idle), table.game.table.state
    assert isinstance(panel, PanelView)
    table.do(idle, drafts.pick_bands, panel.prompt, [panel.bands[-1].key], slice(None))
    [figure] = screen(table, idle).picked
    at_once = next(v for v in screen(table, idle).verbs if not (v.named_target or v.spot_target))
    table.do(idle, drafts.pick_verb, panel.prompt, at_once.option.key)
    drafted = screen(table, idle).plan
    assert drafted != panel.plan
    table.do(idle, drafts.go, panel.prompt)
    assert isinstance(screen(table, idle), Receipt)
    assert bytes(table.game.table.state) == bytes(state)

    draft = until_the_turn_of(table, idle, busy)
    assert [o for o in draft.plan.orders if o.figure == figure] == [
        o for o in drafted.orders if o.figure == figure
    ]
    assert any("before your turn" in notice for notice in screen(table, idle).notices)
    table.do(idle, drafts.go, draft.prompt)


def test_an_early_stance_is_worked_out_again_for_the_table_as_it_then_stands(waiting):
    table, idle, busy = waiting
    panel = screen(table, idle)
    stance = panel.plans.stances[-1].key
    table.do(idle, drafts.take_stance, panel.prompt, stance)
    draft = until_the_turn_of(table, idle, busy)
    assert draft.plan == table.game.kit.planner.plan(table.game.view(panel.seat), panel.seat, stance)


def test_keeping_an_early_plan_never_plays_a_turn_that_has_just_come(waiting):
    table, idle, busy = waiting
    prompt = screen(table, idle).prompt
    until_the_turn_of(table, idle, busy)
    assert table.denied(idle, drafts.go, prompt) is Why.TURN_HAS_COME


def test_nobody_drafts_for_another_seat_or_in_their_own_turn(waiting):
    table, idle, busy = waiting
    assert table.denied(busy, drafts.undo, screen(table, idle).prompt) is Why.PASSED
    assert table.denied(busy, private_screens.plan_ahead) is Why.PASSED
