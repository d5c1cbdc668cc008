"""Broken clans, points, and the end of the game."""

from enum import StrEnum

from cavegame.games.caveman.rules.facts import CavemanFact


class ClanBroke(CavemanFact, frozen=True):
    clan: int
    losses: int
    standing: int
    last: bool = False
    """Every clan broke at once, and this one wins all the same."""


class PointScored(CavemanFact, frozen=True):
    clan: int
    place: str
    points: int
    """With this one."""
    needed: int


class Ending(StrEnum):
    QUARRY_KILLED = "quarry-killed"
    HUNTERS_BROKE = "hunters-broke"
    HUNT_TIMED_OUT = "hunt-timed-out"
    RIVALS_BROKE = "rivals-broke"
    ALL_BROKE = "all-broke"
    PLACE_HELD = "place-held"
    RAID_TIMED_OUT = "raid-timed-out"
    NIGHTFALL = "nightfall"


class Margin(StrEnum):
    """What settles a game that nobody has won outright, in the order in which they are compared."""

    POINTS = "points"
    LOSSES = "losses"
    STANDING = "standing"


class GameEnded(CavemanFact, frozen=True):
    winner: int | None
    """In a hunt, side 1 is the beasts."""
    how: Ending
    variety: int = 0
    margin: Margin | None = None
