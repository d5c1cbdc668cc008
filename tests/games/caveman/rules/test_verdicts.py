"""A vote holds play up just when its verdict could matter."""

import pytest

from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules.facts.magic import DanceJudged
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import BLACK
from cavegame.rules.prompts import UMPIRE, Pick
from cavegame.rules.refusals import NotOpen
from tests.games.caveman.rules.camp import RULES, Game, ash, beast, order, red, refused, throw

SHAMAN, DANCE = red(10, 20, "shaman"), order(0, None, "dance")


def held(game):
    return not game.waiting and [vote.due for vote in game.votes] == [True]


def test_the_enemy_plays_meanwhile_and_the_dancers_next_turn_waits():
    game = Game(SHAMAN, ash(45, 33), totems=1).go(DANCE)
    assert (game.asked, game.votes[0].due) == (["orders"], False)
    assert held(game.go())
    assert (game.say("dance", "2").totems(), game.waiting[0].seat) == (3, 0)


def test_a_clan_with_no_totem_has_its_verdict_before_a_miss_could_be_thrown_again(script):
    script(BLACK)
    game = Game(SHAMAN, red(10, 10, missiles=1), ash(20, 10)).go(DANCE, throw(1, 2))
    assert held(game)
    assert game.say("dance", "1").asked == ["rethrow"]


@pytest.mark.parametrize(("totems", "y", "waits"), [(0, 10, True), (1, 10, False), (0, 33, False)])
def test_an_enemys_attack_waits_only_for_a_first_totem_that_could_reach_it(totems, y, waits):
    game = Game(red(10, 8, "shaman"), red(20, y), ash(30, y), totems=totems).go(DANCE)
    assert held(game.go(order(2, (23, y)))) is waits


def test_an_umpires_gift_of_a_totem_lets_play_go_on():
    game = Game(SHAMAN, red(20, 18), ash(23, 18)).go(DANCE)
    assert held(game)
    assert (game.rule("totems:0:1").asked, game.votes[0].due) == (["hand", "hand"], False)


def test_a_vote_that_the_end_overtakes_is_still_owed_its_verdict():
    game = Game(SHAMAN, ash(45, 33), rounds=1, totems=1).go(DANCE).go()
    [vote] = RULES.votes(game.state)
    assert RULES.prompts(game.state) == ()
    with refused(NotOpen()):
        game.apply(UMPIRE, vote.id, Pick("2"))
    state, events = RULES.judge_late(game.state, vote, Pick("2"))
    assert ([event.fact for event in events], RULES.votes(state)) == ([DanceJudged(0, 2)], ())
    assert state.outcome == game.state.outcome


def performed(*pieces, **details):
    lugs = [red(4, y) for y in (4, 8, 12, 26, 30)]
    view = RULES.view(Game(*pieces, *lugs, beast("mammoth", 44, 32), **details).state, 0)
    return {
        deed for each in CAVEMAN.planner.plan(view, 0, "hold").orders for deed in (each.verb, *each.extras)
    }


@pytest.mark.parametrize(("rounds", "totems", "dances"), [(8, 0, True), (1, 0, False), (8, 3, False)])
def test_the_ready_plan_dances_only_for_totems_that_could_be_used(rounds, totems, dances):
    assert ("dance" in performed(SHAMAN, rounds=rounds, totems=totems)) is dances


@pytest.mark.parametrize(
    ("rounds", "x", "health", "chants"),
    [
        (8, 30, Health.WOUNDED, True),
        (1, 30, Health.WOUNDED, False),
        (1, 13, Health.WOUNDED, True),
        (8, 13, Health.STANDING, False),
    ],
)
def test_the_ready_plan_chants_only_for_a_poultice_that_could_follow(rounds, x, health, chants):
    assert ("chant" in performed(red(10, 20, "healer"), red(x, 20, health=health), rounds=rounds)) is chants
