from fractions import Fraction

import pytest

from cavegame.games.steven.rules.facts import (
    ShotAt,
    ShotRoll,
)
from cavegame.games.steven.rules.refusals import BadAction, BadShot, Fault, ShotFault
from tests.enumeration import odds
from tests.games.steven.rules.toybox import battle, fallen, play, refused, shoot, told

WALL = [(22, 10)]


def chance_of_a_kill(state):
    return odds(lambda choose: bool(fallen(play(state, shoot(0))[0]))).get(True, 0)


def test_a_six_kills(script):
    script(5, 6)
    state, events = play(battle("10,10 10,14", "25,10"), shoot(0, 2), shoot(1, 2))
    assert fallen(state) == ["Briton 1"]
    assert told(events, ShotAt) == ShotAt(2, (ShotRoll(0, 5, needed=6), ShotRoll(1, 6, needed=6)), round=1)


def test_a_five_misses(script):
    script(5)
    state, events = play(battle("10,10", "25,10"), shoot(0, 1))
    assert fallen(state) == []
    assert not told(events, ShotAt).hit


def test_the_target_must_be_closer_than_the_long_stick():
    assert chance_of_a_kill(battle("10,10", "30,10")) == Fraction(1, 6)
    assert refused(play, battle("10,10", "31,10"), shoot(0, 1)) == BadShot(ShotFault.OUT_OF_RANGE, 0, 1)


def test_a_man_shoots_after_he_moves(script):
    script(6)
    assert fallen(play(battle("10,10", "36,10"), shoot(0, 1, to=(16, 10)))[0]) == ["Briton 1"]


@pytest.mark.parametrize(
    ("orders", "fault"),
    [([shoot(0, 1, 2)], Fault.TWO_TARGETS), ([shoot(0, 1), shoot(0, 2)], Fault.NOT_ONE_ORDER_EACH)],
)
def test_each_man_shoots_once_a_turn(orders, fault):
    assert refused(play, battle("10,10", "25,10 25,14"), *orders) == BadAction(fault)


def test_nobody_shoots_at_a_friend():
    assert refused(play, battle("10,10 10,14", "25,10"), shoot(0, 1)) == BadAction(Fault.NOT_AN_ENEMY)


def test_a_shot_passes_to_another_target_when_one_falls(script):
    script(6, 6)
    state, _ = play(battle("10,10 10,14 10,18", "25,10 25,14"), *(shoot(man, 4) for man in range(3)))
    assert [(shot.man, shot.target) for shot in state.table.shots] == [(0, 4), (1, 3)]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (shoot(0, 3), BadShot(ShotFault.SHOOTER_FIGHTING, 0, 3)),
        (shoot(1, 2), BadShot(ShotFault.TARGET_FIGHTING, 1, 2)),
    ],
)
def test_nobody_shoots_from_or_into_a_fight(order, reason):
    assert refused(play, battle("10,10 10,16", "13,10 25,16"), order) == reason


def test_a_footman_behind_something_cannot_be_shot_at():
    state = battle("10,10", "26,10", bricks=WALL)
    assert chance_of_a_kill(state) == 0
    assert refused(play, state, shoot(0, 1)) == BadShot(ShotFault.SHELTERED, 0, 1)


@pytest.mark.parametrize(
    ("roman", "briton"),
    [("10,10", "28,10"), ("26,22", "26,10"), ("10,10", "h26,10"), ("18,10", "30,10")],
    ids=["not touching it", "seen from the side", "a horseman", "the shooter is the one behind it"],
)
def test_nobody_else_is_sheltered(roman, briton):
    assert chance_of_a_kill(battle(roman, briton, bricks=WALL)) == Fraction(1, 6)


@pytest.mark.parametrize(
    ("briton", "sixths"), [("26,20", 2), ("h26,20", 2), ("26,10", 1), ("h26,10", 1), ("40,20", 0)]
)
def test_the_readers_variant_kills_on_five_in_the_open_and_six_in_cover(briton, sixths):
    assert chance_of_a_kill(battle("10,10", briton, bricks=WALL, easy_shots=True)) == Fraction(sixths, 6)
