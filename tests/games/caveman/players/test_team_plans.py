"""Plans in a clan of several seats, and what the panel says when an order seems not to take."""

import pytest

from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules.facts.magic import Treated
from cavegame.games.caveman.rules.facts.setbacks import OrdersFailed
from cavegame.games.caveman.rules.pieces import Health
from cavegame.render.scene import Focus
from cavegame.rules.geometry import Point, overlap
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from tests.games.caveman.rules.camp import RULES, Game, ash, beast, order, red, throw

PLANNER = CAVEMAN.planner
HEAL = order(0, (13, 10), "heal", 1)


def mate_goes(game, *orders):
    """Returns the first seat's view."""
    game.apply(2, game.waiting[-1].id, Plan(orders))
    return RULES.view(game.state, 0)


def sickbed():
    return Game(red(10, 10, "healer"), red(16, 10, health=Health.WOUNDED), red(13, 4, seat=2), ash(44, 30))


def test_a_given_plan_is_shown_to_team_mates_alone():
    game = sickbed()
    view = mate_goes(game, order(2, (13, 10)))
    assert RULES.view(game.state, 1).given == game.view.given == ()
    assert "Team-mates have already ordered 1 move." in PLANNER.describe(view, 0, Plan())
    scene = CAVEMAN.artist.board(view, ["Ann", "Bo", "Cy"], Focus(0, Plan(), ()))
    assert [piece.at for piece in scene.pieces if piece.token.ghost] == [(13, 10)]


def test_an_order_keeps_off_a_team_mates_spot():
    game = sickbed()
    plan = PLANNER.amend(mate_goes(game, order(2, (13, 10))), 0, Plan(), (0,), "heal", "1")
    game.go(*plan.orders)
    assert (game[0].at, game[2].at) == (plan.orders[0].to, (13, 10))
    assert game.facts(Treated)


def test_an_older_draft_is_warned_and_its_healer_finds_another_side_of_the_patient():
    game = sickbed()
    view = mate_goes(game, order(2, (13, 10)))
    assert "A team-mate has taken the spot, so Ug (0)" in PLANNER.describe(view, 0, Plan((HEAL,)))[-1]
    game.go(HEAL)
    assert game[2].at == (13, 10)
    assert not overlap(game[0].base, game[2].base)
    assert game.facts(Treated)


def test_a_charge_at_a_team_mates_target_is_avoided_or_else_warned_of():
    game = Game(red(20, 10, "hero"), ash(26, 10), red(26, 18, seat=2, missiles=1))
    alone = PLANNER.plan(game.view, 0, "charge")
    view = mate_goes(game, throw(2, 1))
    assert "Ug (1) will be in a fight" in PLANNER.describe(view, 0, alone)[-1]
    assert not game.go(*PLANNER.plan(view, 0, "charge").orders).facts(OrdersFailed)


def test_no_chant_is_planned_or_offered_while_the_last_is_being_judged():
    game = Game(
        red(10, 10, "healer"),
        red(13, 10, health=Health.WOUNDED),
        *(red(10 + 3 * at, 14) for at in range(4)),
        ash(44, 30),
    )

    def chants():
        offered = [verb.option.key for verb in PLANNER.verbs(game.view, 0, Plan(), (0,))]
        return "chant" in offered, any("chant" in each.extras for each in PLANNER.plan(game.view, 0).orders)

    assert chants() == (True, True)
    game.go(order(0, extras=("chant",))).go()
    assert chants() == (False, False)


def test_hold_says_why_anyone_moves():
    game = Game(red(10, 10), red(17, 10, health=Health.WOUNDED), ash(24, 10))
    lines = PLANNER.describe(game.view, 0, PLANNER.plan(game.view, 0, "hold"))
    assert lines[1] == "Ug (0) will move to stand by the wounded, who count as lost if abandoned."


def test_a_hero_told_to_run_runs():
    view = Game(red(10, 10, "hero"), ash(44, 30)).view
    plan = PLANNER.amend(view, 0, Plan(), (0,), "run", Point(14, 10))
    assert PLANNER.bands(view, 0, plan)[0].option.hint == "Runs to D3"


def test_an_order_out_of_reach_says_so():
    view = Game(red(10, 10), ash(44, 30)).view
    assert PLANNER.targets(view, 0, Plan(), (0,), "walk")[-1].hint.endswith("Too far: goes part of the way.")
    plan = PLANNER.amend(view, 0, Plan(), (0,), "walk", Point(40, 10))
    assert PLANNER.bands(view, 0, plan)[0].option.hint == "Walks to E3 (at full stretch)"
    with pytest.raises(Refusal, match="out of reach"):
        PLANNER.amend(view, 0, plan, (0,), "walk", Point(44, 10))


def test_a_plan_to_mob_a_beast_starts_from_the_boards_count_of_hits():
    view = Game(red(20, 10), red(20, 26), beast("mammoth", 20, 18, hits=8)).view
    lines = PLANNER.describe(view, 0, Plan((order(0, (20, 13)), order(1, (20, 23)))))
    assert lines[-1].startswith("The mammoth has 2 hits to go, or 1 once 2 hunters touch it:")
