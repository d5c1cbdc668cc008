"""The hard player: it writes the plan again and again, and keeps each change that improves the forecast."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from cavegame.games.caveman.players import stances
from cavegame.games.caveman.players.forecast import Forecast, Futures
from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.tactics import write
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.rules.movement import may_trip, reach
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, THROW
from cavegame.games.caveman.rules.pieces import Figure
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.games.caveman.rules.throwing import throw_range
from cavegame.games.caveman.rules.view import View
from cavegame.players.tabletop import ring
from cavegame.rules.geometry import MAN, Point, within
from cavegame.rules.prompts import Order, Plan

_CUNNING = Weights(
    zeal=0.25,
    caution=0.55,
    care=0.8,
    spite=1.2,
    press=0.35,
    huddle=0.35,
    healing=0.4,
    dancing=1.0,
    wariness=5,
)
_DRAFTS, _REVISIONS, _STEPS, _AIMS = 6, 40, 3, 4
"""A turn's work: whole plans, new orders for a few figures, steps after each, and targets for each throw."""
_STEP = 2
"""The most inches, each way, by which a step shifts a figure's spot."""
_MOST_AIMS = 60
_REVISED = 2
"""How many figures a revision takes."""
_FEW = 3
_SECOND_THOUGHTS = 0.3
"""How often a draft reverses the choice of haste."""


class _Search:
    def __init__(self, view: View, seat: int, whim: Random) -> None:
        self._view, self._seat, self._whim, self._luck = view, seat, whim, Futures(whim)
        builder = self._keeping(())
        self._clan = builder.clan
        self._weights = replace(_CUNNING, haste=stances.haste_pays(builder))
        self.best = write(builder, self._weights)
        self._worth = Forecast(view, self._clan, self.best, self._luck).worth()

    def draft(self) -> None:
        haste = self._weights.haste != (self._whim.random() < _SECOND_THOUGHTS)
        weights = replace(_varied(self._weights, self._whim, 0.5), haste=haste)
        if self._improved(write(self._keeping(()), weights)):
            self._weights = weights

    def revise(self) -> None:
        orders = self.best.orders
        dropped = self._whim.sample(orders, min(_REVISED, len(orders)))
        # Whether the healer chants depends on the whole plan, so that is settled afresh.
        builder = self._keeping(
            replace(order, extras=tuple(extra for extra in order.extras if extra != CHANT))
            for order in orders
            if order not in dropped
        )
        self._improved(write(builder, _varied(self._weights, self._whim, 1)))

    def step(self) -> None:
        """Try one figure an inch or two off, or beside somebody, since an inch decides who is abandoned."""
        orders, whim = self.best.orders, self._whim
        old = whim.choice(orders)
        if old.verb in (DANCE, HEAL) or CHANT in old.extras:
            return
        builder = self._keeping(order for order in orders if order is not old)
        figure, haste = builder.start.figures[old.figure], HASTE in old.extras
        x, y = old.to or figure.at
        spots = [Point(x + dx, y + dy) for dx in range(-_STEP, _STEP + 1) for dy in range(-_STEP, _STEP + 1)]
        far = reach(figure, run=True, haste=haste)
        near = [f for f in builder.field.figures if f.present and within(figure.base, f.base, far)]
        if whim.random() < 0.5:
            spots = list(ring(whim.choice(near).base, MAN))
        for spot in whim.sample(spots, len(spots)):
            move = builder.move(figure, spot, haste=haste)
            if move and not (builder.spoils(spot) or may_trip(builder.field, figure, spot, haste=haste)):
                builder.give(move)
                self._improved(builder.finish())
                return

    def aim(self) -> None:
        orders = self.best.orders
        if throwing := [order for order in orders if order.verb == THROW]:
            old, builder = self._whim.choice(throwing), self._keeping(orders)
            mark = self._whim.choice(builder.marks(builder.start.figures[old.figure], old))
            new = replace(old, targets=(*old.targets[1:], mark.id))
            self._improved(Plan(tuple(new if order is old else order for order in orders)))

    def _keeping(self, orders: Iterable[Order]) -> PlanBuilder:
        builder = PlanBuilder(self._view, self._seat)
        builder.keep(orders)
        return builder

    def _improved(self, plan: Plan) -> bool:
        if plan == self.best:
            return False
        worth = Forecast(self._view, self._clan, plan, self._luck).worth()
        if better := worth > self._worth:
            self.best, self._worth = plan, worth
        return better


def best_plan(view: View, seat: int, whim: Random) -> Plan:
    if PlanBuilder(view, seat).prey:
        return stances.sensible(view, seat)
    search = _Search(view, seat, whim)
    if _joined(view, seat):
        for _ in range(_DRAFTS):
            search.draft()
        for _ in range(_REVISIONS):
            search.revise()
            for _ in range(_STEPS):
                search.step()
        thrown = sum(len(order.targets) for order in search.best.orders if order.verb == THROW)
        for _ in range(min(_MOST_AIMS, _AIMS * thrown)):
            search.aim()
    return search.best


def _joined(view: View, seat: int) -> bool:
    """Whether several can throw or charge in this turn. Until then there is nothing to forecast."""
    builder = PlanBuilder(view, seat)

    def can_strike(figure: Figure) -> bool:
        limit = reach(figure, haste=shaman_for(view.field, figure) is not None) + throw_range(figure)
        return any(within(figure.base, foe.base, limit) for foe in builder.foes)

    return sum(map(can_strike, builder.figures)) >= min(_FEW, len(builder.figures))


def _varied(weights: Weights, whim: Random, spread: float) -> Weights:
    def scaled(weight: float) -> float:
        return weight * whim.lognormvariate(0, spread)

    return replace(
        weights,
        zeal=weights.zeal + whim.gauss(0, 0.6 * spread),
        aim=scaled(weights.aim),
        caution=scaled(weights.caution),
        ground=scaled(weights.ground),
        care=scaled(weights.care),
        spite=scaled(weights.spite),
        press=scaled(weights.press),
        glory=whim.choice((0.0, _CUNNING.glory)),
        huddle=scaled(weights.huddle),
        dancing=scaled(weights.dancing),
    )
