"""Checking a seat's plan, and turning a clan's plans into the steps of its turn."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import healing, shamans, throwing
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import crags_left
from cavegame.games.caveman.rules.movement import hindrance, reach
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, JUMP, PAIR, THROW
from cavegame.games.caveman.rules.pieces import Figure, Role
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Halt, Heal, Melee, Move, Shot, Volley
from cavegame.games.caveman.rules.words import band, clan_name, grunts
from cavegame.rules.geometry import HEIGHT, WIDTH
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.refusals import Refusal

MARCH = "march"
_TARGETS = {"": (0,), THROW: (1, 2), PAIR: (1,), HEAL: (1,), DANCE: (0,)}
"""How many each verb can have."""


def check(field: Field, seat: int, plan: Plan) -> Field:
    """The field after the plan's moves, if all goes well. Raises `Refusal` for an illegal plan."""
    idle = {figure.id for figure in field.orderable(seat)}
    after = field
    for order in plan.orders:
        if order.figure not in idle:
            raise Refusal("Only your own standing figures take orders, and one each. Start the plan afresh.")
        idle.remove(order.figure)
        figure = field.figures[order.figure]
        _refuse(field, figure, _malformed(field, order) or _bad_extra(field, figure, order))
        if order.to is not None and order.to != figure.at:
            _refuse(field, figure, _bad_move(after, figure, order))
            after = after.put(replace(figure, at=order.to))
            if figure.peaceful and after.contacts(after.figures[figure.id]):
                _refuse(field, figure, "she starts no fight until danger has come near her")
    for order in plan.orders:
        figure = field.figures[order.figure]
        _refuse(field, figure, _bad_deed(after, figure, order))
    return after


def _refuse(field: Field, figure: Figure, reason: str | None) -> None:
    if reason:
        raise Refusal(f"{field.name(figure.id)} can't do that: {reason}. Give another order.")


def _malformed(field: Field, order: Order) -> str | None:
    if len(order.targets) not in _TARGETS.get(order.verb, ()) or not {HASTE, JUMP, CHANT} >= set(
        order.extras
    ):
        return "no caveman knows that order"
    if not all(0 <= target < len(field.figures) + len(field.beasts) for target in order.targets):
        return "there is no such target"
    if order.to is not None and not (0 <= order.to.x <= WIDTH and 0 <= order.to.y <= HEIGHT):
        return "that is off the table"
    return None


def _bad_extra(field: Field, figure: Figure, order: Order) -> str | None:
    if HASTE in order.extras and not shamans.shaman_for(field, figure):
        return "haste takes a totem, and a standing shaman within elbow range"
    if JUMP in order.extras and not crags_left(field, figure.at, order.to or figure.at):
        return "a jump starts on a crag and ends off it"
    if CHANT in order.extras and (figure.role is not Role.HEALER or figure.blessed or order.verb == THROW):
        return "only a healer chants, when she is not throwing and not yet blessed"
    return None


def _bad_move(field: Field, figure: Figure, order: Order) -> str | None:
    to, most = order.to or figure.at, reach(figure, run=True, haste=HASTE in order.extras)
    if math.dist(figure.at, to) > most:
        return f"even a run is only {most:g}in"
    return hindrance(field, figure, to, jump=JUMP in order.extras)


def _bad_deed(after: Field, figure: Figure, order: Order) -> str | None:
    """`figure` is as he stood before moving."""
    moved, haste = after.figures[figure.id], HASTE in order.extras
    if order.verb == THROW:
        if len(order.targets) > throwing.throws(figure):
            return "she has not been provoked" if figure.peaceful else "that is too many missiles"
        if not throwing.may_throw_after(after, figure, moved.at, haste=haste):
            return "a runner cannot throw"
        reasons = (throwing.why_not_throw(after, moved, after.piece(id)) for id in set(order.targets))
        return next(filter(None, reasons), None)
    if order.verb == HEAL:
        if figure.role is not Role.HEALER or math.dist(figure.at, moved.at) > reach(figure, haste=haste):
            return "only the healer heals, and not after a run"
        return healing.why_not_heal(after, moved, after.piece(order.targets[0]))
    if order.verb == DANCE and (
        figure.role is not Role.SHAMAN or moved.at != figure.at or after.contacts(moved)
    ):
        return "only the shaman dances, on the spot and clear of any fight"
    return None


def carry_out(play: Play, clan: int, given: Sequence[Order]) -> None:
    orders = _hasten(play, clan, [order for order in given if play.field.figures[order.figure].standing])
    moves = tuple(
        Move(order.figure, order.to, HASTE in order.extras, JUMP in order.extras)
        for order in orders
        if order.to is not None and order.to != play.field.figures[order.figure].at
    )
    _announce(play, clan, moves)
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
        shamans.spend(play, clan, f"fast feet for {band(play.field, hasty)}.")
        return orders
    # The umpire has toppled the shaman since the plan was made, so the band just runs.
    return [Order(order.figure, order.to) if order.figure in hasty else order for order in orders]


def _announce(play: Play, clan: int, moves: Sequence[Move]) -> None:
    field, noises = play.field, grunts(play.field, clan)
    if moves:
        text = f"{band(field, [move.figure for move in moves])} on the move. “{play.vary(noises.marching)}”"
    else:
        text = f"{clan_name(field, clan)} stays put. “{play.vary(noises.waiting)}”"
    play.tell(MARCH, text, side=clan)
