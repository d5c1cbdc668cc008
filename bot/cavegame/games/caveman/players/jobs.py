"""The orders that a person can give. Each job finds one figure's `Order`, or None if he cannot obey."""

import math
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.rules.ground import stands_on
from cavegame.games.caveman.rules.healing import why_not_heal
from cavegame.games.caveman.rules.movement import along, reach
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, PAIR, THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece, Role, Scenery
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.games.caveman.rules.throwing import throw_range, throws
from cavegame.players.tabletop import Goal
from cavegame.rules.geometry import MAN, Point, within
from cavegame.rules.prompts import Order

_SPOTS_TRIED = 12


class Away:
    """As a target: whichever way leads from each figure's nearest foe."""


Target = Piece | Scenery | Point | Away | None


class Task(NamedTuple):
    builder: PlanBuilder
    figure: Figure
    planned: Order
    """His order until now."""
    target: Target = None
    haste: bool = False


Job = Callable[[Task], Order | None]


def walk(task: Task) -> Order | None:
    return _go(task, reach(task.figure))


def run(task: Task) -> Order | None:
    return _go(task, reach(task.figure, run=True))


def hasten(task: Task) -> Order | None:
    """At a walk, so that he can still throw, unless a run would reach the very spot."""
    if not shaman_for(task.builder.start, task.figure):
        return None
    walking, running = (reach(task.figure, run=fast, haste=True) for fast in (False, True))
    exact = isinstance(task.target, Point) and math.dist(task.figure.at, task.target) <= running
    return _go(task._replace(haste=True), running if exact else walking)


def jump(task: Task) -> Order | None:
    if not any(each.crag and stands_on(task.figure.at, each) for each in task.builder.start.scenery):
        return None
    haste = HASTE in task.planned.extras
    return _go(task._replace(haste=haste), reach(task.figure, run=True, haste=haste), leap=True)


def stay(task: Task) -> Order | None:
    return Order(task.figure.id, verb=THROW)


def charge(task: Task) -> Order | None:
    """To a spot beside this foe, and if possible beside no other."""
    builder, figure, _, foe, haste = task
    if not isinstance(foe, Figure | Beast) or foe not in builder.foes:
        return None
    best = None
    for move in builder.up_to(figure, foe, reach(figure, run=True, haste=haste), haste=haste):
        if len(builder.touched(move.to or figure.at)) == 1:
            best = move
            break
        best = best or move
    return best and replace(best, verb=PAIR, targets=(foe.id,))


def throw(task: Task) -> Order | None:
    """From where he was going anyway if that will do, or else from the edge of his range."""
    builder, figure, _, foe, haste = task
    pace = reach(figure, run=builder.start.house_rules.run_and_throw, haste=haste)
    if not (isinstance(foe, Figure | Beast) and throws(figure) and foe in builder.foes):
        return None
    if not (within(figure.base, foe.base, pace + throw_range(figure)) and builder.open_to(figure, foe)):
        return None
    far = min(math.dist(figure.at, foe.at), throw_range(figure) + foe.base.radius + MAN - 1)
    nearer = builder.towards(figure, along(foe.at, figure.at, far), pace, haste=haste)
    move = _as_planned(task)
    if foe not in builder.marks(figure, move):
        moves = (move for move in islice(nearer, _SPOTS_TRIED) if foe in builder.marks(figure, move))
        if (found := next(moves, None)) is None:
            return None
        move = found
    return replace(move, targets=(foe.id,) * throws(figure))


def throw_second(task: Task) -> Order | None:
    """Keep the first of two throws as it is, and aim the other elsewhere."""
    builder, figure, planned, foe, _ = task
    if planned.verb != THROW or throws(figure) < 2 or not isinstance(foe, Figure | Beast):
        return None
    move, first = _as_planned(task), planned.targets[0]
    if foe.id == first or foe not in builder.marks(figure, move):
        return None
    return replace(move, targets=(first, foe.id))


def save_missiles(task: Task) -> Order | None:
    return replace(_as_planned(task), verb="") if task.planned.verb == THROW else None


def heal(task: Task) -> Order | None:
    builder, healer, planned, patient, haste = task
    if healer.role is not Role.HEALER or not isinstance(patient, Figure) or patient.standing:
        return None
    for move in builder.up_to(healer, patient, reach(healer, haste=haste), haste=haste):
        if not why_not_heal(builder.field, replace(healer, at=move.to or healer.at), patient):
            return _still_chanting(planned, replace(move, verb=HEAL, targets=(patient.id,)))
    return None


def chant(task: Task) -> Order | None:
    healer, planned = task.figure, task.planned
    if not task.builder.may_chant(healer) or CHANT in planned.extras:
        return None
    move = _as_planned(task)
    if planned.verb != THROW:
        move = replace(move, verb=planned.verb, targets=planned.targets)
    return _chanting(move)


def dance(task: Task) -> Order | None:
    able = task.figure.role is Role.SHAMAN and not task.builder.touched(task.figure.at)
    return Order(task.figure.id, verb=DANCE) if able else None


def _go(task: Task, pace: float, *, leap: bool = False) -> Order | None:
    """To the very spot if he can, even beside a foe. Otherwise as near as he gets without a fight."""
    builder, figure, planned, target, haste = task
    if target is None:
        return None
    move = None
    if isinstance(target, Point) and math.dist(figure.at, target) <= pace:
        move = builder.move(figure, target, haste=haste, leap=leap)
    moves = builder.towards(figure, _goal(builder, figure, target, pace), pace, haste=haste, leap=leap)
    return _still_chanting(planned, move or next(moves, Order(figure.id)))


def _goal(builder: PlanBuilder, figure: Figure, target: Piece | Scenery | Point | Away, pace: float) -> Goal:
    if not isinstance(target, Away):
        return target if isinstance(target, Point) else target.at
    threats = (foe.at for foe in builder.foes)
    return along(figure.at, min(threats, key=lambda at: math.dist(at, figure.at), default=figure.at), -pace)


def _as_planned(task: Task) -> Order:
    """The move that he had, or the nearest to it that is still open, with his throws not yet aimed."""
    move = task.builder.again(task.planned)
    return Order(move.figure, move.to, THROW, extras=tuple(each for each in move.extras if each != CHANT))


def _chanting(order: Order) -> Order:
    return replace(order, verb="" if order.verb == THROW else order.verb, extras=(*order.extras, CHANT))


def _still_chanting(planned: Order, order: Order) -> Order:
    return _chanting(order) if CHANT in planned.extras else order
