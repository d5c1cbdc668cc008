import pytest

from cavegame.games.steven.rules.battlefield import Step
from cavegame.games.steven.rules.facts import (
    Marched,
)
from cavegame.games.steven.rules.refusals import BadAction, Blocked, Fault, OnAToy, TooFar
from cavegame.rules.geometry import Obstacle
from cavegame.rules.prompts import Order
from tests.games.steven.rules.toybox import battle, go, play, refused, told


@pytest.mark.parametrize(("man", "inches"), [("10,10", 6), ("h10,10", 12)])
def test_footmen_use_the_short_stick_and_horsemen_the_medium(man, inches):
    state = battle(man, "44,30")
    for far in (1, inches):
        assert play(state, go(0, 10 + far, 10))[0].table.men[0].at == (10 + far, 10)
    assert refused(play, state, go(0, 10 + inches, 11)) == TooFar(0)


def test_a_move_may_pass_friends_and_toys():
    state = battle("13,10 h9,10", "44,30", bricks=[(17, 10)])
    assert play(state, go(1, 21, 10))[0].table.men[1].at == (21, 10)


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        ((20, 10), Blocked(1, Obstacle.ENEMY)),
        ((10, 15), Blocked(1, Obstacle.TAKEN)),
        ((10, 1), Blocked(1, Obstacle.EDGE)),
        ((4, 10), OnAToy(1)),
    ],
)
def test_nobody_rides_through_an_enemy_or_stops_on_a_man_a_toy_or_the_floor(to, reason):
    assert refused(play, battle("10,15 h10,10", "15,10", bricks=[(4, 10)]), go(1, *to)) == reason


def test_the_fallen_are_in_nobodys_way():
    state = battle("10,10", "14,10", reserves=True)
    state.table = state.table.knock_over([state.table.men[5]])
    assert play(state, go(0, 14, 10))[0].table.men[0].at == (14, 10)


def test_a_man_may_leave_a_fight(script):
    script()
    assert play(battle("10,10", "13,10"), go(0, 5, 10))[0].table.men[0].at == (5, 10)


def test_a_man_stops_short_when_another_player_took_his_spot():
    state, _ = play(battle("10,10 20,10", "44,30", sides=(0, 0, 1)), go(0, 15, 10))
    state, events = play(state, go(1, 15, 10))
    assert [man.at for man in state.table.army(0)] == [(15, 10), (18, 10)]
    assert told(events, Marched) == Marched(
        0, (Step(0, (10, 10), (15, 10)), Step(1, (20, 10), (18, 10))), (1,)
    )


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ([go(1, 40, 30)], BadAction(Fault.NOT_ONE_ORDER_EACH)),
        ([Order(99)], BadAction(Fault.NOT_ONE_ORDER_EACH)),
        ([go(0, 11, 10), go(0, 12, 10)], BadAction(Fault.NOT_ONE_ORDER_EACH)),
        ([Order(0, verb="dance")], BadAction(Fault.NO_SUCH_ORDER)),
    ],
)
def test_each_of_your_own_men_takes_one_order(orders, reason):
    assert refused(play, battle("10,10", "44,30"), *orders) == reason
