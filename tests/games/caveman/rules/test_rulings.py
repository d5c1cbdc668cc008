import pytest

from cavegame.games.caveman.rules.facts.refusals import (
    RulingNotOffered,
)
from cavegame.rules.prompts import ANY_TIME, Pick
from cavegame.rules.refusals import NotOpen
from tests.games.caveman.rules.camp import RULES, Game, ash, order, red, refused


def camp():
    return Game(red(10, 10), red(10, 20, "shaman"), red(10, 30, "healer"), ash(40, 10), totems=1)


def keys(game):
    return list(RULES.rulings(game.state))


def test_the_umpire_awards_totems_blesses_and_sets_the_talk_rule_in_public():
    game = camp().rule("totems:0:2").rule("bless:0").rule("talk:grunts")
    assert (game.totems(), game[2].blessed, game.view.talk) == (3, True, "grunts")
    assert [event.audience for event in game.told("ruling")] == [None] * 3


@pytest.mark.parametrize("key", ["totems:1:1", "totems:0:9", "bless:1", "talk:generous", "topple:9", "smite"])
def test_a_ruling_that_is_not_on_offer_is_refused(key):
    assert key not in keys(camp())
    with refused(RulingNotOffered()):
        camp().rule(key)


def test_a_player_cannot_make_a_ruling():
    with refused(NotOpen()):
        camp().apply(0, ANY_TIME, Pick("totems:0:2"))


def test_a_toppled_figure_is_wounded_and_the_prompt_for_orders_stays_open():
    game = camp()
    (before,) = game.waiting
    (after,) = game.rule("topple:0").waiting
    assert (game[0].health, after.figures) == ("wounded", (1, 2))
    assert after.id == before.id
    assert game.rule("topple:3").waiting == [after]


def test_a_seat_whose_last_figure_is_toppled_is_no_longer_awaited():
    game = Game(red(10, 10), red(10, 20, seat=2), ash(40, 10)).rule("topple:0")
    assert [prompt.seat for prompt in game.waiting] == [2]


def test_nobody_is_toppled_in_mid_bout():
    game = Game(red(10, 10), ash(13, 10), ash(40, 10)).go()
    assert [key for key in keys(game) if key.startswith("topple")] == ["topple:2"]


def test_toppling_the_shaman_leaves_a_hastened_band_with_a_plain_run():
    game = Game(red(10, 10), red(10, 20, "shaman", seat=2), ash(40, 10), totems=1)
    game.go(order(0, (26, 10), extras=("haste",))).rule("topple:1")
    assert (game[0].at, game.totems(), game.view.turn) == ((18, 10), 1, 1)


def test_toppling_the_last_figure_ends_the_game_and_the_rulings():
    game = Game(red(10, 10), ash(40, 10)).rule("topple:0")
    assert (game.winner, keys(game)) == (1, [])
