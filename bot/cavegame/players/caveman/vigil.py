"""Standing by wounded friends and over wounded enemies, which decides who counts as abandoned."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from cavegame.players.caveman.marshal import Marshal
from cavegame.players.caveman.temper import Temper
from cavegame.rules.caveman.pieces import Figure, Health
from cavegame.rules.geometry import MAN, Point

_CLOSENESS = 0.3
"""The share of a friend's safety that depends on leaving no room for an enemy to step in."""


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
        gap = math.dist(spot, self.figure.at) - 2 * MAN
        if not self.friend:
            return self.weight if gap < self.theirs else 0.0
        if gap > self.theirs:
            return 0.0
        return self.weight * (1 - _CLOSENESS * gap / (gap + 1))


class Vigil:
    def __init__(self, marshal: Marshal, temper: Temper) -> None:
        figures = marshal.start.figures
        adults = [figure for figure in figures if figure.standing and figure.adult]
        self._casualties = []
        for figure in figures:
            friend = figure.clan == marshal.clan
            weight = temper.care if friend else temper.spite
            if weight and figure.health is Health.WOUNDED and figure.adult:
                others = (o for o in adults if (o.clan != figure.clan if friend else o.clan == figure.clan))
                gap = min((math.dist(figure.at, other.at) - 2 * MAN for other in others), default=math.inf)
                if friend or gap <= figure.hand:
                    self._casualties.append(_Casualty(figure, friend, weight, min(gap, figure.hand)))
        for figure in adults:
            if figure.clan == marshal.clan and figure not in marshal.figures:
                self.stand(figure, figure.at)

    def stand(self, figure: Figure, spot: Point) -> None:
        for casualty in self._casualties if figure.adult else ():
            casualty.watch = max(casualty.watch, casualty.watched_from(spot))

    def unwatched(self, figure: Figure, reach: float) -> list[Figure]:
        """The wounded by whom he could do some good."""
        return [casualty.figure for casualty in self._within(figure, reach)]

    def scorer(self, figure: Figure, reach: float) -> Callable[[Point], float]:
        near = self._within(figure, reach)
        if not near:
            return lambda spot: 0.0
        return lambda spot: sum([max(0.0, each.watched_from(spot) - each.watch) for each in near])

    def _within(self, figure: Figure, reach: float) -> list[_Casualty]:
        return [
            each
            for each in self._casualties
            if figure.adult
            and each.watch < each.weight * (1 - _CLOSENESS / 2)
            and math.dist(figure.at, each.figure.at) - 2 * MAN - reach <= each.theirs
        ]
