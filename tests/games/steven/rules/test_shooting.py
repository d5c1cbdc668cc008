from fractions import Fraction

import pytest

from cavegame.rules.refusals import Refusal
from tests.enumeration import odds
from tests.games.steven.rules.toybox import battle, fallen, play, shoot, story

WALL = [(22, 10)]


def chance_of_a_kill(state):
    return odds(lambda choose: bool(fallen(play(state, shoot(0))[0]))).get(True, 0)


def test_a_six_kills_and_the_story_says_so(script):
    script(5, 6)
    state, events = play(battle("10,10 10,14", "25,10"), shoot(0, 2), shoot(1, 2))
    assert fallen(state) == ["Briton 1"]
    assert "Romans 1 and 2 shoot at Briton 1 and roll 5 and 6. A 6 hits!" in story(events)


def test_a_miss_says_what_it_takes(script):
    script(5)
    state, events = play(battle("10,10", "25,10"), shoot(0, 1))
    assert fallen(state) == []
    assert "It takes a 6." in story(events)


def test_the_target_must_be_closer_than_the_long_stick():
    assert chance_of_a_kill(battle("10,10", "30,10")) == Fraction(1, 6)
    with pytest.raises(Refusal, match="Shoot stick"):
        play(battle("10,10", "31,10"), shoot(0, 1))


def test_a_man_shoots_after_he_moves(script):
    script(6)
    assert fallen(play(battle("10,10", "36,10"), shoot(0, 1, to=(16, 10)))[0]) == ["Briton 1"]


@pytest.mark.parametrize("orders", [[shoot(0, 1, 2)], [shoot(0, 1), shoot(0, 2)]])
def test_each_man_shoots_once_a_turn(orders):
    with pytest.raises(Refusal, match=r"just (once|one)"):
        play(battle("10,10", "25,10 25,14"), *orders)


def test_nobody_shoots_at_a_friend():
    with pytest.raises(Refusal, match="only shoot at an enemy"):
        play(battle("10,10 10,14", "25,10"), shoot(0, 1))


def test_a_shot_passes_to_another_target_when_one_falls(script):
    script(6, 6)
    state, _ = play(battle("10,10 10,14 10,18", "25,10 25,14"), *(shoot(man, 4) for man in range(3)))
    assert [(shot.man, shot.target) for shot in state.table.shots] == [(0, 4), (1, 3)]


@pytest.mark.parametrize(("order", "reason"), [(shoot(0, 3), "can't shoot"), (shoot(1, 2), "hit a friend")])
def test_nobody_shoots_from_or_into_a_fight(order, reason):
    with pytest.raises(Refusal, match=reason):
        play(battle("10,10 10,16", "13,10 25,16"), order)


def test_a_footman_behind_something_cannot_be_shot_at():
    state = battle("10,10", "26,10", bricks=WALL)
    assert chance_of_a_kill(state) == 0
    with pytest.raises(Refusal, match="behind something"):
        play(state, shoot(0, 1))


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
