"""Checking a seat's plan, and turning a clan's plans into the steps of its turn."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import healing, setbacks, shamans, throwing
from cavegame.games.caveman.rules.facts.magic import Spell
from cavegame.games.caveman.rules.facts.refusals import (
    BadOrder,
    Blocked,
    NotYourFigure,
    Objection,
    Slowed,
    TooFar,
)
from cavegame.games.caveman.rules.facts.setbacks import Failure, Setback
from cavegame.games.caveman.rules.facts.turns import Marched, Stride
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import crags_left
from cavegame.games.caveman.rules.movement import hindrance, reach
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, JUMP, PAIR, THROW
from cavegame.games.caveman.rules.pieces import Figure, Role, Scenery
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Halt, Heal, Melee, Move, Shot, Volley
from cavegame.rules.geometry import HEIGHT, WIDTH, Obstacle
from cavegame.rules.prompts import Order, Plan, Prompt
from cavegame.rules.refusals import Illegal

MARCH = "march"
_TARGETS = {"": (0,), THROW: (1, 2), PAIR: (1,), HEAL: (1,), DANCE: (0,)}
"""How many each verb can have."""
_EXTRAS = frozenset({HASTE, JUMP, CHANT})


def check(field: Field, seat: int, plan: Plan) -> Field:
    """The field after the plan's moves, if all goes well. Raises `Illegal` for an illegal plan."""
    idle = {figure.id for figure in field.orderable(seat)}
    after = field
    for order in plan.orders:
        if order.figure not in idle:
            raise Illegal(NotYourFigure(order.figure))
        idle.remove(order.figure)
        figure = field.figures[order.figure]
        _refuse(figure, _malformed(field, order))
        if order.to is not None and not (0 <= order.to.x <= WIDTH and 0 <= order.to.y <= HEIGHT):
            raise Illegal(Blocked(figure.id, Obstacle.EDGE))
        _refuse(figure, _bad_extra(field, figure, order))
        if order.to is not None and order.to != figure.at:
            _check_move(after, figure, order)
            after = after.put(replace(figure, at=order.to))
            if figure.peaceful and after.contacts(after.figures[figure.id]):
                _refuse(figure, Objection.PEACEFUL_CHARGE)
    for order in plan.orders:
        figure = field.figures[order.figure]
        _refuse(figure, _bad_deed(after, figure, order))
    return after


def _refuse(figure: Figure, objection: Objection | None) -> None:
    if objection:
        raise Illegal(BadOrder(figure.id, objection))


def _malformed(field: Field, order: Order) -> Objection | None:
    if len(order.targets) not in _TARGETS.get(order.verb, ()) or not _EXTRAS.issuperset(order.extras):
        return Objection.UNKNOWN_ORDER
    if not all(0 <= target < len(field.figures) + len(field.beasts) for target in order.targets):
        return Objection.UNKNOWN_TARGET
    return None


def _bad_extra(field: Field, figure: Figure, order: Order) -> Objection | None:
    if HASTE in order.extras and not shamans.shaman_for(field, figure):
        return Objection.NO_TOTEM
    if JUMP in order.extras and not crags_left(field, figure.at, order.to or figure.at):
        return Objection.NO_CRAG
    if CHANT in order.extras and (figure.role is not Role.HEALER or figure.blessed or order.verb == THROW):
        return Objection.CANNOT_CHANT
    return None


def _check_move(field: Field, figure: Figure, order: Order) -> None:
    to, most = order.to or figure.at, reach(figure, run=True, haste=HASTE in order.extras)
    if math.dist(figure.at, to) > most:
        raise Illegal(TooFar(figure.id, most))
    if why := hindrance(field, figure, to, jump=JUMP in order.extras):
        raise Illegal(Slowed(figure.id, why.name) if isinstance(why, Scenery) else Blocked(figure.id, why))


def _bad_deed(after: Field, figure: Figure, order: Order) -> Objection | None:
    """`figure` is as he stood before moving."""
    moved, haste = after.figures[figure.id], HASTE in order.extras
    if order.verb == THROW:
        if len(order.targets) > throwing.throws(figure):
            return Objection.PEACEFUL_THROW if figure.peaceful else Objection.TOO_MANY_MISSILES
        if not throwing.may_throw_after(after, figure, moved.at, haste=haste):
            return Objection.THROW_AFTER_RUN
        reasons = (throwing.why_not_throw(after, moved, after.piece(id)) for id in set(order.targets))
        return next(filter(None, reasons), None)
    if order.verb == HEAL:
        if figure.role is not Role.HEALER or math.dist(figure.at, moved.at) > reach(figure, haste=haste):
            return Objection.CANNOT_HEAL
        return healing.why_not_heal(after, moved, after.piece(order.targets[0]))
    if order.verb == DANCE and (
        figure.role is not Role.SHAMAN or moved.at != figure.at or after.contacts(moved)
    ):
        return Objection.CANNOT_DANCE
    return None


def given(prompts: Iterable[Prompt]) -> tuple[Order, ...]:
    """The orders that answer these prompts, in the sequence in which they will be carried out."""
    return tuple(order for each in prompts if isinstance(each.answer, Plan) for order in each.answer.orders)


def carry_out(play: Play, clan: int, planned: Sequence[Order]) -> None:
    fallen = [order for order in planned if not play.field.figures[order.figure].standing]
    setbacks.report(
        play,
        (Failure(o.figure, deed, Setback.DOWN) for o in fallen for deed in setbacks.deeds(play.field, o)),
    )
    orders = _hasten(play, clan, [order for order in planned if order not in fallen])
    moves = tuple(
        Move(
            order.figure,
            order.to,
            HASTE in order.extras,
            JUMP in order.extras,
            order.targets[0] if order.verb == HEAL else None,
        )
        for order in orders
        if order.to is not None and order.to != play.field.figures[order.figure].at
    )
    strides = tuple(Stride(move.figure, play.field.figures[move.figure].at, move.to) for move in moves)
    play.tell(MARCH, Marched(clan, strides, play.variety), side=clan)
    for order in orders:
        if order.verb == DANCE:
            shamans.dance(play, play.field.figures[order.figure])
        if CHANT in order.extras:
            healing.chant(play, play.field.figures[order.figure])
    play.then(
        *moves,
        Halt(clan, moves),
        Volley(tuple(Shot(o.figure, target) for o in orders if o.verb == THROW for target in o.targets)),
        Melee(clan, {order.figure: order.targets[0] for order in orders if order.verb == PAIR}),
        *(Heal(order) for order in orders if order.verb == HEAL),
    )


def _hasten(play: Play, clan: int, orders: list[Order]) -> list[Order]:
    hasty = [order.figure for order in orders if HASTE in order.extras]
    if not hasty:
        return orders
    if shamans.shaman_for(play.field, play.field.figures[hasty[0]]):
        shamans.spend(play, clan, Spell.HASTE, tuple(hasty))
        return orders
    # The umpire has toppled the shaman since the plan was made, so the band just runs.
    failures, plain = [], []
    for order in orders:
        kept = _unhastened(play.field, order) if order.figure in hasty else order
        plain.append(kept)
        failures += [
            Failure(order.figure, deed, Setback.NO_SHAMAN)
            for deed in setbacks.deeds(play.field, order)
            if deed not in setbacks.deeds(play.field, kept)
        ]
    setbacks.report(play, failures)
    return plain


def _unhastened(field: Field, order: Order) -> Order:
    """What is left of an order without its haste. Nobody throws or heals after a run."""
    figure = field.figures[order.figure]
    order = replace(order, extras=tuple(extra for extra in order.extras if extra != HASTE))
    walked = math.dist(figure.at, order.to or figure.at) <= reach(figure)
    if walked or order.verb == PAIR or (order.verb == THROW and field.house_rules.run_and_throw):
        return order
    return replace(order, verb="", targets=())
