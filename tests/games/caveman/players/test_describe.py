"""What the panel says of a plan."""

import pytest

from cavegame.games.caveman.players.describe import describe
from cavegame.games.caveman.rules.pieces import Health
from cavegame.narration.words import percent
from cavegame.rules.prompts import Plan
from tests.games.caveman.rules.camp import Game, ash, beast, order, red, scenery, throw


def said(game, *orders):
    return describe(game.view, 0, Plan(orders))


def test_moves_are_counted_by_gait():
    game = Game(red(5, 5), red(5, 10), red(5, 15), red(5, 20), ash(40, 18))
    assert said(game) == ["Everyone stays."]
    moves = order(0, (11, 5)), order(1, (11, 10)), order(2, (13, 15))
    assert said(game, *moves) == [
        "2 walk, 1 runs and 1 stays.",
        "That leaves the nearest foe 24in away, 8in closer.",
    ]


def test_a_volley_gives_its_chance_with_cover_allowed_for():
    pieces = red(20, 18, missiles=1), red(30, 8, missiles=1), ash(30, 18)
    for ground, chance in (([], "75%"), ([scenery("trees", 25, 18)], "63%")):
        line = said(Game(*pieces, ground=ground), throw(0, 2), throw(1, 2))[1]
        assert line == f"2 throws at ⚪ Ug (2), {chance} to hit."


def test_a_bout_gives_its_odds_and_the_missile_on_the_way():
    game = Game(red(20, 18), red(26, 12), ash(26, 18, missiles=1))
    assert said(game, order(0, (23, 18)))[1] == "Ug (0) v ⚪ Ug (2): 50% to win, after dodging a missile."
    assert "75% to win" in said(game, order(0, (23, 18)), order(1, (26, 15)))[1]


def test_a_hunt_gives_the_chance_of_a_kill():
    game = Game(red(20, 16, missiles=1), red(20, 20, missiles=1), beast("mammoth", 30, 18, hits=8))
    assert said(game, throw(0, 2), throw(1, 2))[-1] == "The mammoth has 2 hits to go: 25% to kill it now."


@pytest.mark.parametrize(
    ("game", "move", "warning"),
    [
        (
            Game(red(20, 18, "shaman"), ash(26, 18)),
            order(0, (23, 18)),
            "Ug (0) is in a fight, and one lost throw kills a shaman.",
        ),
        (
            Game(red(20, 18), red(12, 18, health=Health.WOUNDED), ash(45, 18)),
            order(0, (26, 18)),
            "Ug (1) will lie abandoned, making 1 lost. The clan runs at 1.",
        ),
        (
            Game(red(20, 18), ash(45, 18), ground=[scenery("trees", 31, 18)]),
            order(0, (28, 18)),
            "Ug (0) will run into scenery: 6% to trip.",
        ),
        (
            Game(red(20, 18), ash(45, 18), ground=[scenery("high-crag", 20, 18)]),
            order(0, (26, 18), extras=("jump",)),
            "Ug (0) will leap off a high crag: 83% to be wounded or killed.",
        ),
    ],
    ids=["shaman", "abandoned", "trip", "leap"],
)
def test_a_dangerous_move_is_warned_of(game, move, warning):
    assert said(game, move)[-1] == f"⚠️ {warning}"
    assert not any("⚠️" in line for line in said(game))


def test_only_what_is_certain_reads_as_certain():
    assert [percent(chance) for chance in (0, 0.001, 0.125, 0.999, 1)] == ["0%", "1%", "13%", "99%", "100%"]
