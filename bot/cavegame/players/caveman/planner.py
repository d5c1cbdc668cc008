"""The order panel for the caveman game."""

from msgspec.structs import replace

from cavegame.players.planner import Band, Verb
from cavegame.rules.caveman import movement, throwing
from cavegame.rules.caveman.field import Field
from cavegame.rules.caveman.orders import THROW
from cavegame.rules.caveman.pieces import Figure, Role
from cavegame.rules.caveman.view import View
from cavegame.rules.geometry import Point, gap, square_name
from cavegame.rules.prompts import Option, Order, Plan, Refusal

_STANCES = (Option("charge", "Charge", "⚔️"), Option("throw", "Throw", "🪨"), Option("hold", "Hold", "🛑"))
_VERBS = (Verb(Option("walk", "Walk to", "👣"), spot_target=True), Verb(Option("stay", "Stay", "🛑")))


class CavemanPlanner:
    def stances(self, view: View, seat: int) -> tuple[Option, ...]:
        return _STANCES

    def plan(self, view: View, seat: int, stance: str | None = None) -> Plan:
        field = view.field
        for figure in field.orderable(seat):
            foe = min(field.foes(figure), key=lambda foe: gap(foe.base, figure.base), default=None)
            if foe is None or stance == "hold" or field.contacts(figure):
                continue
            bold = stance != "throw" and figure.role in (Role.HERO, Role.LUG)
            spots = (
                movement.contact_spots(field, figure, foe, movement.reach(figure, run=True)) if bold else []
            )
            walk = movement.clear_spots(field, figure, foe.at, movement.reach(figure))
            field = field.put(replace(figure, at=spots[0] if spots else next(walk, figure.at)))
        return _orders(view.field, field, seat)

    def bands(self, view: View, seat: int, plan: Plan) -> tuple[Band, ...]:
        figures = view.field.orderable(seat)
        return (
            Band(Option("all", "Everyone", "🚩"), tuple(figure.id for figure in figures)),
            *(Band(Option(str(each.id), view.field.name(each.id)), (each.id,)) for each in figures),
        )

    def verbs(self, view: View, seat: int, plan: Plan, figures: tuple[int, ...]) -> tuple[Verb, ...]:
        return _VERBS

    def targets(
        self, view: View, seat: int, plan: Plan, figures: tuple[int, ...], verb: str
    ) -> tuple[Option, ...]:
        return ()

    def amend(
        self,
        view: View,
        seat: int,
        plan: Plan,
        figures: tuple[int, ...],
        verb: str,
        target: str | Point | None,
    ) -> Plan:
        field, goals = view.field, {order.figure: order.to for order in plan.orders}
        if verb != "stay" and not isinstance(target, Point):
            raise Refusal("Pick a spot to walk to.")
        goals |= dict.fromkeys(figures, target if isinstance(target, Point) else None)
        for figure in field.orderable(seat):
            if goal := goals.get(figure.id):
                walk = movement.clear_spots(field, figure, goal, movement.reach(figure))
                field = field.put(replace(figure, at=next(walk, figure.at)))
        return _orders(view.field, field, seat)

    def describe(self, view: View, seat: int, plan: Plan) -> list[str]:
        moves = [
            f"{view.field.name(each.figure)} to {square_name(each.to)}" for each in plan.orders if each.to
        ]
        return [", ".join(moves) or "Everyone stays put."]


def _orders(before: Field, after: Field, seat: int) -> Plan:
    return Plan(tuple(_order(after, figure) for figure in before.orderable(seat)))


def _order(after: Field, figure: Figure) -> Order:
    moved = after.figures[figure.id]
    to = None if moved.at == figure.at else moved.at
    able = throwing.throws(figure) and throwing.may_throw_after(after, figure, moved.at)
    if able and (targets := throwing.targets(after, moved)):
        return Order(figure.id, to, THROW, (targets[0].id,) * throwing.throws(figure))
    return Order(figure.id, to)
