"""What can be wrong with an action or a scenario file. Men go by their ids."""

from enum import StrEnum

from cavegame.games.steven.rules.facts import ShotFault, StevensFact
from cavegame.rules.geometry import Obstacle, Point


class Fault(StrEnum):
    PROMPT_CLOSED = "prompt-closed"
    OTHER_SEAT = "other-seat"
    ALREADY_PLANNED = "already-planned"
    NO_SUCH_OPTION = "no-such-option"
    NOT_A_PLAN = "not-a-plan"
    NOT_ONE_ORDER_EACH = "not-one-order-each"
    NO_SUCH_ORDER = "no-such-order"
    TWO_TARGETS = "two-targets"
    NOT_AN_ENEMY = "not-an-enemy"


class BadAction(StevensFact, frozen=True):
    fault: Fault


class TooFar(StevensFact, frozen=True):
    man: int


class Blocked(StevensFact, frozen=True):
    man: int
    by: Obstacle


class OnAToy(StevensFact, frozen=True):
    man: int


class BadShot(StevensFact, frozen=True):
    fault: ShotFault
    man: int
    target: int


class ScenarioMistake(StevensFact, frozen=True):
    key: str
    """Such as "armies[1].name"."""


class NotAName(ScenarioMistake, frozen=True):
    name: str


class SameName(ScenarioMistake, frozen=True): ...


class NoMen(ScenarioMistake, frozen=True): ...


class OverTheEdge(ScenarioMistake, frozen=True):
    at: Point


class Overlapping(ScenarioMistake, frozen=True):
    at: Point
    other: str
    """The key of what is there already."""
    apart: float
    """The inches that their middles need between them."""
