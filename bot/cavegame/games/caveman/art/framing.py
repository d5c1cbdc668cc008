"""Chooses how much of the table a board shows."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cavegame.games.caveman.art.board import MAN_HEIGHT, BoardScene, StrokeKind
from cavegame.games.caveman.art.tags import Note
from cavegame.games.caveman.art.tokens import BeastToken
from cavegame.games.caveman.art.volcano import cone
from cavegame.render.frame import TABLE
from cavegame.render.placement import Box
from cavegame.render.window import window_on
from cavegame.rules.geometry import Disc, Point

_MAN = 2
"""From his middle to the top of his head, in inches."""


def framed(scene: BoardScene, also: Sequence[Disc]) -> BoardScene:
    """The scene, closed in on what matters. A finished game shows the whole field, with all its fallen."""
    if scene.banner:
        return scene
    window = window_on([*_action(scene), *also])
    tags = (tag for tag in scene.tags if window.box.holds(Box.around(TABLE.at(tag.owner.at), (0, 0))))
    return replace(scene, window=window, tags=tuple(tags))


def _action(scene: BoardScene) -> Iterator[Disc]:
    for piece in (piece for piece in scene.pieces if not piece.token.fallen):
        if isinstance(piece.token, BeastToken):
            yield Disc(piece.at, piece.token.length * MAN_HEIGHT / TABLE.inch / 2)
        else:
            yield Disc(piece.at, _MAN)
    for stroke in scene.strokes:
        # Nobody stands at the tail of a move that has been made, so that may run off the edge.
        if stroke.line is not StrokeKind.MOVED:
            yield Disc(stroke.start, _MAN)
        yield Disc(Point((stroke.start.x + stroke.end.x) // 2, (stroke.start.y + stroke.end.y) // 2), 0)
        yield Disc(stroke.end, _MAN)
    yield from (tag.owner for tag in scene.tags if isinstance(tag, Note))
    if scene.craters:
        yield cone([feature.base for feature in scene.features])
    if scene.prize:
        yield scene.prize
