"""What beasts do in their turn. A heading is an hour, with 12 at the top of the table."""

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.games.caveman.rules.facts.turns import Stride
from cavegame.games.caveman.rules.pieces import Mood
from cavegame.rules.geometry import Point


class BeastFact(CavemanFact, frozen=True):
    beasts: tuple[int, ...]
    """One beast, or those of a herd that are free to move."""


class Grazed(BeastFact, frozen=True):
    threatened: bool
    variety: int


class Ambled(BeastFact, frozen=True):
    nearest: int
    closer: bool
    """Towards the nearest figure, or else away from him."""
    moved: bool
    strides: tuple[Stride, ...] = ()


class Bolted(BeastFact, frozen=True):
    start: Point
    to: Point


class WentFor(BeastFact, frozen=True):
    prey: int
    start: Point
    to: Point
    mood: Mood
    """Charging or stalking."""
    reached: bool


class Stampeded(BeastFact, frozen=True):
    mood: Mood
    """Charging or fleeing."""
    heading: int
    strides: tuple[Stride, ...] = ()
    """The herd's, and those of whoever it tossed aside."""


class RoundedOn(BeastFact, frozen=True):
    """It chose which to attack of several that touch it."""

    victim: int
