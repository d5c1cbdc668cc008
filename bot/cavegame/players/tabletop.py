"""Moving figures about while a plan is written, for any game on the shared table."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache

from cavegame.rules.geometry import CONTACT, Disc, Point, in_contact, obstacle, overlap, spots_towards, within
from cavegame.rules.prompts import Order, Plan

Goal = tuple[float, float]
Where = Callable[[Point], bool]
"""A game's own test of a spot, such as for rough ground or for keeping out of a fight."""


def _anywhere(spot: Point) -> bool:
    return True


class Draft:
    """A plan being written, which knows where every base will stand after the orders so far.

    Moves are found against the orders already given, so they are legal in that sequence. A figure takes
    one order. The methods that find a spot give no order themselves.
    """

    def __init__(self, friends: Mapping[int, Disc], foes: Sequence[Disc], solid: Sequence[Disc] = ()) -> None:
        """`foes` bar the way. `friends`, by id, and `solid` things can be passed but not stood on."""
        self.bases = dict(friends)
        self.orders: dict[int, Order] = {}
        self._foes = foes
        self._fixed = [*foes, *solid]

    def give(self, order: Order) -> None:
        if order.to is not None:
            self.bases[order.figure] = Disc(order.to, self.bases[order.figure].radius)
        self.orders[order.figure] = order

    def keep(self, orders: Iterable[Order]) -> list[Order]:
        """Give again the orders of an earlier plan, and return those whose spot is no longer free."""
        blocked = []
        for order in orders:
            if order.to is None or self.can_go(order.figure, order.to):
                self.give(order)
            else:
                blocked.append(order)
        return blocked

    def plan(self) -> Plan:
        return Plan(tuple(self.orders.values()))

    def can_go(self, figure: int, to: Point, reach: float = math.inf) -> bool:
        mover = self.bases[figure]
        if math.dist(mover.at, to) > reach:
            return False
        return to == mover.at or obstacle(mover, to, self._foes, self._taken(figure)) is None

    def spots(self, figure: int, goal: Goal, reach: float) -> Iterator[Point]:
        """Every spot within reach, his own among them, the nearest to a goal first."""
        return spots_towards(self.bases[figure], goal, reach, self._foes, self._taken(figure))

    def towards(self, figure: int, goal: Goal, reach: float, where: Where = _anywhere) -> Point:
        """The spot within reach that is nearest to a goal, or his own if `where` allows none."""
        return next(filter(where, self.spots(figure, goal, reach)), self.bases[figure].at)

    def away(self, figure: int, threat: Goal, reach: float, where: Where = _anywhere) -> Point:
        """The spot within reach that leads most directly away from a threat."""
        x, y = self.bases[figure].at
        scale = 2 * reach / (math.dist((x, y), threat) or 1)
        return self.towards(figure, (x + (x - threat[0]) * scale, y + (y - threat[1]) * scale), reach, where)

    def touching(self, figure: int, target: Disc, reach: float) -> Iterator[Point]:
        """Every spot within reach that is in contact with a base, the shortest move first."""
        mover = self.bases[figure]
        if not within(mover, target, reach + CONTACT):
            return iter(())
        near = [spot for spot in ring(target, mover.radius) if math.dist(mover.at, spot) <= reach]
        near.sort(key=lambda spot: math.dist(mover.at, spot))
        return (spot for spot in near if self.can_go(figure, spot))

    def clear_of_foes(self, figure: int, spot: Point) -> bool:
        landed = Disc(spot, self.bases[figure].radius)
        return not any(in_contact(landed, foe) for foe in self._foes)

    def _taken(self, figure: int) -> list[Disc]:
        return [*self._fixed, *(base for other, base in self.bases.items() if other != figure)]


def ring(target: Disc, radius: float) -> list[Point]:
    """Every spot where a base of this radius is in contact with a target, on the table or not."""
    return [Point(target.at.x + dx, target.at.y + dy) for dx, dy in _ring(target.radius, radius)]


@cache
def _ring(inner: float, radius: float) -> tuple[Point, ...]:
    middle = Disc(Point(0, 0), inner)
    most = math.ceil(inner + radius + CONTACT)
    span = range(-most, most + 1)
    bases = (Disc(Point(dx, dy), radius) for dx in span for dy in span)
    return tuple(base.at for base in bases if in_contact(base, middle) and not overlap(base, middle))
