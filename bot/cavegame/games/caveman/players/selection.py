"""Some figures picked out of a plan, and what they can be told to do."""

import math
from collections.abc import Iterator

from cavegame.games.caveman.players.jobs import Job, Target, Task
from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.rules.orders import HASTE
from cavegame.games.caveman.rules.pieces import Beast, Figure, Scenery
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.games.caveman.rules.view import View
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order, Plan


class Selection:
    def __init__(
        self, view: View, seat: int, plan: Plan, figures: tuple[int, ...], *, ahead: bool = False
    ) -> None:
        """They move after their friends and fit round them, or else `ahead`, and their friends make way."""
        self.builder = PlanBuilder(view, seat)
        self.figures = [figure for figure in self.builder.figures if figure.id in figures]
        self._planned = {order.figure: order for order in plan.orders}
        self.builder.keep(order for order in plan.orders if order.figure not in figures and not ahead)
        self.hasted = any(HASTE in order.extras for order in (*view.given, *plan.orders))
        """Whether the clan pays for haste already, so that more of it is free."""

    def first(self, job: Job, target: Target) -> Order | None:
        """The order of the nearest who could obey. He uses haste only if nobody could without it."""
        return next(self._orders(job, target, haste=False), None) or next(
            self._orders(job, target, haste=True), None
        )

    def obey(self, job: Job, target: Target) -> Plan | None:
        """The plan with a new order for all who can obey, if anyone can. The rest carry on as they were."""
        builder, given = self.builder, len(self.builder.orders)
        for order in self._orders(job, target, haste=False):
            builder.give(order)
        if self.hasted or len(builder.orders) == given:
            for order in self._orders(job, target, haste=True):
                builder.give(order)
        if len(builder.orders) == given:
            return None
        waiting = [order for order in self._planned.values() if order.figure not in builder.orders]
        for order in waiting:
            builder.give(builder.again(order))
        return builder.finish()

    def away(self, target: Target) -> float:
        return min(_away(figure, target) for figure in self.figures)

    def _orders(self, job: Job, target: Target, *, haste: bool) -> Iterator[Order]:
        """Those in front go first, which leaves their places free for those behind."""
        builder = self.builder
        for figure in sorted(self.figures, key=lambda figure: _away(figure, target)):
            if figure.id not in builder.orders and (not haste or shaman_for(builder.start, figure)):
                planned = self._planned.get(figure.id, Order(figure.id))
                if order := job(Task(builder, figure, planned, target, haste)):
                    yield order


def _away(figure: Figure, target: Target) -> float:
    if isinstance(target, Figure | Beast | Scenery):
        return math.dist(figure.at, target.at)
    return math.dist(figure.at, target) if isinstance(target, Point) else 0.0
