"""Sharing out a turn's missiles, so that few are wasted on a man who is already down."""

import math
from collections.abc import Iterable, Sequence

from cavegame.games.caveman.players.odds import FELLED, hit, worth
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece
from cavegame.games.caveman.rules.scenario import Hunt
from cavegame.rules.geometry import Point

_MEAT = 1.5
"""The worth of a hit on the beast that a hunt is after."""
_PEST = 3
"""The worth of killing a beast that is only a danger."""
_INCHES_PER_HIT = 4
"""How much further the hunters will go for a beast that is one hit nearer to death."""


def quarry(field: Field, clan: int) -> Beast | None:
    """The one beast that a hunt should go for, since hits spread over a herd kill nothing."""
    hunters = [figure for figure in field.members(clan) if figure.active]
    if not isinstance(field.objective, Hunt) or not hunters:
        return None

    def trouble(beast: Beast) -> float:
        away = sum(math.dist(hunter.at, beast.at) for hunter in hunters) / len(hunters)
        return away + _INCHES_PER_HIT * (beast.species.hits - beast.hits)

    return min((beast for beast in field.natives if beast.standing), key=trouble, default=None)


class Aiming:
    """Knows what one more hit on each foe is worth, given the throws counted so far."""

    def __init__(self, field: Field, foes: Iterable[Piece], prey: Beast | None) -> None:
        self._field = field
        self.worth = {foe.id: _worth_of_hit(foe, prey) for foe in foes}

    def best(self, spot: Point, foes: Iterable[Piece]) -> tuple[float, Piece | None]:
        """The best throw from a spot at any of these foes, and its worth."""
        most, mark, clear_shot = 0.0, None, self._field.house_rules.hit_chance / 100
        for foe in foes:
            if clear_shot * self.worth[foe.id] > most:
                value = hit(self._field, spot, foe.at) * self.worth[foe.id]
                if value > most:
                    most, mark = value, foe
        return most, mark

    def count(self, spot: Point, foe: Piece) -> None:
        if isinstance(foe, Figure):
            self.worth[foe.id] *= 1 - FELLED * hit(self._field, spot, foe.at)

    def aim(self, spot: Point, foes: Sequence[Piece], throws: int) -> tuple[int, ...]:
        """Choose and count a figure's throws."""
        marks = []
        for _ in range(throws):
            if mark := self.best(spot, foes)[1]:
                self.count(spot, mark)
                marks.append(mark.id)
        return tuple(marks)


def _worth_of_hit(foe: Piece, prey: Beast | None) -> float:
    if isinstance(foe, Figure):
        return worth(foe)
    if prey:
        return _MEAT if foe.id == prey.id else 0.0
    return _PEST / max(2, foe.species.hits - foe.hits) if foe.hostile else 0.0
