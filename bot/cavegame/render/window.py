"""The part of the table that a picture shows.

A narrower picture fills the same width of a screen, so cutting the table down enlarges all that is on it.
Nothing is stretched or painted twice. Only words are set smaller, to stay the size that they were.
"""

from collections.abc import Iterable
from itertools import product

from PIL import Image

from cavegame.render import picture_cache
from cavegame.render.brush import XY, Colour, levels, stamp
from cavegame.render.frame import SIZE, TABLE, Frame
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import write
from cavegame.render.pieces import Piece, Pieces, put
from cavegame.render.placement import Box
from cavegame.rules.geometry import COLUMNS, HEIGHT, SQUARE, WIDTH, Disc
from cavegame.rules.values import Value

_SHAPES = ((30, 30), (36, 30), (36, 36), (42, 36))
"""In inches, the closest first. The narrowest still has two pixels for each point of a phone's screen."""
_STEP = 3
_HEAD, _FOOT = round(TABLE.top), round(SIZE[1] - TABLE.box.bottom)
_NAMES = 30
"""The size of the squares' names."""


class Window(Value, frozen=True):
    """In inches."""

    left: int = 0
    top: int = 0
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def box(self) -> Box:
        """Where it is on a picture of the whole table."""
        return Box(
            *TABLE.at((self.left, self.top)), *TABLE.at((self.left + self.width, self.top + self.height))
        )

    def scaled(self, pixels: float) -> int:
        """The size that looks on this window's picture as `pixels` does on the whole table's."""
        return round(pixels * self.width / WIDTH)

    def shrunk(self, picture: Image.Image) -> Image.Image:
        size = self.scaled(picture.width), self.scaled(picture.height)
        return picture.resize(size, Image.Resampling.HAMMING)

    @property
    def corner(self) -> tuple[int, int]:
        """Where a picture of the whole table starts, on this window's picture."""
        left, top, _, _ = self.box
        return self.scaled(TABLE.left) - round(left), self.scaled(_HEAD) - round(top)

    @property
    def frame(self) -> Frame:
        """Where the table is on this window's picture."""
        return Frame(*self.moved(TABLE[:2]), TABLE.inch)

    def moved(self, spot: XY) -> XY:
        """Where a spot on a picture of the whole table is on this window's."""
        right, down = self.corner
        return spot[0] + right, spot[1] + down

    def cut(self, table: Image.Image) -> Image.Image:
        """A copy of this part of a picture of the whole table, with room for a band above and below."""
        left, top = (-pixels for pixels in self.corner)
        return table.crop(
            (left, top, left + self.scaled(SIZE[0]), round(self.box.bottom) + self.scaled(_FOOT))
        )

    def clear_bands(self, picture: Image.Image, surface: Surface) -> None:
        """Cover whatever has strayed into the bands of a picture that `cut` gave."""
        for rows, above in ((self.scaled(_HEAD), True), (self.scaled(_FOOT), False)):
            put(
                picture,
                _band(surface, (picture.width, rows), above),
                (0, 0 if above else picture.height - rows),
            )

    def name_squares(self, picture: Image.Image, colour: Colour, halo: Colour) -> None:
        """Letters along the top of a picture that `cut` gave, and numbers down its left."""
        left, top, size = self.scaled(TABLE.left), self.scaled(_HEAD), self.scaled(_NAMES)
        for column, along in _squares(self.left, self.width):
            write(picture, COLUMNS[column], (left + along, top - self.scaled(16)), colour, size, halo=halo)
        for row, along in _squares(self.top, self.height):
            write(picture, str(row + 1), (left - self.scaled(22), top + along), colour, size, halo=halo)


WHOLE = Window()


class Sheet:
    """A window's picture, to be written on with the places and sizes of the whole table's."""

    def __init__(self, picture: Image.Image, window: Window) -> None:
        self._picture = picture
        self.scaled = window.scaled
        self.height = picture.height * WIDTH / window.width

    def write(
        self, text: str, at: XY, colour: Colour, size: int, *, halo: Colour | None = None, align: float = 0.5
    ) -> None:
        write(self._picture, text, self._spot(at), colour, self.scaled(size), halo=halo, align=align)

    def stamp(self, sprite: Image.Image, middle: XY) -> None:
        """The sprite is not shrunk, so paint it at a `scaled` size."""
        stamp(self._picture, sprite, self._spot(middle))

    def _spot(self, at: XY) -> XY:
        return self.scaled(at[0]), self.scaled(at[1])


def window_on(shown: Iterable[Disc], narrowest: int = 0) -> Window:
    """The closest window that holds as much of each disc as is on the table.

    It leaves the middle of the table no further than it must, so that it stays put while figures mill about.
    """
    discs = list(shown)
    if not discs:
        return WHOLE
    across = [x + way * radius for (x, _), radius in discs for way in (-1, 1)]
    down = [y + way * radius for (_, y), radius in discs for way in (-1, 1)]
    for width, height in _SHAPES:
        corners = product(_starts(across, width, WIDTH), _starts(down, height, HEIGHT))
        if width >= narrowest and (corner := next(corners, None)):
            return Window(*corner, width, height)
    return WHOLE


def _starts(edges: list[float], length: int, table: int) -> list[int]:
    """Where a window can start along one side of the table and hold `edges`, the most central first."""
    low, high, spare = max(0, min(edges)), min(table, max(edges)), table - length
    starts = (start for start in range(0, spare + 1, _STEP) if start <= low and high <= start + length)
    return sorted(starts, key=lambda start: abs(start - spare / 2))


def _squares(start: int, length: int) -> list[tuple[int, float]]:
    """Each square that shows along one side, and how many pixels along the middle of what shows is."""
    end = start + length
    return [
        (square, ((max(start, square * SQUARE) + min(end, (square + 1) * SQUARE)) / 2 - start) * TABLE.inch)
        for square in range(start // SQUARE, (end - 1) // SQUARE + 1)
    ]


def _band(surface: Surface, size: tuple[int, int], above: bool) -> Pieces:
    """It thins towards the table, so that the two meet with no seam."""
    width, height = size
    thin = height // 4
    solid = Piece(0, 0 if above else thin, ground(surface, (width, height - thin), 0 if above else 1))
    return solid, Piece(0, height - thin if above else 0, _edge(surface, size, thin, above))


@picture_cache.sprites
def _edge(surface: Surface, band: tuple[int, int], rows: int, above: bool) -> Image.Image:
    top = band[1] - rows if above else 0
    edge = ground(surface, band, 0 if above else 1).crop((0, top, band[0], top + rows))
    ramp = Image.linear_gradient("L").resize(edge.size)
    edge.putalpha(levels(ramp, 275, 0) if above else levels(ramp, 0, 275))
    return edge.convert("RGBa")
