"""Where each figure stands at the start."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from cavegame.rules.caveman.movement import Goal
from cavegame.rules.caveman.pieces import Role
from cavegame.rules.caveman.scenario import MOST_DOGS, MOST_LUGS, CavemanScenario, Party
from cavegame.rules.geometry import MAN, Disc, Point, in_contact, on_table, overlap
from cavegame.rules.prompts import Refusal

_FILE, _RANK = 4, 3
"""From one figure to the next: sideways, and backwards."""
_STRAY = 15
"""The furthest that a figure is put from his place in the ranks."""


class Post(NamedTuple):
    role: Role
    at: Point


def posts(scenario: CavemanScenario) -> list[list[Post]]:
    """For each clan, a post for every figure that any house rule could give it.

    Each game uses some of the same posts, so a scenario that fits once fits under all house rules.
    """
    beasts = [Disc(lair.at, scenario.bestiary[lair.kind].radius) for lair in scenario.beasts]
    found: list[list[Post]] = [[] for _ in scenario.clans]
    for wishes in (_ranks, _spares):
        for clan, party in enumerate(scenario.clans):
            others = [post for side, placed in enumerate(found) if side != clan for post in placed]
            foes = [*beasts, *(Disc(post.at, MAN) for post in others)]
            for role, goal in wishes(party):
                spot = _free_spot(party.places.get(role, goal), found[clan], foes)
                if spot is None:
                    raise Refusal(
                        f"clans[{clan}].at: there is no room near {list(party.at)} for a full party "
                        f"of {MOST_LUGS} lugs. Move it further from the others, or use fewer figures."
                    )
                found[clan].append(Post(role, spot))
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
        yield role, behind


@cache
def _offsets() -> list[tuple[int, int]]:
    square = product(range(-_STRAY, _STRAY + 1), range(-_STRAY, _STRAY + 1))
    return sorted(
        (step for step in square if math.hypot(*step) <= _STRAY), key=lambda step: math.hypot(*step)
    )


def _free_spot(goal: Goal, friends: list[Post], foes: list[Disc]) -> Point | None:
    bases = [Disc(post.at, MAN) for post in reversed(friends)]
    for dx, dy in _offsets():
        base = Disc(Point(round(goal[0]) + dx, round(goal[1]) + dy), MAN)
        if not on_table(base) or any(overlap(base, other) for other in bases):
            continue
        if not any(in_contact(base, foe) for foe in foes):
            return base.at
    return None
