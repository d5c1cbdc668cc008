"""Kinds of country, and scattering one over a table so that no clan has the better ground."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from cavegame.games.caveman.rules.layout import goals
from cavegame.games.caveman.rules.pieces import Ground, Scenery
from cavegame.games.caveman.rules.scenario import CavemanScenario, Hold
from cavegame.rules.geometry import HEIGHT, MAN, WIDTH, Disc, Point, clear, half_turn

_TRIES = 60


class Landscape(NamedTuple):
    label: str
    emoji: str
    where: str
    """As it ends a title."""
    features: dict[str, Ground]
    """By name, which leaves room for "north-west" before it. The first are always laid."""
    prizes: dict[str, Ground]
    """What clans may fight over there."""
    prehistoric: bool = False
    """Its beasts are dinosaurs."""


_CARCASS, _FIRE = {"carcass": Ground.CARCASS}, {"fire": Ground.FIRE}
LANDSCAPES = {
    "steppe": Landscape(
        "Steppe",
        "🌾",
        "on the Steppe",
        {"tussocks": Ground.ROUGH, "boulders": Ground.BOULDERS, "birches": Ground.TREES},
        _CARCASS | _FIRE | {"water hole": Ground.WATER},
    ),
    "forest": Landscape(
        "Forest",
        "🌲",
        "in the Forest",
        {"pines": Ground.TREES, "thicket": Ground.TREES, "firs": Ground.TREES, "stones": Ground.BOULDERS},
        _CARCASS | _FIRE | {"honey tree": Ground.TREES},
    ),
    "marsh": Landscape(
        "Marsh",
        "🐸",
        "in the Marsh",
        {"pool": Ground.WATER, "willows": Ground.TREES, "bog": Ground.ROUGH, "puddle": Ground.WATER},
        _CARCASS | _FIRE | {"dry rock": Ground.BOULDERS},
    ),
    "crags": Landscape(
        "Crags",
        "⛰️",
        "among the Crags",
        {
            "peak": Ground.HIGH_CRAG,
            "ledge": Ground.LOW_CRAG,
            "rubble": Ground.BOULDERS,
            "scree": Ground.ROUGH,
        },
        _FIRE | {"cave": Ground.CAVE, "flint heap": Ground.BOULDERS},
    ),
    "lost-valley": Landscape(
        "Lost Valley",
        "🦕",
        "in the Lost Valley",
        {"ferns": Ground.TREES, "lagoon": Ground.WATER, "cone": Ground.HIGH_CRAG, "cinders": Ground.BOULDERS},
        _CARCASS | {"hot spring": Ground.WATER, "giant eggs": Ground.BOULDERS},
        prehistoric=True,
    ),
}
_RADII = {Ground.BOULDERS: (2.0, 2.5), Ground.HIGH_CRAG: (3.5, 4.0)}


def landscaped(scenario: CavemanScenario, landscape: Landscape, luck: Random) -> CavemanScenario:
    """The table with fresh scenery. What is fought over stays, and so does a clan's cave or fire."""
    prize = scenario.objective.place if isinstance(scenario.objective, Hold) else None
    laid = [s for s in scenario.scenery if s.name == prize or s.kind in (Ground.CAVE, Ground.FIRE)]
    taken = [*occupied(scenario), *(scenery.base for scenery in laid)]
    pieces = luck.randint(*{1: (4, 6), 2: (3, 4)}.get(len(scenario.clans), (2, 2)))
    for name, kind in islice(cycle(landscape.features.items()), pieces):
        for _ in range(_TRIES):
            radius = luck.choice(_RADII.get(kind, (2.0, 2.5, 3.0, 3.5)))
            at = Point(luck.randint(4, WIDTH - 4), luck.randint(4, HEIGHT - 4))
            bases = [Disc(spot, radius) for spot in twins(scenario, at)]
            names = [f"{_quarter(base.at, len(bases))} {name}" for base in bases]
            if clear(bases, taken) and len({*names, *(s.name for s in laid)}) == len(names) + len(laid) <= 16:
                laid += (Scenery(kind, each, *base) for each, base in zip(names, bases, strict=True))
                taken += bases
                break
    return replace(scenario, scenery=tuple(laid))


def occupied(scenario: CavemanScenario) -> Iterator[Disc]:
    """Where the figures and the beasts begin."""
    for party in scenario.clans:
        for _, (x, y) in goals(party):
            yield Disc(Point(round(x), round(y)), MAN)
    for lair in scenario.beasts:
        yield Disc(lair.at, scenario.bestiary[lair.kind].radius)


def twins(scenario: CavemanScenario, at: Point) -> list[Point]:
    """The spot, and those that are to the other clans as it is to the first."""
    across, homes = Point(WIDTH - at.x, at.y), [party.at for party in scenario.clans]
    if len(homes) == 1:
        return [at]
    if len(homes) == 2:
        return [at, across if homes[0].y == homes[1].y else half_turn(at)]
    return [at, across, half_turn(at), half_turn(across)]


def _quarter(at: Point, copies: int) -> str:
    down, across = "north" if at.y < HEIGHT / 2 else "south", "west" if at.x < WIDTH / 2 else "east"
    return {1: down, 2: across}.get(copies, f"{down}-{across}")
