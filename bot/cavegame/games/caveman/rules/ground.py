"""Rough ground, crags and cover. A piece is on the ground that the middle of its base is on."""

import math

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import FINGER
from cavegame.games.caveman.rules.pieces import Figure, Ground, Piece, Scenery
from cavegame.rules.geometry import MAN, Disc, Point, crosses, in_contact


def stands_on(at: Point, scenery: Scenery) -> bool:
    return crosses(at, at, scenery.base)


def crags_left(field: Field, start: Point, to: Point) -> list[Scenery]:
    """The crags that a move begins on and ends off."""
    return [s for s in field.scenery if s.crag and stands_on(start, s) and not stands_on(to, s)]


def long_drop(field: Field, start: Point, to: Point) -> bool:
    """Whether jumping or fleeing this way takes the casualty fall."""
    return any(crag.kind is Ground.HIGH_CRAG for crag in crags_left(field, start, to))


def slowed_by(field: Field, piece: Piece, to: Point, *, jump: bool = False) -> Scenery | None:
    """The ground that forbids a move this long: one that meets it can be a little finger at most."""
    finger = piece.measure(FINGER) if isinstance(piece, Figure) else FINGER
    if math.dist(piece.at, to) <= finger:
        return None
    jumped = crags_left(field, piece.at, to) if jump else ()
    slow = (scenery for scenery in field.scenery if scenery.slow and scenery not in jumped)
    return next((scenery for scenery in slow if crosses(piece.at, to, scenery.base)), None)


def scenery_touched(field: Field, at: Point) -> Scenery | None:
    """What a figure who stands here could trip over."""
    base = Disc(at, MAN)
    return next((scenery for scenery in field.scenery if in_contact(base, scenery.base)), None)


def in_cover(field: Field, thrower: Point, target: Point) -> bool:
    """Nobody is hindered by the wood or the crag that he is throwing from."""
    if not field.house_rules.cover:
        return False
    length = math.dist(thrower, target)
    for scenery in field.scenery:
        # A plan asks this thousands of times, and most scenery is too far round to be worth a closer look.
        near = math.dist(thrower, scenery.at) + math.dist(scenery.at, target) < length + 2 * scenery.radius
        if (
            near
            and scenery.cover
            and crosses(thrower, target, scenery.base)
            and not stands_on(thrower, scenery)
        ):
            return True
    return False
