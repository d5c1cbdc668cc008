from fractions import Fraction

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.fighting import HandsShown
from cavegame.games.caveman.rules.habits import Habit
from cavegame.games.caveman.rules.hands import HANDS, Hand, Throw
from tests.enumeration import odds
from tests.games.caveman.rules.camp import BESTIARY, Game, beast, red

EVEN = dict.fromkeys(HANDS, Fraction(1, 3))
PAPER_BEAT_ITS_ROCK = (Throw((Hand.PAPER, Hand.ROCK)),)
SCISSORS_BEAT_ITS_PAPER = (Throw((Hand.SCISSORS, Hand.PAPER)),)


def next_throw(habit, throws, hand):
    mammoth = beast("mammoth", 20, 18)
    game = Game(red(15, 18, "hero"), replace(mammoth, species=replace(mammoth.species, habit=habit))).go()
    game.state.bouts = (replace(game.state.bouts[0], throws=throws),)
    return game.show(0, hand).facts(HandsShown)[0].throw


def leaning(favourite):
    return dict.fromkeys(HANDS, Fraction(1, 5)) | {favourite: Fraction(3, 5)}


@pytest.mark.parametrize(
    ("habit", "opening", "after_rock", "after_paper"),
    [
        (Habit.NONE, EVEN, EVEN, EVEN),
        *((Habit(hand), *[leaning(hand)] * 3) for hand in HANDS),
        (Habit.REPEAT, EVEN, leaning("rock"), leaning("paper")),
        (Habit.CYCLE, EVEN, leaning("paper"), leaning("scissors")),
        (Habit.COPY, EVEN, leaning("paper"), leaning("scissors")),
        (Habit.COUNTER, EVEN, leaning("scissors"), leaning("rock")),
    ],
)
def test_a_habit_shows_three_times_in_five_whatever_it_now_faces(habit, opening, after_rock, after_paper):
    for hand in HANDS:
        assert [
            odds(lambda _, throws=throws, hand=hand: next_throw(habit, throws, hand).hands[1])
            for throws in ((), PAPER_BEAT_ITS_ROCK, SCISSORS_BEAT_ITS_PAPER)
        ] == [opening, after_rock, after_paper]


def test_a_copier_and_a_cycler_differ_after_a_tie():
    tie = (Throw((Hand.ROCK, Hand.ROCK)),)
    assert odds(lambda _: next_throw(Habit.COPY, tie, "rock").hands[1]) == leaning("rock")
    assert odds(lambda _: next_throw(Habit.CYCLE, tie, "rock").hands[1]) == leaning("paper")


@pytest.mark.parametrize("habit", Habit)
def test_random_play_wins_half_of_the_decided_throws_against_any_habit(habit):
    losers = odds(lambda choose: next_throw(habit, PAPER_BEAT_ITS_ROCK, choose(HANDS)).loser)
    assert losers == dict.fromkeys([0, 1, None], Fraction(1, 3))


def test_every_beast_in_the_bestiary_has_a_habit():
    assert {species.habit for species in BESTIARY.values()} == set(Habit) - {Habit.NONE}
