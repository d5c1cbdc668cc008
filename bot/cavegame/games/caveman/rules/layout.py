"""Where each figure stands at the start."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cavegame.games.caveman.rules.facts.mistakes import Flaw, Unplayable
from cavegame.games.caveman.rules.movement import Goal
from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.scenario import MOST_DOGS, MOST_LUGS, CavemanScenario, Party
from cavegame.rules.geometry import CONTACT, MAN, Disc, Point, on_table
from cavegame.rules.refusals import Illegal

_FILE, _RANK = 4, 3
"""From one figure to the next: sideways, and backwards."""
_STRAY = 15
"""The furthest that a figure is put from his place in the ranks."""


class StartingPost(NamedTuple):
    role: Role
    at: Point


def posts(scenario: CavemanScenario) -> list[list[StartingPost]]:
    """For each clan, a post for every figure that any house rule could give it.

    Each game uses some of the same posts, so a scenario that fits once fits under all house rules.
    """
    found: list[list[StartingPost]] = [[] for _ in scenario.clans]
    beasts = [Disc(lair.at, scenario.bestiary[lair.kind].radius) for lair in scenario.beasts]
    barred = [{spot for beast in beasts for spot in _around(beast, CONTACT)} for _ in scenario.clans]
    for wishes in (goals, _spares):
        for clan, party in enumerate(scenario.clans):
            for role, goal in wishes(party):
                spot = _free_spot(goal, barred[clan])
                if spot is None:
                    raise Illegal(Unplayable(f"clans[{clan}].at", Flaw.NO_ROOM, at=party.at))
                found[clan].append(StartingPost(role, spot))
                for side, spots in enumerate(barred):
                    spots.update(_around(Disc(spot, MAN), 0 if side == clan else CONTACT))
    return found


def sideways(party: Party, at: Point) -> float:
    """How far along the ranks a spot is."""
    x, y = _facing(party)
    return (at.y - party.at.y) * x - (at.x - party.at.x) * y


def _facing(party: Party) -> Goal:
    length = math.dist(party.at, party.faces)
    if not length:
        return 1, 0
    return (party.faces.x - party.at.x) / length, (party.faces.y - party.at.y) / length


def goals(party: Party) -> Iterator[tuple[Role, Goal]]:
    """Where each figure would stand if nothing were in his way."""
    own = {role: iter(party.spots.get(role, ())) for role in Role}
    for role, in_rank in _ranks(party):
        yield role, next(own[role], party.places.get(role, in_rank))


def _ranks(party: Party) -> Iterator[tuple[Role, Goal]]:
    """The fighters in front, from the middle outwards, and everyone else in the ranks behind."""
    specialists = [Role(name) for name in party.specialists]
    front = [Role.HERO] * (Role.HERO in specialists) + [Role.LUG] * party.lugs
    rear: list[Role] = [role for role in specialists if role is not Role.HERO]
    rear += [Role.DOG] * party.dogs + [Role.WOMAN] * party.women + [Role.CHILD] * party.children
    (x, y), first_rank = _facing(party), 0
    for roles in (front, rear):
        lined_up = [role for role in roles if role not in party.places]
        for index, role in enumerate(lined_up):
            rank, file = divmod(index, party.abreast)
            back, side = (first_rank + rank) * _RANK, (file + 1) // 2 * (-1) ** file * _FILE
            yield role, (party.at.x - back * x - side * y, party.at.y - back * y + side * x)
        first_rank += math.ceil(len(lined_up) / party.abreast)
    yield from ((role, party.at) for role in (*front, *rear) if role in party.places)


def _spares(party: Party) -> Iterator[tuple[Role, Goal]]:
    x, y = _facing(party)
    behind = (party.at.x - _RANK * x, party.at.y - _RANK * y)
    for role in [Role.LUG] * (MOST_LUGS - party.lugs) + [Role.DOG] * (MOST_DOGS - party.dogs):
        yield role, party.places.get(role, behind)


@lru_cache(maxsize=32)
def _offsets(distance: float) -> list[tuple[int, int]]:
    """Every step that is shorter than this, the shortest first."""
    span = range(-int(distance), int(distance) + 1)
    steps = (step for step in product(span, span) if math.hypot(*step) < distance)
    return sorted(steps, key=lambda step: math.hypot(*step))


def _around(base: Disc, gap: float) -> list[tuple[int, int]]:
    """The spots where a man would be nearer to a base than this."""
    (x, y), radius = base
    return [(x + dx, y + dy) for dx, dy in _offsets(radius + MAN + gap)]


def _free_spot(goal: Goal, barred: set[tuple[int, int]]) -> Point | None:
    x, y = round(goal[0]), round(goal[1])
    free = (Point(x + dx, y + dy) for dx, dy in _offsets(_STRAY) if (x + dx, y + dy) not in barred)
    return next((spot for spot in free if on_table(Disc(spot, MAN))), None)
