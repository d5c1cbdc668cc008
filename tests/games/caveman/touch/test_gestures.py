"""What a finger means in the caveman game, and what the board shows before it lets go."""

import math

import pytest

from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules import plans
from cavegame.games.caveman.rules.pieces import Health
from cavegame.render.scene import Focus
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.layout import Stroke
from tests.games.caveman.rules.camp import Game, ash, beast, order, red, scenery, throw

TOUCH = CAVEMAN.touch


def sent(game, goal, verb=None):
    """Figure 0's order."""
    meant = TOUCH.order(game.view, 0, Plan(), 0, goal, verb)
    plan = CAVEMAN.planner.amend(game.view, 0, Plan(), (0,), *meant)
    plans.check(game.field, 0, plan)
    return next(each for each in plan.orders if each.figure == 0)


def handle(game, verb=None):
    return TOUCH.layout(game.view, [], Focus(0, Plan(), (0,), verb)).handles[0]


def odds(game, verb=None):
    return {target.piece: target.odds for target in handle(game, verb).targets}


@pytest.mark.parametrize(
    ("figure", "foe", "verb"),
    [
        (red(10, 10, missiles=1), ash(18, 10), "throw"),
        (red(10, 10), ash(18, 10), "pair"),
        (red(10, 10, "hero", missiles=1), ash(18, 10), "pair"),
        (red(10, 10, "hero", missiles=1), beast("mammoth", 20, 10), "throw"),
        (red(10, 10, missiles=1), ash(13, 10), "pair"),
    ],
)
def test_a_figure_dropped_on_a_foe_throws_or_fights_as_is_sensible(figure, foe, verb):
    given = sent(Game(figure, foe), 1)
    assert (given.verb, given.targets) == (verb, (1,))


def test_a_waiting_verb_wins_and_the_odds_shown_are_its_own():
    game = Game(red(10, 10, missiles=1), ash(18, 10, "hero"))
    assert odds(game) == {1: "50%"}
    assert odds(game, "charge")[1].startswith("⚔")
    assert odds(game, "walk") == {}
    assert sent(game, 1, "charge").verb == "pair"
    assert sent(game, (10, 30), "walk").to == (10, 16)
    with pytest.raises(Refusal, match="needs someone"):
        sent(game, (10, 30), "charge")


def test_cover_halves_the_odds_that_are_shown():
    game = Game(red(10, 10, missiles=1), ash(20, 10), ground=[scenery("boulders", 17, 10)])
    assert odds(game) == {1: "25%"}


@pytest.mark.parametrize("goal", [1, (40.2, 9.8), (900, 10)])
def test_beyond_his_reach_he_goes_as_far_as_the_ring_shows(goal):
    game = Game(red(10, 10), ash(44, 10))
    assert math.dist(sent(game, goal).to, (10, 10)) == handle(game).reach[0].radius == 8


def test_no_totem_is_spent_unless_the_order_was_asked_for():
    game = Game(red(10, 10), red(6, 10, "shaman"), ash(26, 10), totems=1)
    assert (odds(game), sent(game, 2).extras) == ({}, ())
    assert sent(game, 2, "charge").extras == ("haste",)
    assert "totem" in handle(game, "charge").targets[0].words


def test_a_figure_whom_the_plan_hastens_keeps_his_haste_when_he_is_sent_elsewhere():
    game = Game(red(10, 10), red(6, 10, "shaman"), ash(44, 30), totems=1)
    plan = Plan((order(0, (24, 10), extras=("haste",)),))
    assert max(reach.radius for reach in TOUCH.layout(game.view, [], Focus(0, plan)).handles[0].reach) == 16
    assert [TOUCH.order(game.view, 0, plan, 0, (10, y), None)[0] for y in (18, 26)] == ["run", "haste"]


def test_a_healer_dropped_on_the_wounded_heals():
    game = Game(red(10, 10, "healer"), red(16, 10, health=Health.WOUNDED), red(4, 4), ash(44, 30))
    assert odds(game) == {1: "Heal"}
    assert sent(game, 1).verb == "heal"


def test_a_figure_put_back_where_he_was_stays():
    assert sent(Game(red(10, 10), ash(44, 10)), (10.3, 9.8)).to is None


def test_the_hand_is_as_wide_as_his_owners():
    run = handle(Game(red(10, 10, hand=6), ash(44, 10))).reach[0]
    assert run.radius == run.measure.box[2] == 6


def test_the_plan_is_drawn_with_the_odds_of_the_whole_volley():
    game = Game(red(10, 10, missiles=1), red(10, 14, missiles=1), ash(20, 12))
    board = TOUCH.layout(game.view, [], Focus(0, Plan((throw(0, 2, to=(12, 10)), throw(1, 2)))))
    assert [(mark.stroke, mark.start, mark.end) for mark in board.marks[:-1]] == [
        (Stroke.MOVE, (10, 10), (12, 10)),
        (Stroke.THROW, (12, 10), (20, 12)),
        (Stroke.THROW, (10, 14), (20, 12)),
    ]
    assert board.marks[-1].text == "75%"


def test_a_picked_figure_is_shown_with_his_own_order_alone():
    game, plan = Game(red(10, 10), red(10, 14), ash(44, 12)), Plan((order(0, (14, 10)), order(1, (14, 14))))
    assert [mark.end for mark in TOUCH.layout(game.view, [], Focus(0, plan, (1,))).marks] == [(14, 14)]


def test_a_plan_that_waits_for_a_team_mate_is_on_nobody_elses_board():
    def board_after(given):
        game = Game(red(10, 10), red(10, 20, seat=2), ash(44, 10))
        return TOUCH.layout(game.go(given).view, [])

    assert board_after(order(0, (14, 10))) == board_after(order(0))
