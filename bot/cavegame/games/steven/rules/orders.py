"""Checking a seat's plan before anything is moved."""

from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.moving import check_move
from cavegame.games.steven.rules.refusals import BadAction, Fault
from cavegame.games.steven.rules.shooting import SHOOT, check_shot
from cavegame.rules.geometry import overlap
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.refusals import Illegal


def check_plan(table: Battlefield, seat: int, plan: Plan) -> None:
    """An order may have a spot, and the verb `SHOOT` with one target or, for the nearest, none."""
    free = {man.id for man in table.men_of(seat)}
    for order in plan.orders:
        if order.figure not in free:
            raise Illegal(BadAction(Fault.NOT_ONE_ORDER_EACH))
        free.remove(order.figure)
        _check_verb(table, order)
        man = table.men[order.figure]
        if order.to is not None and order.to != man.at:
            check_move(table, man, order.to)
            table = table.with_men([man.moved(order.to)])
    for order in plan.orders:
        for target in order.targets:
            check_shot(table, table.men[order.figure], table.men[target])


def after_moves(table: Battlefield, plan: Plan) -> Battlefield:
    """The table as it will be when a legal plan's men have moved, and before they shoot."""
    return table.with_men(table.men[order.figure].moved(order.to) for order in plan.orders if order.to)


def with_friends(table: Battlefield, plan: Plan) -> Plan:
    """A seat's plan, together with the orders that its team-mates have given."""
    return Plan((*table.given, *plan.orders))


def friends_arriving(table: Battlefield) -> list[Man]:
    """Team-mates' men who have been told to move, where they will stand."""
    return [table.men[order.figure].moved(order.to) for order in table.given if order.to]


def crowded(table: Battlefield, plan: Plan) -> list[Man]:
    """The men whom a plan sends to a spot that a team-mate has already chosen."""
    movers = [table.men[order.figure].moved(order.to) for order in plan.orders if order.to]
    return [
        man for man in movers if any(overlap(man.base, friend.base) for friend in friends_arriving(table))
    ]


def _check_verb(table: Battlefield, order: Order) -> None:
    if order.verb not in ("", SHOOT) or order.extras or (order.targets and not order.verb):
        raise Illegal(BadAction(Fault.NO_SUCH_ORDER))
    if len(order.targets) > 1:
        raise Illegal(BadAction(Fault.TWO_TARGETS))
    if not set(order.targets) <= {foe.id for foe in table.army(1 - table.side)}:
        raise Illegal(BadAction(Fault.NOT_AN_ENEMY))
