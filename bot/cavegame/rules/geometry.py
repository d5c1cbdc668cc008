"""The table that the caveman game and Steven's Rules share. All measures are in inches."""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

WIDTH, HEIGHT = 48, 36
SQUARE = 4
"""The side of a named square. The grid names places, and does not bind moves."""
COLUMNS = "ABCDEFGHJKLM"
"""There is no I, which reads as a 1."""
MAN = 1.5
"""The radius of a man's base."""
CONTACT = 1.0
_HAIR = 1e-9


class Point(NamedTuple):
    """Measured from the top left corner."""

    x: int
    y: int


class Disc(NamedTuple):
    """A base, or the ground that a piece of scenery covers."""

    at: Point
    radius: float


def gap(a: Disc, b: Disc) -> float:
    """Ranges are measured between the edges of bases."""
    return math.dist(a.at, b.at) - a.radius - b.radius


def within(a: Disc, b: Disc, reach: float) -> bool:
    return gap(a, b) <= reach + _HAIR


def in_contact(a: Disc, b: Disc) -> bool:
    return gap(a, b) < CONTACT - _HAIR


def overlap(a: Disc, b: Disc) -> bool:
    return gap(a, b) < -_HAIR


def on_table(disc: Disc) -> bool:
    (x, y), radius = disc
    return radius <= x <= WIDTH - radius and radius <= y <= HEIGHT - radius


def clear(bases: Sequence[Disc], taken: Sequence[Disc]) -> bool:
    """Whether new bases would be on the table, and in contact with nothing, each other included."""
    pairs = ((base, other) for index, base in enumerate(bases) for other in (*bases[:index], *taken))
    return all(map(on_table, bases)) and not any(in_contact(*pair) for pair in pairs)


def half_turn(at: Point) -> Point:
    """The spot that is to the far side of the table as this is to the near."""
    return Point(WIDTH - at.x, HEIGHT - at.y)


def crosses(start: Point, end: Point, disc: Disc, margin: float = 0.0) -> bool:
    """Whether a straight line, widened by `margin` on each side, cuts a disc."""
    dx, dy = end.x - start.x, end.y - start.y
    px, py = disc.at.x - start.x, disc.at.y - start.y
    length = dx * dx + dy * dy
    along = min(1.0, max(0.0, (px * dx + py * dy) / length)) if length else 0.0
    return math.hypot(px - along * dx, py - along * dy) < disc.radius + margin - _HAIR


class Obstacle(StrEnum):
    EDGE = "edge"
    TAKEN = "taken"
    ENEMY = "enemy"


def obstacle(mover: Disc, to: Point, foes: Iterable[Disc], bases: Iterable[Disc]) -> Obstacle | None:
    """Why a move of any length is impossible, if it is. `foes` bar the way; `bases` only the spot."""
    landed = Disc(to, mover.radius)
    if not on_table(landed):
        return Obstacle.EDGE
    if any(overlap(landed, base) for base in bases):
        return Obstacle.TAKEN
    if any(crosses(mover.at, to, foe, mover.radius) for foe in foes):
        return Obstacle.ENEMY
    return None


@cache
def _steps(reach: float) -> tuple[tuple[int, int], ...]:
    span = range(-int(reach), int(reach) + 1)
    steps = [(dx, dy) for dx in span for dy in span if math.hypot(dx, dy) <= reach + _HAIR]
    return tuple(sorted(steps, key=lambda step: math.hypot(*step)))


def spots_towards(
    mover: Disc, goal: tuple[float, float], reach: float, foes: Sequence[Disc], bases: Sequence[Disc]
) -> Iterator[Point]:
    """Every spot that one straight move can reach, the nearest to `goal` first.

    The mover's own spot is always among them, so leave him out of `bases`.
    """
    foes = [foe for foe in foes if gap(mover, foe) <= reach]
    bases = [base for base in bases if gap(mover, base) <= reach]
    x, y = mover.at
    wanted = (goal[0] - x, goal[1] - y)
    for dx, dy in sorted(_steps(reach), key=lambda step: math.dist(step, wanted)):
        spot = Point(x + dx, y + dy)
        if spot == mover.at or obstacle(mover, spot, foes, bases) is None:
            yield spot


def square_name(point: Point) -> str:
    """Such as "C4"."""
    column = min(point.x // SQUARE, len(COLUMNS) - 1)
    return f"{COLUMNS[column]}{min(point.y, HEIGHT - 1) // SQUARE + 1}"


def square_middle(column: int, row: int) -> Point:
    """The middle of a square, counting both from 0."""
    return Point(column * SQUARE + SQUARE // 2, row * SQUARE + SQUARE // 2)
