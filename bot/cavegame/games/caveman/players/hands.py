"""The easy player's hands."""

from collections.abc import Sequence
from random import Random

from cavegame.games.caveman.rules.habits import Habit, lots
from cavegame.games.caveman.rules.hands import Throw
from cavegame.rules.prompts import Pick


def easy_hand(throws: Sequence[Throw], fighter: int, whim: Random) -> Pick:
    """More often than not, rock to open a bout, and after that whatever its foe showed last."""
    return Pick(whim.choice(lots(Habit.COPY if throws else Habit.ROCK, throws, fighter)).value)
