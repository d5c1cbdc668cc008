"""Keeps painted pictures for reuse. A close-up weighs as much as forty numerals, so bytes are counted."""

import zlib
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from cachetools import LRUCache
from PIL import Image

from cavegame.render.pieces import Pieces

P = ParamSpec("P")
T = TypeVar("T", Image.Image, Pieces)

_UPKEEP = 1024
"""Roughly what an entry costs besides its pixels."""


def weight(kept: Image.Image | Pieces) -> int:
    if isinstance(kept, tuple):
        return _UPKEEP + sum(weight(piece.picture) for piece in kept)
    return kept.width * kept.height * (1 if kept.mode == "L" else 4) + _UPKEEP


class PictureCache:
    """A decorator for painters. What they return is shared, so copy it to draw on it."""

    def __init__(self, megabytes: float) -> None:
        self._pictures: LRUCache[Hashable, Any] = LRUCache(megabytes * 1e6, weight)
        self._lock = Lock()

    def __call__(self, painter: Callable[P, T]) -> Callable[P, T]:
        # cachetools' own decorator takes as long as stamping a small sprite does.
        @wraps(painter)
        def keeping(*args: P.args, **kwargs: P.kwargs) -> T:
            key = painter, args, *kwargs.items()
            try:
                with self._lock:
                    return cast(T, self._pictures[key])
            except KeyError:
                pass
            picture = painter(*args, **kwargs)
            with self._lock, suppress(ValueError):
                self._pictures[key] = picture
            return picture

        return keeping


sprites = PictureCache(14)
"""Figures and dice, ready to be stamped."""
letters = PictureCache(3)
passing = PictureCache(7)
"""Words and arrows, which are quick to paint and would crowd the sprites out."""


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes


_packed: LRUCache[Hashable, _Packed] = LRUCache(10e6, lambda packed: len(packed.pixels) + _UPKEEP)
_packed_lock = Lock()


def packed(painter: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """For slow painters. Their sprites are kept compressed, and each call gives a fresh copy."""

    @wraps(painter)
    def keeping(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
        key = painter, args, *kwargs.items()
        with _packed_lock:
            kept = _packed.get(key)
        if kept:
            return Image.frombytes(kept.mode, kept.size, zlib.decompress(kept.pixels))
        picture = painter(*args, **kwargs)
        with _packed_lock:
            _packed[key] = _Packed(picture.mode, picture.size, zlib.compress(picture.tobytes(), 1))
        return picture

    return keeping
