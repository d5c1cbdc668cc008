"""Keeps painted pictures for reuse. A close-up weighs as much as forty numerals, so bytes are counted."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image

from cavegame.render.brush import Size

P = ParamSpec("P")

_UPKEEP = 1024
"""Roughly what an entry costs besides its pixels."""


def _weight(picture: Image.Image) -> int:
    return picture.width * picture.height * (1 if picture.mode == "L" else 4) + _UPKEEP


class PictureCache:
    """A decorator for painters. What they return is shared, so copy it to draw on it."""

    def __init__(self, megabytes: float) -> None:
        self._pictures: LRUCache[Hashable, Image.Image] = LRUCache(megabytes * 1e6, _weight)
        self._lock = Lock()

    def __call__(self, painter: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        keep = cached(self._pictures, partial(hashkey, painter), self._lock)
        return cast("Callable[P, Image.Image]", keep(painter))


sprites = PictureCache(21)
"""Figures, dice and letters, which are slow to paint and serve every game."""
passing = PictureCache(8)
"""Words and arrows, which are quick to paint and would crowd the sprites out."""

_backdrops: LRUCache[Hashable, tuple[Size, bytes]] = LRUCache(18)
_backdrops_lock = Lock()


def backdrop(painter: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """For painters of a whole board. Each call gives a fresh copy, from three bytes a pixel and not four."""

    @cached(_backdrops, partial(hashkey, painter), _backdrops_lock)
    def packed(*args: P.args, **kwargs: P.kwargs) -> tuple[Size, bytes]:
        picture = painter(*args, **kwargs)
        return picture.size, picture.tobytes()

    def unpacked(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
        return Image.frombytes("RGB", *packed(*args, **kwargs))

    return unpacked
