"""What the order panel foretells in Steven's Rules. It rolls no dice."""

import math
from collections import defaultdict
from collections.abc import Iterable

from cavegame.games.steven.narration.outlook import Outlook, in_brief, in_full
from cavegame.games.steven.narration.plans import essentials
from cavegame.games.steven.rules.battlefield import SHORT_STICK, Battlefield
from cavegame.games.steven.rules.ending import last_round
from cavegame.games.steven.rules.fighting import fights, loss, odds, twos
from cavegame.games.steven.rules.orders import after_moves, with_friends
from cavegame.games.steven.rules.shooting import SHOOT, chance
from cavegame.players.forecaster import Foretold, Posture, likeliest
from cavegame.rules.geometry import CONTACT, Point, gap
from cavegame.rules.prompts import Order, Plan

Falls = tuple[dict[int, float], dict[int, float]]
"""For each side, the chance that each man falls."""
_CLEAR = 2
"""Inches short of an enemy at which a man stops, if he means to shoot."""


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
    """The enemy answers once the likeliest to fall have fallen."""
    side, whole = view.men_of(seat)[0].side, with_friends(view, plan)
    moved = after_moves(view, whole)
    falls, answer = _falls(moved, whole.orders), None
    left = moved.knock_over(moved.by_ids(id for each in falls for id in likeliest(each)))
    if side == now.first or now.round < last_round(now):
        reply = _reply(left, 1 - side)
        answer = sum(_falls(after_moves(left, reply), reply.orders)[side].values())
    return Outlook(felled=sum(falls[1 - side].values()), cost=sum(falls[side].values()), answer=answer)


def _reply(table: Battlefield, side: int) -> Plan:
    """A rough guess, as a real plan takes too long: riders charge footmen, and the rest walk up and shoot."""
    orders, charged = [], set()
    for man in table.army(side):
        foes = table.foes(man)
        if not foes or table.touching(man):
            continue
        near = (foe for foe in foes if gap(man.base, foe.base) < man.stick + CONTACT)
        prey = next((foe for foe in near if man.horse and not foe.horse and foe.id not in charged), None)
        goal = prey or foes[0]
        step = gap(man.base, goal.base)
        if prey:
            charged.add(prey.id)
        else:
            step = max(0, min(SHORT_STICK, step - _CLEAR))
        share = step / math.dist(man.at, goal.at)
        x, y = (round(start + (end - start) * share) for start, end in zip(man.at, goal.at, strict=True))
        orders.append(Order(man.id, Point(x, y), "" if prey else SHOOT))
    return Plan(tuple(orders))


def _falls(table: Battlefield, orders: Iterable[Order]) -> Falls:
    """`table` is as it stands after the moves."""
    falls: Falls = defaultdict(float), defaultdict(float)
    melees = fights(table)
    busy = {id for melee in melees for id in (melee.one, *melee.many)}
    for order in (order for order in orders if order.verb == SHOOT and order.figure not in busy):
        shooter, unspent = table.men[order.figure], 1.0
        marks = [foe for foe in table.army(1 - shooter.side) if foe.id not in busy]
        marks.sort(key=lambda foe: (foe.id not in order.targets, math.dist(foe.at, shooter.at)))
        # A man whose target has already fallen shoots at the next.
        for foe in marks:
            if unspent and (hit := chance(table, shooter, foe)):
                down = falls[foe.side][foe.id]
                falls[foe.side][foe.id] += unspent * (1 - down) * hit
                unspent *= down
    for melee in melees:
        many, one = twos(table.by_ids(melee.many))[0], [table.men[melee.one]]
        win, lose = odds(many, one)
        lost = loss(many, one)
        falls[one[0].side][melee.one] += win
        for man in lost.men[:1] if lost.pick_one else lost.men:
            falls[man.side][man.id] += lose
    return falls
