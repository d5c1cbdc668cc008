"""Keeps painted pictures for reuse. A close-up weighs as much as forty numerals, so bytes are counted."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image

P = ParamSpec("P")

_UPKEEP = 1024
"""Roughly what an entry costs besides its pixels."""


def _weight(picture: Image.Image) -> int:
    return picture.width * picture.height * (1 if picture.mode == "L" else 4) + _UPKEEP


class Shelf:
    """A decorator for painters. What they return is shared, so copy it to draw on it."""

    def __init__(self, megabytes: float) -> None:
        self._pictures: LRUCache[Hashable, Image.Image] = LRUCache(megabytes * 1e6, _weight)
        self._lock = Lock()

    def __call__(self, painter: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        keep = cached(self._pictures, partial(hashkey, painter), self._lock)
        return cast("Callable[P, Image.Image]", keep(painter))


sprites = Shelf(24)
"""Figures, dice and letters, which are slow to paint and serve every game."""
passing = Shelf(6)
"""Words and arrows, which are quick to paint and would crowd the sprites out."""
grounds = Shelf(7)
"""Bare surfaces, cut to size."""
backdrops = Shelf(40)
"""Whole boards before anyone stands on them: there is room for eight."""
