"""What a spot is worth to a figure, given the orders that his friends have so far."""

import math
from collections.abc import Callable

from cavegame.games.caveman.players.aiming import Aiming
from cavegame.games.caveman.players.odds import FELLED, blows, champion, edge, worth
from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.players.wounded import WoundedCare
from cavegame.games.caveman.rules.ground import in_cover
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece, Role
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.throwing import throw_range, throws
from cavegame.rules.geometry import CONTACT, MAN, Point
from cavegame.rules.prompts import Order

_TIMID = 4
"""How much more the shaman and the peaceful women mind danger."""
_TETHER = 9
"""How far they hang back from the middle of the clan, which keeps most of it in reach of a totem."""
_STRAYING = 0.05
"""The cost to them of each inch beyond that."""
_HOMING = 0.1
"""The share of the objective's worth that is lost with each inch short of it."""
_FISTS = 0.2
"""The harm expected of a foe with nothing to throw."""
_MOBBING = 3
_SWAGGER = 0.1
"""What a hero adds to the pull of each inch, when it leads to another hero."""


def timid(figure: Figure) -> bool:
    return figure.role is Role.SHAMAN or figure.peaceful


class SpotScoring:
    """A plan weighs some hundreds of spots, so this measures between middles and builds no bases."""

    def __init__(self, builder: PlanBuilder, weights: Weights) -> None:
        self._builder, self._weights, field = builder, weights, builder.start
        self._volley = Aiming(field, builder.foes, builder.prey)
        self.care = WoundedCare(builder, weights)
        self._clear_shot = field.house_rules.hit_chance / 100
        self._friends = [figure.id for figure in field.members(builder.clan) if figure.active]
        self._menaces = {foe.id: self._menace(foe) for foe in builder.foes}
        rivals: list[Piece] = [foe for foe in builder.foes if isinstance(foe, Figure)]
        self.sought = [builder.prey] if builder.prey else rivals
        """Those whom the clan is out to get."""
        self.prize: tuple[Point, float] | None = None
        """The objective's middle, and how far from it a figure's own may be."""
        if isinstance(field.objective, Hold):
            place = field.landmark(field.objective.place)
            self.prize = place.at, place.radius + field.objective.within + MAN
        for order in builder.orders.values():
            self._count(order)

    def give(self, order: Order) -> None:
        self._builder.give(order)
        self._count(order)

    def _count(self, order: Order) -> None:
        figure = self._builder.start.figures[order.figure]
        spot = order.to or figure.at
        self._volley.aim(spot, self._builder.marks(figure, order), throws(figure))
        self.care.stand(figure, spot)

    def scorer(self, figure: Figure, *, haste: bool) -> Callable[[Point], float]:
        builder, weights, dist = self._builder, self._weights, math.dist
        run, arm, shots = reach(figure, run=True, haste=haste), throw_range(figure), throws(figure)
        walk = run if builder.start.house_rules.run_and_throw else reach(figure, haste=haste)
        near = []
        for foe in builder.foes:
            span, (limit, harm) = foe.base.radius + MAN, self._menaces[foe.id]
            if dist(figure.at, foe.at) - span - run <= max(arm, limit):
                near.append((foe, foe.at, span, limit, harm, builder.open_to(figure, foe)))
        near.sort(key=lambda each: -self._volley.worth[each[0].id])
        caution = _TIMID * Weights().caution if timid(figure) else weights.caution
        fear = caution * worth(figure) / len(self._friends)
        bearings, care = self._bearings(figure), self.care.scorer(figure, run)

        def score(spot: Point) -> float:
            touched, marks, danger, least, nearest = [], [], 0.0, math.inf, spot
            for foe, at, span, limit, harm, free in near:
                gap = dist(spot, at) - span
                if gap < least:
                    if gap < 0:
                        return -math.inf
                    least, nearest = gap, at
                if gap < CONTACT:
                    touched.append(foe)
                elif free and gap <= arm:
                    marks.append(foe)
                if gap <= limit:
                    danger += harm * (1.5 - gap / limit)
            value = bearings(spot) + care(spot)
            if touched:
                return value + self._fight(figure, touched) - fear * danger
            if marks and shots and dist(figure.at, spot) <= walk:
                value += weights.aim * shots * self._volley.best(spot, marks)[0]
            if danger and fear and in_cover(builder.start, nearest, spot):
                danger /= 2
            return value - fear * danger

        return score

    def _menace(self, foe: Piece) -> tuple[float, float]:
        """From how far a foe can strike in its next turn, and how hard."""
        if isinstance(foe, Beast):
            return foe.species.rush + CONTACT, (1 + foe.species.big) * (2.0 if foe.hostile else 0.5)
        if throws(foe):
            return reach(foe) + throw_range(foe) + self._weights.wariness, throws(foe) * self._clear_shot
        return reach(foe, run=True) + CONTACT, 0.0 if foe.peaceful else _FISTS

    def _bearings(self, figure: Figure) -> Callable[[Point], float]:
        """The draw of the objective, and of the enemy or, for the timid, of the clan."""
        weights, field, dist = self._weights, self._builder.field, math.dist
        goal: tuple[float, float] = figure.at
        pull = slack = 0.0
        if timid(figure) and (others := [field.figures[id].at for id in self._friends if id != figure.id]):
            goal = sum(at.x for at in others) / len(others), sum(at.y for at in others) / len(others)
            pull, slack = _STRAYING, _TETHER if weights.pull >= 0 else MAN
        elif foes := self.sought if weights.pull >= 0 else self._builder.foes:
            foe = min(foes, key=lambda foe: (not self._glory(figure, foe), dist(figure.at, foe.at)))
            keep_off = throw_range(figure) - 1 if throws(figure) and weights.aim and weights.pull > 0 else 2
            goal, pull, slack = foe.at, weights.pull, foe.base.radius + MAN + keep_off
            if self._glory(figure, foe) and pull > 0:
                pull += _SWAGGER
        middle, radius = self.prize or (figure.at, SPAN)
        ground = weights.ground if self.prize and figure.adult else 0.0

        def bearings(spot: Point) -> float:
            short = dist(spot, middle) - radius
            held = ground if short <= 0 else -ground * _HOMING * short
            return held - pull * max(0.0, dist(spot, goal) - slack)

        return bearings

    def _fight(self, figure: Figure, touched: list[Piece]) -> float:
        builder, weights = self._builder, self._weights
        if timid(figure):
            return -_TIMID * worth(figure)
        rivals = [foe for foe in touched if isinstance(foe, Figure)]
        if len(rivals) < len(touched):
            landed = blows(figure)
            mobbing = weights.mob and landed[-1] > 0 and any(foe in self.sought for foe in touched)
            return _MOBBING if mobbing else -2 * worth(figure) * (1 - landed[-1])
        gangs = {foe.id: builder.touching[foe.id].intersection(self._friends) - {figure.id} for foe in rivals}
        if alone := [foe for foe in rivals if not gangs[foe.id]]:
            gain = min(edge(figure, foe, 0 if len(alone) > 1 else None) for foe in alone) + weights.zeal
            # Friends who meant to throw at him must look for someone else.
            gain -= sum(worth(foe) - self._volley.worth[foe.id] for foe in alone) / 2
        else:
            gain = max(self._help(figure, foe, gangs[foe.id]) for foe in rivals)
        gain += max(self._glory(figure, foe) for foe in rivals)
        braced = sum(foe.missiles > 0 and not builder.touching[foe.id] for foe in rivals)
        arrives = (1 - FELLED * self._clear_shot) ** braced
        return arrives * gain - (1 - arrives) * worth(figure)

    def _glory(self, figure: Figure, foe: Piece) -> float:
        heroes = isinstance(foe, Figure) and figure.role is foe.role is Role.HERO
        return self._weights.glory if heroes and not throws(figure) else 0.0

    def _help(self, figure: Figure, foe: Figure, there: set[int]) -> float:
        """What he adds to a bout that friends have begun. A third man adds nothing but a better champion."""
        gang = [self._builder.field.figures[id] for id in sorted(there)]
        before = edge(champion(gang, foe), foe, 1 if len(gang) > 1 else None)
        return edge(champion([*gang, figure], foe), foe, 1) - before + self._weights.zeal / len(gang) ** 2
