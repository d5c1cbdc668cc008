"""For moving: the short stick for footmen and the medium stick for horsemen."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from cavegame.games.steven.rules.table import Man, Step, Table, do
from cavegame.rules.events import Chronicle
from cavegame.rules.geometry import Disc, Point, obstacle, overlap, spots_towards
from cavegame.rules.prompts import Order
from cavegame.rules.refusals import Refusal

MOVE = "move"


def check_move(table: Table, man: Man, to: Point) -> None:
    name = table.name(man)
    if math.dist(man.at, to) > man.stick:
        stick = "Ride" if man.horse else "Walk"
        raise Refusal(f"That is too far for {name}. He can go one {stick} stick. Pick a closer spot.")
    reason = obstacle(man.base, to, _foes(table, man), _others(table, man))
    # A man on top of a toy would be behind it from every side, and nobody could go round him.
    if reason is None and any(overlap(man.moved(to).base, toy.ground) for toy in table.battle.scenery):
        reason = "he can hop over toys, but he can't stand on them"
    if reason:
        raise Refusal(f"{name} can't go there: {reason}. Pick a new spot.")


def march(table: Table, orders: Iterable[Order], chronicle: Chronicle) -> Table:
    """Make a whole side's moves. Each seat planned its own alone, so a spot may have been taken since."""
    steps, short = [], []
    for order in orders:
        man = table.men[order.figure]
        if order.to is None or order.to == man.at:
            continue
        spot = _as_far_as(table, man, order.to)
        if spot != order.to:
            short.append(man)
        if spot != man.at:
            steps.append(Step(man.id, man.at))
            table = table.with_men([man.moved(spot)])
    chronicle.tell(MOVE, _story(table, [table.men[step.man] for step in steps], short), side=table.side)
    return replace(table, steps=tuple(steps))


def _as_far_as(table: Table, man: Man, to: Point) -> Point:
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


def _foes(table: Table, man: Man) -> list[Disc]:
    return [foe.base for foe in table.army(1 - man.side)]


def _others(table: Table, man: Man) -> list[Disc]:
    return [other.base for other in table.men if other.standing and other.id != man.id]


def _story(table: Table, moved: list[Man], short: list[Man]) -> str:
    if not moved:
        story = f"The {table.army_name(table.side)} stand very still."
    else:
        noise = "Clip, clop!" if any(man.horse for man in moved) else "Left, right!"
        who = table.names(moved) if len(moved) <= 3 else f"{len(moved)} {table.army_name(table.side)}"
        story = f"{noise} {who} {do(moved, 'move')}."
    if short:
        story += f" {table.names(short)} {do(short, 'stop')} short, as a friend got there first."
    return story
