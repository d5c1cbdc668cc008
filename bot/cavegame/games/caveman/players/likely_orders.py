"""A rough guess at a rival's orders. A real plan would take twenty times as long, for much the same falls."""

import math
from collections import Counter

from cavegame.games.caveman.players.odds import hit
from cavegame.games.caveman.players.spot_scoring import timid
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.movement import along, reach
from cavegame.games.caveman.rules.orders import HASTE, THROW
from cavegame.games.caveman.rules.pieces import Figure, Health
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.games.caveman.rules.throwing import throw_range, throws
from cavegame.rules.geometry import CONTACT, MAN, Point
from cavegame.rules.prompts import Order

_TOUCH = 2 * MAN + CONTACT
_WORTH_HASTE = 4
"""How many more throws a totem must bring into range. The last totem is kept to save a life."""
_GANG = 2
_CROWDING = 1.0
"""Inches of his pace that a figure loses in going round others."""


def likely_orders(field: Field, clan: int) -> list[Order]:
    """Each throws if he can get in range, charges if he can get there, and otherwise comes on."""
    foes = [figure for figure in field.figures if figure.active and figure.clan != clan]
    own = [figure for figure in field.members(clan) if figure.active]
    if not foes:
        return []
    near = {f.id: sorted((math.dist(f.at, foe.at), foe.id) for foe in foes) for f in own}
    gangs = Counter(id for gaps in near.values() for far, id in gaps if far < _TOUCH)
    free = sorted((f for f in own if near[f.id][0][0] >= _TOUCH), key=lambda f: near[f.id][0])
    gained = sum(throws(f) for f in free if 0 < near[f.id][0][0] - _range(f) < SPAN and shaman_for(field, f))
    extras = (HASTE,) if gained >= _WORTH_HASTE and field.clans[clan].totems > 1 else ()
    aimed, orders = Counter[int](), []
    nurses = _nurses(field, clan, free)
    for figure in free:
        gaps, extra = near[figure.id], SPAN if extras else 0
        run = reach(figure, run=True) + extra
        marks = [id for far, id in gaps if far <= _range(figure) + extra - _CROWDING and not gangs[id]]
        within = [id for far, id in gaps if far < run + _TOUCH - _CROWDING and gangs[id] < _GANG]
        within = [id for id in within if not aimed[id]]
        if throws(figure) and marks and not (timid(figure) and gaps[0][0] > throw_range(figure) + 2 * MAN):
            targets = []
            for _ in range(throws(figure)):
                targets.append(
                    min(marks, key=lambda id: aimed[id] - hit(field, figure.at, field.figures[id].at))
                )
                aimed[targets[-1]] += 1
            mark = field.figures[targets[0]].at
            step = max(0, math.dist(figure.at, mark) - throw_range(figure) - MAN)
            orders.append(Order(figure.id, _towards(figure, mark, step), THROW, tuple(targets), extras))
        elif timid(figure) or figure.id in nurses:
            continue
        elif within:
            foe = field.figures[max(within, key=lambda id: gangs[id])]
            gangs[foe.id] += 1
            orders.append(Order(figure.id, _towards(figure, foe.at, math.dist(figure.at, foe.at) - 2 * MAN)))
        else:
            goal = field.figures[gaps[0][1]].at
            if isinstance(field.objective, Hold):
                goal = field.landmark(field.objective.place).at
            step = min(run - _CROWDING, math.dist(figure.at, goal), gaps[0][0] - _TOUCH - 1)
            orders.append(Order(figure.id, _towards(figure, goal, max(0, step))))
    return orders


def _nurses(field: Field, clan: int, free: list[Figure]) -> set[int]:
    """Those who stay by the wounded, who would otherwise count as lost."""
    nurses: set[int] = set()
    for hurt in field.members(clan):
        if hurt.adult and hurt.health is Health.WOUNDED:
            gaps = [(math.dist(f.at, hurt.at), f.id) for f in free if f.adult and f.id not in nurses]
            nurses.update(id for _, id in sorted(gaps)[:1])
    return nurses


def _range(figure: Figure) -> float:
    """Between middles, after a walk."""
    return reach(figure) + throw_range(figure) + 2 * MAN


def _towards(figure: Figure, goal: Point, step: float) -> Point:
    x, y = along(figure.at, goal, step)
    return Point(round(x), round(y))
