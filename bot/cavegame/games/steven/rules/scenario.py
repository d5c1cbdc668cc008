"""What a scenario file for Steven's Rules holds. Places are in inches from the top left corner."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta

from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point
from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Value

MOST_FOOT, MOST_HORSE, MOST_SCENERY = 14, 6, 10
HORSE = 2.0
"""The radius of a horseman's base."""

Look = Literal["romans", "britons", "guards", "french"]
Toy = Literal["bricks", "books", "mug", "tree"]
Name = Annotated[str, Meta(min_length=1, max_length=16)]
Place = tuple[Annotated[int, Meta(ge=0, le=WIDTH)], Annotated[int, Meta(ge=0, le=HEIGHT)]]


class Army(Value, frozen=True, kw_only=True):
    name: Name
    """Such as "Romans"."""
    man: Name | None = None
    """What one of them is called, where that is not the name without its s."""
    look: Look
    foot: Annotated[tuple[Place, ...], Meta(max_length=MOST_FOOT)] = ()
    horse: Annotated[tuple[Place, ...], Meta(max_length=MOST_HORSE)] = ()

    @property
    def one(self) -> str:
        return self.man or self.name.removesuffix("s") or self.name


class Scenery(Value, frozen=True, kw_only=True):
    kind: Toy
    at: Place
    size: Annotated[int, Meta(ge=3, le=8)] = 4
    """Inches across."""

    @property
    def ground(self) -> Disc:
        return _ground(self.at, self.size)


@lru_cache(maxsize=256)
def _ground(at: Place, size: int) -> Disc:
    """Every shot that is weighed asks for this."""
    return Disc(Point(*at), size / 2)


class HouseRules(Value, frozen=True, kw_only=True):
    easy_shots: bool = False
    """A reader's variant: 5 or 6 kills in the open and 6 in cover, for all troops."""
    last_man: bool = False
    own_dice: bool = False
    """Players roll for every shot and fight, and no decision has a clock."""


class StevensScenario(Scenario, frozen=True, kw_only=True):
    armies: tuple[Army, Army]
    """The first is cast in red plastic and the second in blue."""
    scenery: Annotated[tuple[Scenery, ...], Meta(max_length=MOST_SCENERY)] = ()
    rounds: Annotated[int, Meta(ge=1, le=20)] = 12
    house_rules: HouseRules = HouseRules()
