"""How a game went, in the figures by which its balance is judged."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cavegame.rules.events import Event
from cavegame.rules.values import Value

V = TypeVar("V")


class Course(Value, frozen=True):
    hands: tuple[int, ...]
    """For each side with seats, the hands of rock, paper, scissors that it showed."""
    people_bouts: int
    """Bouts between two people. Dogs and beasts do not count."""
    heroes_met: bool
    """Whether one hero fought another."""
    down_before_plan: int
    """The most figures that any side had down before its first plan."""


Gauge = Callable[[V, Sequence[Event]], Course]
"""Reads a whole game's events, given the onlookers' view of its end."""
