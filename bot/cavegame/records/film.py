"""Boards and captions as one GIF, written a frame at a time so that a long game needs no more memory."""

from collections.abc import Iterable
from functools import reduce
from io import BytesIO
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from cavegame.render.brush import CHALK, OCHRE, SOOT
from cavegame.render.lettering import drawable, fit, wrap, write
from cavegame.render.scene import Scene

WIDTH = 800
_STRIP, _MARGIN, _TYPE, _LEADING = 116, 16, 26, 33
_LINES, _LONGEST = 2, 300
_CLEAR = 255
"""The palette entry through which the frame before still shows."""
_KEEP = 1
"""GIF's word for leaving a frame in place under the next."""
_FEWER_SHADES = [min(255, (level + 2) // 4 * 4) for level in range(256)] * 3
"""Choosing a palette takes time for each different colour, and the eye cannot tell these apart."""


class Caption(NamedTuple):
    heading: str
    text: str
    linger: bool = False

    @property
    def milliseconds(self) -> int:
        """Long enough to read."""
        return 4500 if self.linger else min(1100 + 20 * len(self.text), 3000)

    def draw(self) -> Image.Image:
        strip, room = Image.new("RGB", (WIDTH, _STRIP), SOOT), WIDTH - 2 * _MARGIN
        lines = wrap(drawable(self.text[:_LONGEST]), _TYPE, room)
        rows = [drawable(self.heading[:_LONGEST]), *lines[: _LINES - 1], " ".join(lines[_LINES - 1 :])]
        for row, text in enumerate(rows):
            text, size = fit(text, _TYPE, room, _TYPE - 5)
            write(strip, text, (_MARGIN, 25 + row * _LEADING), CHALK if row else OCHRE, size, align=0)
        return strip


class Drawn(NamedTuple):
    board: Image.Image
    strips: list[tuple[Image.Image, int]]
    """Each with the milliseconds that it stays."""


class FilmShot(NamedTuple):
    board: Scene
    captions: tuple[Caption, ...]
    """Shown under the board, one after another."""

    def draw(self) -> Drawn:
        """This uses the fonts and sprites, which are for one thread at a time. `Film` does not."""
        return Drawn(self.board.draw(), [(each.draw(), each.milliseconds) for each in self.captions])


class Film:
    """Pillow's own writer holds every frame until the end. This holds the last, and stores what changed."""

    def __init__(self) -> None:
        self._file = BytesIO()
        self._shown: Image.Image | None = None

    def add(self, drawn: Drawn) -> None:
        board = drawn.board
        height = self._shown.height - _STRIP if self._shown else board.height * WIDTH // board.width
        frame = Image.new("RGB", (WIDTH, height + _STRIP))
        frame.paste(board.resize((WIDTH, height), Image.Resampling.HAMMING))
        for strip, milliseconds in drawn.strips:
            frame.paste(strip, (0, height))
            self._write(frame, milliseconds)
            self._shown = frame.copy()

    def finish(self) -> bytes:
        return self._file.getvalue() + b";"

    def _write(self, frame: Image.Image, milliseconds: int) -> None:
        if self._shown is None:
            patch, corner = _in_palette(frame), (0, 0)
            header, _ = GifImagePlugin.getheader(patch.copy(), info={"loop": 0})
            self._file.writelines(header)
        else:
            patch, corner = _changes(self._shown, frame)
        self._file.writelines(
            GifImagePlugin.getdata(
                patch,
                corner,
                duration=milliseconds,
                disposal=_KEEP,
                include_color_table=True,
                **({"transparency": _CLEAR} if self._shown else {}),
            )
        )


def _in_palette(picture: Image.Image) -> Image.Image:
    """The usual method spends its colours on the ground, and leaves the small bright toys grey."""
    reduced = picture.point(_FEWER_SHADES).quantize(_CLEAR, Image.Quantize.MAXCOVERAGE)
    reduced.putpalette(bytes(reduced.getpalette() or ()).ljust(3 * 256, b"\0"))
    return reduced


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = reduce(ImageChops.lighter, ImageChops.difference(before, after).split())
    box = difference.getbbox() or (0, 0, 1, 1)
    same = difference.crop(box).point(lambda level: 0 if level else 255)
    changed = after.crop(box)
    # Blanking the rest leaves the whole palette for what has changed.
    changed.paste(SOOT, mask=same)
    patch = _in_palette(changed)
    patch.paste(_CLEAR, mask=same)
    return patch, box[:2]


def film(shots: Iterable[FilmShot]) -> bytes:
    reel = Film()
    for shot in shots:
        reel.add(shot.draw())
    return reel.finish()
