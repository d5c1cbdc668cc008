"""How far a piece can go, and where."""

import math
from collections.abc import Iterator
from itertools import takewhile

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import scenery_touched, slowed_by
from cavegame.games.caveman.rules.measures import SPAN, WALK
from cavegame.games.caveman.rules.pieces import Figure, Piece, Role, Scenery
from cavegame.rules.geometry import (
    CONTACT,
    Disc,
    Obstacle,
    Point,
    in_contact,
    obstacle,
    spots_towards,
    within,
)

Goal = tuple[float, float]
_RUNNERS = frozenset({Role.HERO, Role.DOG})


def reach(figure: Figure, *, run: bool = False, haste: bool = False) -> float:
    """Heroes and dogs always have running pace."""
    return figure.measure((SPAN if run or figure.role in _RUNNERS else WALK) + SPAN * haste)


def may_trip(field: Field, figure: Figure, to: Point, *, haste: bool = False) -> bool:
    """Whether this is a run that ends against scenery. A hero's counts, unless he keeps to a walk."""
    walk = figure.measure(WALK + SPAN * haste)
    return math.dist(figure.at, to) > walk and scenery_touched(field, to) is not None


def taken(field: Field, piece: Piece) -> list[Disc]:
    """Every other base that takes up room."""
    bases = [figure.base for figure in field.figures if figure.present and figure.id != piece.id]
    return bases + [beast.base for beast in field.beasts if beast.standing and beast.id != piece.id]


def hindrance(field: Field, piece: Piece, to: Point, *, jump: bool = False) -> Obstacle | Scenery | None:
    """What makes a move impossible, its reach aside: an obstacle, or ground that is too slow for it."""
    if to == piece.at:
        return None
    foes = (foe.base for foe in field.foes(piece))
    return obstacle(piece.base, to, foes, taken(field, piece)) or slowed_by(field, piece, to, jump=jump)


def spots(field: Field, piece: Piece, goal: Goal, reach: float, *, jump: bool = False) -> Iterator[Point]:
    """Every legal end of a move, the nearest to `goal` first. Its own spot is always among them."""
    foes = [foe.base for foe in field.foes(piece)]
    found = spots_towards(piece.base, goal, reach, foes, taken(field, piece))
    return (spot for spot in found if not slowed_by(field, piece, spot, jump=jump))


def clear_spots(
    field: Field, piece: Piece, goal: Goal, reach: float, *, jump: bool = False
) -> Iterator[Point]:
    """Those of `spots` that touch no foe. There may be none."""
    base = piece.base
    near = [foe.base for foe in field.foes(piece) if within(base, foe.base, reach + CONTACT)]
    found = spots(field, piece, goal, reach, jump=jump)
    return (spot for spot in found if not any(in_contact(Disc(spot, base.radius), foe) for foe in near))


def contact_spots(
    field: Field, piece: Piece, target: Piece, reach: float, *, jump: bool = False
) -> list[Point]:
    """Those of `spots` that touch a target, the shortest move first."""
    base, aim = piece.base, target.base
    if not within(base, aim, reach + CONTACT):
        return []
    nearest = spots(field, piece, aim.at, reach, jump=jump)
    touching = takewhile(lambda spot: in_contact(Disc(spot, base.radius), aim), nearest)
    return sorted(touching, key=lambda spot: math.dist(base.at, spot))


def touched_from(field: Field, piece: Piece, spot: Point) -> list[Piece]:
    """The foes that it would touch there."""
    base = Disc(spot, piece.base.radius)
    return [foe for foe in field.foes(piece) if in_contact(base, foe.base)]


def along(start: Goal, towards: Goal, distance: float) -> Goal:
    """The place that far from `start` on the line to `towards`. A negative distance leads away."""
    share = distance / (math.dist(start, towards) or 1)
    return start[0] + (towards[0] - start[0]) * share, start[1] + (towards[1] - start[1]) * share
