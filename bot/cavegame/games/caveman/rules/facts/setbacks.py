"""Orders that were legal when given, and could not be carried out."""

from enum import StrEnum, auto

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.rules.values import Value


class Deed(StrEnum):
    """One part of an order. All but `MOVE` are its verbs and extras."""

    MOVE = auto()
    HASTE = auto()
    JUMP = auto()
    THROW = auto()
    PAIR = auto()
    HEAL = auto()
    DANCE = auto()
    CHANT = auto()


class Setback(StrEnum):
    DOWN = auto()
    SPOT_TAKEN = auto()
    NO_SHAMAN = auto()
    FIGHTING = auto()
    TOO_FAR = auto()
    TARGET_DOWN = auto()
    TARGET_FIGHTING = auto()
    NOT_WOUNDED = auto()
    OTHER_FOE = auto()
    """The bouts were shared out so that he has another opponent."""
    VOTE_OPEN = auto()


class Failure(Value, frozen=True, array_like=True):
    figure: int
    deed: Deed
    why: Setback


class OrdersFailed(CavemanFact, frozen=True):
    """All that came to nothing at one step of a clan's turn."""

    failures: tuple[Failure, ...]
