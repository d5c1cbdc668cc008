"""Missiles and bouts. A bout that a figure loses ends in a `Fell`."""

from enum import StrEnum

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.games.caveman.rules.facts.turns import Stride
from cavegame.games.caveman.rules.hands import Throw
from cavegame.games.caveman.rules.view import Bout
from cavegame.rules.geometry import Point
from cavegame.rules.values import Value


class Missile(Value, frozen=True):
    thrower: int
    start: Point
    hit: bool
    covered: bool


class Threw(CavemanFact, frozen=True):
    """All that flew at one target. A figure who is hit has a `Fell` to follow."""

    missiles: tuple[Missile, ...]
    target: int
    at: Point
    at_charger: bool
    hits_left: int | None
    """For a beast, what it will now take to kill it: 0 if it is dead."""
    variety: int
    mob: int = 0
    """How many hunters touch the beast, if `hits_left` is the lower for it."""

    @property
    def throwers(self) -> list[int]:
        """Each once, though he may have thrown twice."""
        return list(dict.fromkeys(missile.thrower for missile in self.missiles))


class StartedBehind(CavemanFact, frozen=True):
    """He has lost the first throw without playing it."""

    figure: int
    foe: int
    outnumbered: bool
    """If not, it is because he is an archer."""


class HandsShown(CavemanFact, frozen=True):
    fighters: tuple[int, int]
    throw: Throw


class BeastStruck(CavemanFact, frozen=True):
    """The hunter has landed all that one bout allows, or the last blow."""

    bout: Bout
    hits_left: int
    """0 if it is dead."""
    mob: int = 0
    """How many hunters touch the beast, if `hits_left` is the lower for it."""


class BoutCutShort(CavemanFact, frozen=True):
    """Another hunter has killed the beast."""

    bout: Bout
    killer: int


class Pursuit(StrEnum):
    IMPOSSIBLE = "impossible"
    DECLINED = "declined"
    FAILED = "failed"
    CAUGHT = "caught"
    """The bout goes on. The others end it."""


class Fled(CavemanFact, frozen=True):
    bout: Bout
    flight: Stride
    victor: int
    pursuit: Pursuit
    chase: Stride | None = None


class FlightOffered(CavemanFact, frozen=True):
    figure: int
    foe: int
    to: Point
    long_drop: bool


class CancelOffered(CavemanFact, frozen=True):
    """A totem could undo the throw that he has just lost."""

    figure: int
    foe: int
    decisive: bool
    """It would lose him the bout."""
