"""For moving: the short stick for footmen and the medium stick for horsemen."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from cavegame.games.steven.rules.battlefield import Battlefield, Man, Step
from cavegame.games.steven.rules.facts import (
    Marched,
)
from cavegame.games.steven.rules.refusals import Blocked, OnAToy, TooFar
from cavegame.rules.events import Chronicle
from cavegame.rules.geometry import Disc, Point, obstacle, overlap, spots_towards
from cavegame.rules.prompts import Order
from cavegame.rules.refusals import Illegal

MOVE = "move"


def check_move(table: Battlefield, man: Man, to: Point) -> None:
    if math.dist(man.at, to) > man.stick:
        raise Illegal(TooFar(man.id))
    if blocked := obstacle(man.base, to, _foes(table, man), _others(table, man)):
        raise Illegal(Blocked(man.id, blocked))
    # A man on top of a toy would be behind it from every side, and nobody could go round him.
    if any(overlap(man.moved(to).base, toy.ground) for toy in table.battle.scenery):
        raise Illegal(OnAToy(man.id))


def march(table: Battlefield, orders: Iterable[Order], chronicle: Chronicle) -> Battlefield:
    """Make a whole side's moves. Each seat planned its own alone, so a spot may have been taken since."""
    steps, short = [], []
    for order in orders:
        man = table.men[order.figure]
        if order.to is None or order.to == man.at:
            continue
        spot = _as_far_as(table, man, order.to)
        if spot != order.to:
            short.append(man.id)
        if spot != man.at:
            steps.append(Step(man.id, man.at, spot))
            table = table.with_men([man.moved(spot)])
    chronicle.tell(MOVE, Marched(table.side, tuple(steps), tuple(short)), side=table.side)
    return replace(table, steps=tuple(steps))


def _as_far_as(table: Battlefield, man: Man, to: Point) -> Point:
    foes, taken = _foes(table, man), _others(table, man)
    if obstacle(man.base, to, foes, taken) is None:
        return to
    taken += [toy.ground for toy in table.battle.scenery]
    spots = spots_towards(man.base, to, math.dist(man.at, to), foes, taken)
    # Stopping short must not start a fight that nobody ordered.
    meant = {foe.id for foe in table.touching(man.moved(to))}
    return next(
        spot
        for spot in spots
        if spot == man.at or {foe.id for foe in table.touching(man.moved(spot))} <= meant
    )


def _foes(table: Battlefield, man: Man) -> list[Disc]:
    return [foe.base for foe in table.army(1 - man.side)]


def _others(table: Battlefield, man: Man) -> list[Disc]:
    return [other.base for other in table.men if other.standing and other.id != man.id]
