"""Why a scenario cannot be played."""

from enum import StrEnum, auto

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.rules.geometry import Point


class Flaw(StrEnum):
    OFF_TABLE = auto()

    UNKNOWN_BEAST = auto()
    INCOMPLETE_BEAST = auto()
    UNUSED_BEAST = auto()
    BEAST_AT_EDGE = auto()
    BEASTS_OVERLAP = auto()
    BEAST_ON_CLAN = auto()

    REPEATED_SPECIALIST = auto()
    NO_ADULT = auto()
    REPEATED_CLAN = auto()
    FEWEST_CLANS = auto()
    CLANS_IN_PLAY = auto()
    NO_ROOM = auto()
    SEATS = auto()

    REPEATED_LANDMARK = auto()
    UNKNOWN_LANDMARK = auto()
    RIVALS_IN_HUNT = auto()
    TOO_MANY_KILLS = auto()
    NO_RIVAL = auto()
    THIRD_CLAN_IN_RAID = auto()
    TOO_MANY_POINTS = auto()


class Unplayable(CavemanFact, frozen=True):
    """Each flaw uses such of the later fields as it needs."""

    key: str
    """Its path in the file, such as "clans[1].at"."""
    flaw: Flaw
    given: str = ""
    wanted: tuple[str, ...] = ()
    """The names that would do, or the keys that are missing."""
    least: float = 0
    most: int = 0
    at: Point | None = None
