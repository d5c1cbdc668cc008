"""Keeping what can be kept of a plan, after the table has changed under it."""

from collections.abc import Callable

from cavegame.rules.prompts import Order, Plan

_CUTS: tuple[Callable[[Order], Order], ...] = (
    lambda order: order,
    lambda order: Order(order.figure, order.to, order.verb, order.targets),
    lambda order: Order(order.figure, order.to, extras=order.extras),
    lambda order: Order(order.figure, order.to),
)
"""Ever less of an order."""


def salvage(plan: Plan, legal: Callable[[Plan], bool]) -> tuple[Plan, tuple[int, ...]]:
    """As much of a plan as is legal, and the figures whose orders were cut or dropped."""
    if legal(plan):
        return plan, ()
    kept: dict[int, Order] = {}
    for cut in _CUTS:
        # An order can depend on a later one, such as a throw on a friend's stepping out of the way.
        before = None
        while len(kept) != before:
            before = len(kept)
            for at, order in enumerate(plan.orders):
                if at not in kept and legal(_in_sequence(kept | {at: cut(order)})):
                    kept[at] = cut(order)
    lost = tuple(order.figure for at, order in enumerate(plan.orders) if kept.get(at) != order)
    return _in_sequence(kept), lost


def _in_sequence(orders: dict[int, Order]) -> Plan:
    return Plan(tuple(orders[at] for at in sorted(orders)))
