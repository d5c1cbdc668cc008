"""A healing and a hero's fall wait for their player's roll."""

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.falls import Fell
from cavegame.rules.dice import OCHRE
from cavegame.rules.prompts import ROLL
from tests.games.caveman.rules.camp import BACK, CHEST, FEET, RULES, Game, ash, red, throw
from tests.games.caveman.rules.test_healing import HEAL, sickbed


def by_hand(game):
    game.state = replace(game.state, by_hand=True)
    return game


def two_hits_on(role):
    game = Game(red(10, 10, missiles=1), red(10, 13, missiles=1), ash(16, 11, role), ash(45, 33))
    return by_hand(game).go(throw(0, 2), throw(1, 2))


@pytest.mark.parametrize("blessed", [False, True])
def test_a_healing_waits_for_its_roll_and_comes_out_as_it_would_have(blessed):
    game, unasked = by_hand(sickbed(blessed=blessed)).go(HEAL), sickbed(blessed=blessed).go(HEAL)
    assert (game.asked, game.state.dice.rolled) == (["healing"], 0)
    assert "topple:0" not in RULES.rulings(game.state)
    game.say("healing", ROLL)
    assert (game.field, game.state.dice, game.waiting) == (unasked.field, unasked.state.dice, unasked.waiting)


def test_a_heros_player_rolls_for_each_hit_until_he_is_down(script):
    script(OCHRE, OCHRE, FEET, CHEST)
    game = two_hits_on("hero")
    assert [(prompt.kind, prompt.seat) for prompt in game.waiting] == [("fall", 1)] * 2
    game.say("fall", ROLL).say("fall", ROLL)
    assert [(fell.cause.by, fell.health) for fell in game.facts(Fell)] == [(0, "standing"), (1, "dead")]


def test_a_hero_who_is_down_is_not_rolled_for_again(script):
    script(OCHRE, OCHRE, BACK)
    assert two_hits_on("hero").say("fall", ROLL).asked == ["orders"]


def test_anyone_else_falls_unasked(script):
    script(OCHRE, OCHRE, BACK)
    assert two_hits_on("lug").asked == ["orders"]
