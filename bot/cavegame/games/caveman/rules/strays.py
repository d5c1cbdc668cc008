"""Beasts that the umpire lets loose."""

import math
from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.umpire import BeastReleased
from cavegame.games.caveman.rules.ground import stands_on
from cavegame.games.caveman.rules.measures import FINGER, SPAN
from cavegame.games.caveman.rules.pieces import Beast
from cavegame.games.caveman.rules.state import Play, State
from cavegame.games.caveman.rules.steps import Charge
from cavegame.rules.events import RULING
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, gap, overlap

MOST_STRAYS = 2
"""In a game."""
_WIDEST = 5
"""The radius of the widest base that a beast can have."""
_EDGE = [
    Point(x, y)
    for x, y in product(range(_WIDEST, WIDTH - _WIDEST + 1, 2), range(_WIDEST, HEIGHT - _WIDEST + 1, 2))
    if _WIDEST in (x, y, WIDTH - x, HEIGHT - y)
]


def offered(state: State) -> Iterator[str]:
    """Each kind comes once, so that a stray needs no letter in its name."""
    released = [beast.kind for beast in state.field.beasts if beast.stray]
    if len(released) < MOST_STRAYS and next(_free_spots(state), None):
        yield from (f"release:{kind}" for kind in state.field.bestiary if kind not in released)


def release(play: Play, kind: str) -> None:
    field = play.field
    clans = [[f for f in field.members(clan) if f.active] for clan in range(len(field.clans))]

    def fairness(spot: Point) -> tuple[float, bool, float]:
        """Out of everyone's way, off the top edge where the volcano is, and then not far from any clan."""
        gaps = [min(gap(Disc(spot, _WIDEST), figure.base) for figure in clan) for clan in clans if clan]
        return min([SPAN, *gaps]), spot.y > _WIDEST, -max(gaps, default=math.inf)

    at, count = max(_free_spots(play.state), key=fairness), len(field.beasts)
    facing = 3 if at.x < WIDTH / 2 else 9
    id, species = len(field.figures) + count, field.bestiary[kind]
    beast = Beast(id, kind, species, ascii_uppercase[count], at, heading=facing, stray=True)
    play.state.field = replace(field, beasts=(*field.beasts, beast))
    play.tell(RULING, BeastReleased(id, at), figures=(id,))


def _free_spots(state: State) -> Iterator[Point]:
    """Where any beast fits, clear of every figure and of the end of a charge that is under way."""
    field = state.field
    bases = [Disc(figure.at, figure.base.radius + FINGER) for figure in field.figures if figure.present]
    bases += [beast.base for beast in field.beasts if beast.standing]
    bases += [Disc(step.to, _WIDEST) for step in state.stack if isinstance(step, Charge)]
    for spot in _EDGE:
        bogged = any(scenery.slow and stands_on(spot, scenery) for scenery in field.scenery)
        if not bogged and not any(overlap(Disc(spot, _WIDEST), base) for base in bases):
            yield spot
