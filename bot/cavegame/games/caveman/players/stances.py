"""Whole plans: the ready one, and one for each stance."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from cavegame.games.caveman.players.odds import kill_chance
from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.tactics import write
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.orders import THROW
from cavegame.games.caveman.rules.pieces import Figure
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.games.caveman.rules.throwing import throw_range, throws
from cavegame.games.caveman.rules.view import View
from cavegame.rules.geometry import CONTACT, gap
from cavegame.rules.prompts import Plan

Stance = Callable[[View, int], Plan]

_NO_BOUTS = -3.0
_SURE_KILL = 0.85
"""The chance of a kill for which hunters will close with a beast while they still have missiles."""
_WAR = Weights(zeal=0.22, caution=0.55, care=0.8, spite=1.4, ground=0.3, huddle=0.35, dancing=1.0)
"""A war is lost by abandoning the wounded, so the clan keeps together and cuts the enemy's off from help."""
_LAST_WORD = replace(_WAR, zeal=0.35, care=0.6, press=0.4)
"""For a round's last turn. Losses are counted straight after it, before anyone can reach a fallen foe."""
_KEPT = 2
"""How many totems a clan at war will not spend on haste."""
_WORTH_HASTE = 4
"""How many more throws a totem must bring into range."""


def sensible(view: View, seat: int) -> Plan:
    builder = PlanBuilder(view, seat)
    return _hunt(view, seat, builder, replace(_ready(view, builder), haste=haste_pays(builder)), _SURE_KILL)


def without_magic(view: View, seat: int) -> Plan:
    """The ready plan, with no dance and no haste."""
    builder = PlanBuilder(view, seat)
    return _hunt(view, seat, builder, replace(_ready(view, builder), dancing=0), _SURE_KILL, may_hasten=False)


def _ready(view: View, builder: PlanBuilder) -> Weights:
    if builder.prey:
        return Weights()
    return _LAST_WORD if view.order[-1] == builder.clan else _WAR


def charge(view: View, seat: int) -> Plan:
    builder = PlanBuilder(view, seat)
    weights = Weights(zeal=3, caution=0, pull=0.1, ground=0, mob=bool(builder.prey))
    if builder.prey and builder.prey.species.big:
        return _hunt(view, seat, builder, replace(weights, mob=False), sure=0.5)
    return write(builder, replace(weights, aim=0.2))


def throw(view: View, seat: int) -> Plan:
    return write(PlanBuilder(view, seat), Weights(zeal=_NO_BOUTS, caution=0.1, pull=0.05, ground=0))


def hold(view: View, seat: int) -> Plan:
    return write(PlanBuilder(view, seat), Weights(rooted=True, caution=0, pull=0, ground=0, aim=0))


def fall_back(view: View, seat: int) -> Plan:
    return write(PlanBuilder(view, seat), Weights(zeal=_NO_BOUTS, pull=-0.15, ground=0, care=2))


def take_objective(view: View, seat: int) -> Plan:
    return write(PlanBuilder(view, seat), Weights(zeal=0, pull=0, ground=2))


def _hunt(
    view: View, seat: int, builder: PlanBuilder, weights: Weights, sure: float, *, may_hasten: bool = True
) -> Plan:
    """Throw at the quarry, if there is one, until all can rush it and finish it or nothing else is left."""
    prey, hunters = builder.prey, [figure for figure in builder.figures if not figure.peaceful]
    if prey is None:
        return write(builder, weights)
    few = len(hunters) // 4
    if sum(throws(hunter) > 0 for hunter in hunters) <= few:
        # Empty-handed hunters who kept a safe distance would keep it until nightfall.
        weights = replace(weights, caution=0)
    plan = write(builder, weights)
    near = sum(gap(f.base, prey.base) < reach(f, run=True) + CONTACT for f in hunters)
    if not near:
        return plan
    mob = PlanBuilder(view, seat)
    rush = write(mob, replace(weights, mob=True, zeal=0, haste=may_hasten))
    by_throwing = kill_chance(builder.field, plan.orders, prey, builder.clan)
    by_rushing = kill_chance(mob.field, rush.orders, prey, mob.clan)
    spent = sum(order.verb == THROW for order in plan.orders) <= few and 2 * near >= len(hunters)
    now_or_never = spent or view.round == view.field.rounds
    if now_or_never and not by_throwing:
        return rush
    return rush if by_rushing > by_throwing + 0.1 and (now_or_never or by_rushing >= sure) else plan


def haste_pays(builder: PlanBuilder) -> bool:
    """Whether enough throws come into range to be worth a totem."""
    if not builder.prey and builder.start.clans[builder.clan].totems <= _KEPT:
        return False
    marks = [builder.prey] if builder.prey else [foe for foe in builder.foes if isinstance(foe, Figure)]
    gained = 0
    for figure in builder.figures:
        if throws(figure) and shaman_for(builder.start, figure):
            away = min((gap(figure.base, foe.base) for foe in marks), default=math.inf)
            gained += throws(figure) * (0 < away - reach(figure) - throw_range(figure) < figure.measure(SPAN))
    return gained >= _WORTH_HASTE
