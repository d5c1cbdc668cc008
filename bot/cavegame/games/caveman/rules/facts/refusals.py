"""Why an action is refused."""

from enum import StrEnum, auto

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.rules.geometry import Obstacle


class Objection(StrEnum):
    """What is wrong with one figure's order."""

    UNKNOWN_ORDER = auto()
    UNKNOWN_TARGET = auto()
    PEACEFUL_CHARGE = auto()
    NO_TOTEM = auto()
    NO_CRAG = auto()
    CANNOT_CHANT = auto()
    CANNOT_DANCE = auto()

    PEACEFUL_THROW = auto()
    TOO_MANY_MISSILES = auto()
    THROW_AFTER_RUN = auto()
    TARGET_DOWN = auto()
    NOT_A_FOE = auto()
    OUT_OF_RANGE = auto()
    THROWER_FIGHTING = auto()
    TARGET_FIGHTING = auto()

    CANNOT_HEAL = auto()
    NOT_A_PATIENT = auto()
    PATIENT_TOO_FAR = auto()
    HEALER_FIGHTING = auto()


class BadOrder(CavemanFact, frozen=True):
    figure: int
    why: Objection


class Blocked(CavemanFact, frozen=True):
    figure: int
    why: Obstacle


class TooFar(CavemanFact, frozen=True):
    figure: int
    reach: float


class Slowed(CavemanFact, frozen=True):
    """The move is too long for the ground that it meets."""

    figure: int
    landmark: str


class NotYourFigure(CavemanFact, frozen=True):
    """It is another seat's, or not standing, or has an order already."""

    figure: int


class PlanNeeded(CavemanFact, frozen=True):
    """A prompt for orders was answered with a pick."""


class NotAnOption(CavemanFact, frozen=True):
    """The fields are those of the prompt."""

    kind: str
    topic: int
    options: tuple[str, ...]


class RulingNotOffered(CavemanFact, frozen=True):
    pass
