"""What a game tells the order panel of how a plan is likely to go."""

from collections.abc import Mapping
from typing import Protocol, TypeVar

from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.rules.values import Value

V_contra = TypeVar("V_contra", contravariant=True)


class Posture(Value, frozen=True):
    """Where a plan leaves a figure, and what kind of thing he does there."""

    at: Point
    deed: str


class Foretold(Value, frozen=True):
    """A plan's likely gain and the enemy's likely answer, in plain text."""

    full: str
    brief: str
    """The same figures, for a plan that is shown under one told in full."""


class Forecaster(Protocol[V_contra]):
    bold: tuple[str, ...]
    """The stances that might be offered as the bolder plan, the first choice first."""
    careful: tuple[str, ...]

    def postures(self, view: V_contra, seat: int, plan: Plan) -> list[Posture]:
        """One for each figure that takes the seat's orders. With none, nothing is foretold."""

    def foretell(self, view: V_contra, seat: int, plan: Plan, now: V_contra) -> Foretold:
        """`now` differs from `view` for a plan that is drafted early, and says whose turn it really is."""

    def essentials(self, view: V_contra, seat: int, plan: Plan) -> list[str]:
        """What a player must know of a plan before playing it: what it spends, and any warning."""


def likeliest(chances: Mapping[int, float]) -> list[int]:
    """As many of these as are expected to fall, the likeliest first."""
    return sorted(chances, key=lambda id: -chances[id])[: round(sum(chances.values()))]
