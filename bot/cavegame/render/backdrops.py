"""Keeps each scenario's scenery, as the pieces of the ground that it changes.

Scenery is slow to paint and anyone may write a scenario, so it is painted in steps, between other pictures.
"""

from collections.abc import Callable, Generator, Hashable
from contextvars import ContextVar
from functools import wraps
from typing import TypeVarTuple

from cachetools import LRUCache
from PIL import Image, ImageChops

from cavegame.render.picture_cache import weight
from cavegame.render.pieces import Pieces, strips
from cavegame.render.scene import Scene
from cavegame.render.steps import give_way

Ts = TypeVarTuple("Ts")
Painting = Generator[None, None, Pieces]
"""It yields after each step."""

_MOST_UNFINISHED = 2
"""Each holds a whole board."""
_COLUMNS = 240

_lasting: dict[Hashable, Pieces] = {}
_recent: LRUCache[Hashable, Pieces] = LRUCache(16e6, weight)
_unfinished: dict[Hashable, Painting] = {}
_is_lasting = ContextVar("is_lasting", default=False)


def keep_for_good(scene: Scene) -> None:
    """Paint a built-in scenario's backdrop, and let no other push it out."""
    token = _is_lasting.set(True)
    try:
        scene.draw()
    finally:
        _is_lasting.reset(token)


def in_steps(painter: Callable[[*Ts], Painting]) -> Callable[[*Ts], Pieces]:
    @wraps(painter)
    def keeping(*args: *Ts) -> Pieces:
        key = painter, args
        while (pieces := _lasting.get(key, _recent.get(key))) is None:
            if key not in _unfinished and len(_unfinished) < _MOST_UNFINISHED:
                _unfinished[key] = painter(*args)
            # With no room to start, it finishes the oldest, which may have been abandoned.
            _advance(key if key in _unfinished else next(iter(_unfinished)))
        if _is_lasting.get():
            _lasting[key] = _recent.pop(key, pieces)
        return pieces

    return keeping


def _advance(key: Hashable) -> None:
    try:
        next(_unfinished[key])
    except StopIteration as finished:
        _recent[key] = finished.value
        del _unfinished[key]
    except BaseException:
        del _unfinished[key]
        raise
    else:
        give_way()


def changes(painted: Image.Image, bare: Image.Image) -> Pieces:
    """The pieces that make the one picture of the other."""
    return strips(painted, ImageChops.difference(painted, bare), _COLUMNS)
