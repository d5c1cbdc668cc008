"""A figure knocked over, and what did it."""

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.view import Bout
from cavegame.rules.geometry import Point
from cavegame.rules.values import Value


class Struck(Value, frozen=True, tag=True):
    """By a missile."""

    by: int


class Beaten(Value, frozen=True, tag=True):
    by: int
    bout: Bout
    outright: bool
    """Killed with no fall rolled."""
    variety: int


class Trampled(Value, frozen=True, tag=True):
    by: int


class Leapt(Value, frozen=True, tag=True):
    """Off a high crag, by order."""


class FledOffCrag(Value, frozen=True, tag=True):
    foe: int


class Tripped(Value, frozen=True, tag=True):
    """Wounded with no fall rolled."""


class Toppled(Value, frozen=True, tag=True):
    """By the umpire's ruling, and wounded with no fall rolled."""


class Scorched(Value, frozen=True, tag=True):
    """By lava, in the umpire's eruption."""


Cause = Struck | Beaten | Trampled | Leapt | FledOffCrag | Tripped | Toppled | Scorched


class Fell(CavemanFact, frozen=True):
    figure: int
    at: Point
    cause: Cause
    health: Health
    """How he landed: on his feet, on his back or face down."""
    variety: int


class FallDue(CavemanFact, frozen=True):
    """A hero is knocked over, and his player is to roll for how he lands."""

    figure: int
    cause: Struck | Beaten
