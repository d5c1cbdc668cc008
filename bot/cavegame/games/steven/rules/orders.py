"""Checking a seat's plan before anything is moved."""

from cavegame.games.steven.rules.moving import check_move
from cavegame.games.steven.rules.shooting import SHOOT, check_shot
from cavegame.games.steven.rules.table import Table
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.refusals import Refusal


def check_plan(table: Table, seat: int, plan: Plan) -> None:
    """An order may have a spot, and the verb `SHOOT` with one target or, for the nearest, none."""
    free = {man.id for man in table.men_of(seat)}
    for order in plan.orders:
        if order.figure not in free:
            raise Refusal("Pick your own men who are still standing, and give each just one job.")
        free.remove(order.figure)
        _check_words(table, order)
        man = table.men[order.figure]
        if order.to is not None and order.to != man.at:
            check_move(table, man, order.to)
            table = table.with_men([man.moved(order.to)])
    for order in plan.orders:
        for target in order.targets:
            check_shot(table, table.men[order.figure], table.men[target])


def after_moves(table: Table, plan: Plan) -> Table:
    """The table as it will be when a legal plan's men have moved, and before they shoot."""
    return table.with_men(table.men[order.figure].moved(order.to) for order in plan.orders if order.to)


def _check_words(table: Table, order: Order) -> None:
    if order.verb not in ("", SHOOT) or order.extras or (order.targets and not order.verb):
        raise Refusal("A man can move, and then he can shoot. That is all he knows how to do.")
    if len(order.targets) > 1:
        raise Refusal("Each man can shoot just once in a turn. Pick one enemy for him.")
    if not set(order.targets) <= {foe.id for foe in table.army(1 - table.side)}:
        raise Refusal("You can only shoot at an enemy who is still standing. Pick one of them.")
