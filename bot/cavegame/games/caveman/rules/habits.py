"""Habits of hand, which a watchful player can learn."""

from collections.abc import Sequence
from enum import StrEnum

from cavegame.games.caveman.rules.hands import Hand, Throw

_IN_ORDER = tuple(Hand)
"""Each beats the one before it."""
_LEANING = 2
"""The lots that a habit adds to the one for each hand, so that it shows three times in five."""


class Habit(StrEnum):
    NONE = "none"
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"
    REPEAT = "repeat"
    """Its own last hand again. This and the rest need a throw in the bout to go by."""
    CYCLE = "cycle"
    """The hand that beats its own last."""
    COPY = "copy"
    """Its foe's last hand."""
    COUNTER = "counter"
    """The hand that beats its foe's last."""


def lots(habit: Habit, throws: Sequence[Throw], fighter: int) -> tuple[Hand, ...]:
    """The hands, equally likely, from which a fighter (0 or 1) draws after these throws of a bout."""
    favourite = _favourite(habit, throws, fighter)
    return _IN_ORDER if favourite is None else _IN_ORDER + (favourite,) * _LEANING


def _favourite(habit: Habit, throws: Sequence[Throw], fighter: int) -> Hand | None:
    if habit in (Habit.ROCK, Habit.PAPER, Habit.SCISSORS):
        return Hand(habit.value)
    if habit is Habit.NONE or not throws:
        return None
    last = throws[-1].hands[fighter if habit in (Habit.REPEAT, Habit.CYCLE) else 1 - fighter]
    if habit in (Habit.REPEAT, Habit.COPY):
        return last
    return _IN_ORDER[(_IN_ORDER.index(last) + 1) % len(_IN_ORDER)]
