"""Standing by wounded friends and over wounded enemies, which decides who counts as abandoned."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.rules.pieces import Figure, Health
from cavegame.rules.geometry import MAN, Point

_CLOSENESS = 0.3
"""The share of a friend's safety that depends on leaving no room for an enemy to step in."""
_NEIGHBOURS = (0.6, 0.4)
"""How much it matters to be nearer to an enemy than his nearest friend is, and than the next nearest."""


@dataclass
class _Casualty:
    figure: Figure
    friend: bool
    weight: float
    theirs: float
    """The gap to the nearest standing adult of another clan, or for an enemy, of his own."""
    watch: float = 0.0
    """The worth of the best spot taken near him so far."""

    def watched_from(self, spot: Point) -> float:
        gap = max(0.0, math.dist(spot, self.figure.at) - 2 * MAN)
        if not self.friend:
            return self.weight if gap < self.theirs else 0.0
        if gap > self.theirs:
            return 0.0
        return self.weight * (1 - _CLOSENESS * gap / (gap + 1))


class WoundedCare:
    def __init__(self, builder: PlanBuilder, weights: Weights) -> None:
        figures = builder.start.figures
        adults = [figure for figure in figures if figure.standing and figure.adult]
        self._casualties = []
        for figure in figures:
            friend = figure.clan == builder.clan
            weight = weights.care if friend else weights.spite
            if weight and figure.health is Health.WOUNDED and figure.adult:
                others = (o for o in adults if (o.clan != figure.clan if friend else o.clan == figure.clan))
                gap = min((math.dist(figure.at, other.at) - 2 * MAN for other in others), default=math.inf)
                if friend or gap <= figure.hand:
                    self._casualties.append(_Casualty(figure, friend, weight, min(gap, figure.hand)))
        self._huddle = weights.huddle
        self._placed: list[Point] = []
        for foe in adults:
            if weights.press and foe.clan != builder.clan:
                kin = (other for other in adults if other.clan == foe.clan and other.id != foe.id)
                gaps = sorted(math.dist(foe.at, other.at) - 2 * MAN for other in kin)
                for gap, share in zip(gaps, _NEIGHBOURS, strict=False):
                    self._casualties.append(_Casualty(foe, False, weights.press * share, gap))
        for figure in adults:
            if figure.clan == builder.clan and figure not in builder.figures:
                self.stand(figure, figure.at)

    def stand(self, figure: Figure, spot: Point) -> None:
        if figure.adult:
            self._placed.append(spot)
            for casualty in self._casualties:
                casualty.watch = max(casualty.watch, casualty.watched_from(spot))

    def unwatched(self, figure: Figure, reach: float) -> list[Figure]:
        """The wounded by whom he could do some good."""
        return [casualty.figure for casualty in self._within(figure, reach)]

    def scorer(self, figure: Figure, reach: float) -> Callable[[Point], float]:
        near = self._within(figure, reach)
        friends = self.company(figure, reach)

        def score(spot: Point) -> float:
            value = sum([max(0.0, each.watched_from(spot) - each.watch) for each in near]) if near else 0.0
            if friends:
                value += self._huddle / max(1.0, min([math.dist(spot, at) for at in friends]) - 2 * MAN + 1)
            return value

        return score

    def company(self, figure: Figure, reach: float) -> list[Point]:
        """Where the friends will be with whom he could huddle."""
        wanted = self._placed if self._huddle and figure.adult else []
        return [at for at in wanted if math.dist(figure.at, at) <= reach + 2 * MAN]

    def _within(self, figure: Figure, reach: float) -> list[_Casualty]:
        return [
            each
            for each in self._casualties
            if figure.adult
            and each.watch < each.weight * (1 - _CLOSENESS / 2)
            and math.dist(figure.at, each.figure.at) - 2 * MAN - reach <= each.theirs
        ]
