"""Drawing lots."""

from collections.abc import Sequence
from typing import TypeVar

from cavegame.rules.dice import Die
from cavegame.rules.events import Chronicle

T = TypeVar("T")


def draw_lots(choices: Sequence[T], chronicle: Chronicle) -> T:
    """With only one choice, nothing is rolled."""
    return choices[chronicle.roll(Die.LOT, len(choices)) - 1] if len(choices) > 1 else choices[0]
