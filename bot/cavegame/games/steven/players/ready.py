"""The ready plan, which keeps out of the way of the ready plans that team-mates may be looking at."""

from collections.abc import Iterable

from msgspec.structs import replace

from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.players.stances import plan_for, sensible
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.orders import crowded
from cavegame.rules.prompts import Plan


def ready_plan(table: Battlefield, seat: int) -> Plan:
    """A seat's share of one plan for its army. It goes round any orders that have been given instead."""
    team = sorted({man.seat for man in table.army(table.men_of(seat)[0].side)})
    done = {table.men[order.figure].seat for order in table.given}
    choosing = [mate for mate in team if mate not in done]
    if choosing == [seat]:
        return plan_for(sensible, table, seat)
    shares: dict[int, Plan] = {}
    for mate in team:
        shares[mate] = plan_for(sensible, _expecting(replace(table, given=()), shares.values()), mate)

    def seen_by(mate: int) -> Battlefield:
        return _expecting(table, (shares[other] for other in choosing if other != mate))

    for mate in choosing:
        if crowded(table, shares[mate]):
            shares[mate] = plan_for(sensible, seen_by(mate), mate)
    # A later share may have started a fight with a man whom this one meant to shoot.
    builder = PlanBuilder(seen_by(seat), seat)
    builder.keep(shares[seat].orders)
    return builder.finish()


def _expecting(table: Battlefield, plans: Iterable[Plan]) -> Battlefield:
    return replace(table, given=(*table.given, *(order for plan in plans for order in plan.orders)))
