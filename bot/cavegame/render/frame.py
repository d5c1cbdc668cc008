"""Where the table's inches fall on a picture, and the grid of its squares."""

from typing import NamedTuple

from PIL import Image

from cavegame.render.brush import XY, Colour, Size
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


def rule_grid(picture: Image.Image, frame: Frame, colour: Colour, ink: int) -> None:
    left, top, right, bottom = map(round, frame.box)
    down = Image.new("RGBA", (2, bottom - top), (*colour, ink))
    across = Image.new("RGBA", (right - left, 2), (*colour, ink))
    for x in range(0, WIDTH + 1, SQUARE):
        picture.paste(down, (round(frame.at((x, 0))[0]), top), down)
    for y in range(0, HEIGHT + 1, SQUARE):
        picture.paste(across, (left, round(frame.at((0, y))[1])), across)
