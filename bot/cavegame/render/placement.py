"""Finds each label a place near its owner, where it covers no other."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from cavegame.render.brush import XY, Size, polar

_COLUMN = 96
_STEP = 12


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, middle: XY, size: XY) -> "Box":
        (x, y), (width, height) = middle, size
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def middle(self) -> XY:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def meets(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def shared(self, other: "Box") -> float:
        """The area that both cover."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across * down if across > 0 and down > 0 else 0

    def holds(self, other: "Box") -> bool:
        left, top, right, bottom = other
        return self.left <= left and right <= self.right and self.top <= top and bottom <= self.bottom


class Wish(NamedTuple):
    """A label's size, and where its middle would like to be, best first."""

    size: Size
    spots: Sequence[XY]


class _Taken:
    """Boxes filed by column, so that a crowded board is not checked pair by pair."""

    def __init__(self, boxes: Iterable[Box]) -> None:
        self._columns: defaultdict[int, list[Box]] = defaultdict(list)
        for box in boxes:
            self.add(box)

    def add(self, box: Box) -> None:
        for column in _columns(box.left, box.right):
            self._columns[column].append(box)

    def meets(self, box: Box) -> bool:
        return bool(self._met(box))

    def shared(self, box: Box) -> float:
        return sum(map(box.shared, self._met(box)))

    def _met(self, box: Box) -> set[Box]:
        """`Box.meets` is written out, as this is asked hundreds of times a picture."""
        left, top, right, bottom = box
        return {
            other
            for column in _columns(left, right)
            for other in self._columns[column]
            if other[1] < bottom and top < other[3] and other[0] < right and left < other[2]
        }


def _columns(left: float, right: float) -> range:
    return range(int(left // _COLUMN), int(right // _COLUMN) + 1)


def place(wishes: Sequence[Wish], bounds: Box, avoid: Iterable[Box] = ()) -> list[XY | None]:
    """The middle of each label, or None for one that has no room anywhere. Earlier wishes choose first.

    A label stays off the boxes in `avoid`, such as bodies, or takes the spot that covers least of them.
    """
    taken, shunned = _Taken(()), _Taken(avoid)
    rings = int(math.dist(bounds[:2], bounds[2:]) / _STEP)

    def free(size: Size, spots: Iterable[XY]) -> Iterator[Box]:
        boxes = (Box.around(spot, size) for spot in spots)
        return (box for box in boxes if bounds.holds(box) and not taken.meets(box))

    def least_in_the_way(boxes: Iterable[Box]) -> Box | None:
        best, least = None, math.inf
        for box in boxes:
            covered = shunned.shared(box)
            if not covered:
                return box
            if covered < least:
                best, least = box, covered
        return best

    middles: list[XY | None] = []
    for size, spots in wishes:
        further = (spot for ring in islice(_rings(spots[0]), rings) for spot in ring)
        box = least_in_the_way(free(size, spots)) or next(free(size, further), None)
        if box:
            taken.add(box)
        middles.append(box.middle if box else None)
    return middles


def _rings(middle: XY) -> Iterator[list[XY]]:
    for ring in count(1):
        spokes = min(8 * ring, 48)
        yield [polar(middle, ring * _STEP, math.tau * spoke / spokes) for spoke in range(spokes)]
