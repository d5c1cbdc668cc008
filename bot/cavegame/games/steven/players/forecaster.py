"""What the order panel foretells in Steven's Rules. It rolls no dice."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec.structs import replace

from cavegame.games.steven.narration.outlook import Outlook, in_brief, in_full
from cavegame.games.steven.narration.plans import essentials
from cavegame.games.steven.players.stances import plan_for, sensible
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.ending import last_round
from cavegame.games.steven.rules.fighting import fights, loss, odds, twos
from cavegame.games.steven.rules.orders import after_moves, with_friends
from cavegame.games.steven.rules.shooting import SHOOT, chance, targets
from cavegame.players.forecaster import Foretold, Posture, likeliest
from cavegame.rules.prompts import Order, Plan

Falls = tuple[dict[int, float], dict[int, float]]
"""For each side, the chance that each man falls."""


class StevensForecaster:
    bold: tuple[str, ...] = ("charge", "throw")
    careful: tuple[str, ...] = ("cover", "back", "hold")

    def postures(self, view: Battlefield, seat: int, plan: Plan) -> list[Posture]:
        after = after_moves(view, plan)
        deeds = {order.figure: SHOOT for order in plan.orders if order.targets}
        return [
            Posture(man.at, "fight" if after.touching(man) else deeds.get(man.id, ""))
            for man in after.men_of(seat)
        ]

    def foretell(self, view: Battlefield, seat: int, plan: Plan, now: Battlefield) -> Foretold:
        likely = outlook(view, seat, plan, now)
        return Foretold(in_full(likely), in_brief(likely))

    def essentials(self, view: Battlefield, seat: int, plan: Plan) -> list[str]:
        return essentials(view, seat, plan)


def outlook(view: Battlefield, seat: int, plan: Plan, now: Battlefield) -> Outlook:
    """The enemy's answer is the ready plan that he would be offered, once the likeliest have fallen."""
    side, whole = view.men_of(seat)[0].side, with_friends(view, plan)
    moved = after_moves(view, whole)
    falls, answer = _falls(moved, whole.orders), None
    left = moved.knock_over(moved.by_ids(id for each in falls for id in likeliest(each)))
    if side == now.first or now.round < last_round(now):
        # One commander's plan will do for a team's, and is much quicker to write.
        foes = [replace(man, seat=-1) for man in left.army(1 - side)]
        left, answer = replace(left.with_men(foes), side=1 - side, given=()), 0.0
        if foes and left.army(side):
            reply = plan_for(sensible, left, -1)
            answer = sum(_falls(after_moves(left, reply), reply.orders)[side].values())
    return Outlook(felled=sum(falls[1 - side].values()), cost=sum(falls[side].values()), answer=answer)


def _falls(table: Battlefield, orders: Iterable[Order]) -> Falls:
    """`table` is as it stands after the moves."""
    falls: Falls = defaultdict(float), defaultdict(float)
    for order in orders:
        shooter, unspent = table.men[order.figure], 1.0
        marks = targets(table, shooter) if order.verb == SHOOT else []
        # A man whose target has already fallen shoots at the next.
        for foe in sorted(marks, key=lambda foe: foe.id not in order.targets):
            down = falls[foe.side][foe.id]
            falls[foe.side][foe.id] += unspent * (1 - down) * chance(table, shooter, foe)
            unspent *= down
            if not unspent:
                break
    for melee in fights(table):
        many, one = twos(table.by_ids(melee.many))[0], [table.men[melee.one]]
        win, lose = odds(many, one)
        lost = loss(many, one)
        falls[one[0].side][melee.one] += win
        for man in lost.men[:1] if lost.pick_one else lost.men:
            falls[man.side][man.id] += lose
    return falls
