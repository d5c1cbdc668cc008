"""Where the table's inches fall on a picture, and the grid of its squares."""

from typing import NamedTuple

from PIL import Image, ImageDraw

from cavegame.render.brush import XY, Size
from cavegame.render.placement import Box
from cavegame.rules.geometry import HEIGHT, SQUARE, WIDTH

SIZE: Size = (1200, 1024)
"""Of a whole board: 108 px are free above the column letters, and 40 below the table."""


class Frame(NamedTuple):
    left: float
    top: float
    inch: float
    """In pixels."""

    def at(self, point: XY) -> XY:
        return self.left + point[0] * self.inch, self.top + point[1] * self.inch

    @property
    def box(self) -> Box:
        return Box(*self.at((0, 0)), *self.at((WIDTH, HEIGHT)))


TABLE = Frame(left=48, top=138, inch=23.5)


def grid_lines(ink: int = 90) -> Image.Image:
    """A mask the size of a board, to paste a colour through."""
    mask = Image.new("L", SIZE)
    draw = ImageDraw.Draw(mask)
    for x in range(0, WIDTH + 1, SQUARE):
        draw.line([TABLE.at((x, 0)), TABLE.at((x, HEIGHT))], ink, 2)
    for y in range(0, HEIGHT + 1, SQUARE):
        draw.line([TABLE.at((0, y)), TABLE.at((WIDTH, y))], ink, 2)
    return mask
