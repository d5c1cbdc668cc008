"""The hard player: it writes the plan again and again, and keeps each change that improves the forecast."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from cavegame.games.caveman.players import stances
from cavegame.games.caveman.players.forecast import Forecast, Luck
from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.tactics import write
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.rules.orders import CHANT, THROW
from cavegame.games.caveman.rules.view import View
from cavegame.rules.prompts import Order, Plan

_CUNNING = Weights(zeal=-0.1, care=1.0, spite=1.2, press=0.35, huddle=0.25, healing=0.1, wariness=5)
_DRAFTS, _REVISIONS, _AIMS = 8, 40, 60
"""All the work of a turn: whole plans, new orders for a few figures, and new targets for one."""
_REVISED = 2
"""How many figures a revision takes."""
_SECOND_THOUGHTS = 0.3
"""How often a draft reverses the choice of haste."""
_FEW_TARGETS = 4
"""With fewer than this in a plan, the fight has not begun and there is nothing to forecast."""


class _Search:
    def __init__(self, view: View, seat: int, whim: Random) -> None:
        self._view, self._seat, self._whim, self._luck = view, seat, whim, Luck(whim)
        marshal = self._keeping(())
        self._clan = marshal.clan
        self._temper = replace(_CUNNING, haste=stances.haste_pays(marshal))
        self.best = write(marshal, self._temper)
        self._worth = Forecast(view, self._clan, self.best, self._luck).worth()

    def draft(self) -> None:
        haste = self._temper.haste != (self._whim.random() < _SECOND_THOUGHTS)
        temper = replace(_varied(self._temper, self._whim, 0.5), haste=haste)
        if self._improved(write(self._keeping(()), temper)):
            self._temper = temper

    def revise(self) -> None:
        orders = self.best.orders
        dropped = self._whim.sample(orders, min(_REVISED, len(orders)))
        # Whether the healer chants depends on the whole plan, so that is settled afresh.
        marshal = self._keeping(
            replace(order, extras=tuple(extra for extra in order.extras if extra != CHANT))
            for order in orders
            if order not in dropped
        )
        self._improved(write(marshal, _varied(self._temper, self._whim, 1)))

    def aim(self) -> None:
        orders = self.best.orders
        if throwing := [order for order in orders if order.verb == THROW]:
            old, marshal = self._whim.choice(throwing), self._keeping(orders)
            mark = self._whim.choice(marshal.marks(marshal.start.figures[old.figure], old))
            new = replace(old, targets=(*old.targets[1:], mark.id))
            self._improved(Plan(tuple(new if order is old else order for order in orders)))

    def _keeping(self, orders: Iterable[Order]) -> PlanBuilder:
        marshal = PlanBuilder(self._view.field, self._seat)
        marshal.keep(orders)
        return marshal

    def _improved(self, plan: Plan) -> bool:
        if plan == self.best:
            return False
        worth = Forecast(self._view, self._clan, plan, self._luck).worth()
        if better := worth > self._worth:
            self.best, self._worth = plan, worth
        return better


def best_plan(view: View, seat: int, whim: Random) -> Plan:
    if PlanBuilder(view.field, seat).prey:
        return stances.sensible(view, seat)
    search = _Search(view, seat, whim)
    if sum(len(order.targets) for order in search.best.orders) >= _FEW_TARGETS:
        for step, times in ((search.draft, _DRAFTS), (search.revise, _REVISIONS), (search.aim, _AIMS)):
            for _ in range(times):
                step()
    return search.best


def _varied(temper: Weights, whim: Random, spread: float) -> Weights:
    def scaled(weight: float) -> float:
        return weight * whim.lognormvariate(0, spread)

    return replace(
        temper,
        zeal=temper.zeal + whim.gauss(0, 0.6 * spread),
        aim=scaled(temper.aim),
        caution=scaled(temper.caution),
        ground=scaled(temper.ground),
        care=scaled(temper.care),
        spite=scaled(temper.spite),
        press=scaled(temper.press),
        huddle=scaled(temper.huddle),
    )
