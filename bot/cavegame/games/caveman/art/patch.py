"""The piece of wall on which one feature of the ground is painted, and the ways to paint it."""

import math
import random

from PIL import Image, ImageOps

from cavegame.render import brush
from cavegame.render.brush import XY, Colour, Pen, blur, levels, polar, through
from cavegame.render.frame import TABLE
from cavegame.rules.geometry import Disc

CHARCOAL: Colour = (58, 42, 32)
STONE: Colour = (168, 150, 128)

_Box = tuple[int, int, int, int]


def _inked(mask: Image.Image, margin: int) -> tuple[Image.Image, _Box]:
    """The part of a mask that is worth working on, and where it is."""
    left, top, right, bottom = mask.getbbox() or (0, 0, 1, 1)
    box = (
        max(0, left - margin),
        max(0, top - margin),
        min(mask.width, right + margin),
        min(mask.height, bottom + margin),
    )
    return mask.crop(box), box


class Patch:
    """The wall around one feature, in units that put its middle at 0 and its edge at 100."""

    def __init__(self, wall: Image.Image, base: Disc) -> None:
        self._wall = wall
        self.inches = base.radius
        self.scale = base.radius * TABLE.inch / 100
        half = round(135 * self.scale) + 30
        x, y = TABLE.at(base.at)
        self._corner, self._size = (round(x) - half, round(y) - half), (2 * half, 2 * half)
        self._grain = levels(brush.clouds(self._size, [26, 6, 2], 5, 0.9), 90, 350)
        self.chance = random.Random(base.at.x * 100 + base.at.y)
        self.line = 3 / self.scale
        """The width of a charcoal line, which is the same on features of any size."""

    def pen(self) -> Pen:
        return Pen(self._size, self.scale, (self._size[0] / 2, self._size[1] / 2), oversample=2)

    def paint(self, pen: Pen, colour: Colour, strength: int = 255, soft: float = 0) -> None:
        mask, box = _inked(pen.mask(), round(3 * soft))
        mask = blur(mask, soft) if soft else mask
        self._coat(colour, box, through(levels(mask, 0, strength), self._grain.crop(box)))

    def _coat(self, colour: Colour, box: _Box, mask: Image.Image) -> None:
        coat = Image.new(self._wall.mode, mask.size, (*colour, 255))
        self._wall.paste(coat, (self._corner[0] + box[0], self._corner[1] + box[1]), mask)

    def blow(self, sprite: Image.Image, at: XY, strength: int) -> None:
        """Put a sprite on the wall, faintly."""
        x, y = (
            corner + side / 2 + along * self.scale
            for corner, side, along in zip(self._corner, self._size, at, strict=True)
        )
        brush.stamp(self._wall, brush.faded(sprite, strength), (x, y))

    def shade(self, pen: Pen, colour: Colour, strength: int) -> None:
        """Darken a shape towards its lower right."""
        step = round(14 * self.scale)
        mask, box = _inked(pen.mask(), 3 * step)
        lit = blur(brush.shift(mask, -step, -step), step * 0.8)
        self._coat(colour, box, through(mask, levels(ImageOps.invert(lit), 0, strength)))

    def rim(self, radius: float, wobble: float = 6, corners: int = 11) -> list[XY]:
        angles = (math.tau * corner / corners for corner in range(corners))
        return [polar((0, 0), radius + self.chance.uniform(-wobble, wobble), angle) for angle in angles]

    def wash(self, colour: Colour, strength: int) -> None:
        pen = self.pen()
        pen.blob(self.rim(100, 4))
        self.paint(pen, colour, strength, soft=4)

    def scatter(self, apart: float, reach: float) -> list[XY]:
        """Spots about `apart` inches from each other, from the top down."""
        pitch = apart * 100 / self.inches
        count = max(1, round((reach / pitch) ** 2 * 3.2))
        spots = (polar((0, 0), reach * math.sqrt(n / max(1, count - 0.5)), n * 2.4) for n in range(count))
        return sorted(spots, key=lambda spot: spot[1])

    def stone(self, corners: brush.Path, colour: Colour = STONE, shade: int = 120) -> None:
        """A solid shape with a charcoal edge."""
        face, edge = self.pen(), self.pen()
        outline = brush.points(corners)
        face.polygon(outline)
        for side in zip(outline, [*outline[1:], outline[0]], strict=True):
            edge.stroke(side, self.line * 0.6, self.line * 1.3, self.line * 0.6)
        mask, box = _inked(face.mask(), 0)
        self._coat((226, 208, 176), box, mask)
        self.paint(face, colour)
        self.shade(face, CHARCOAL, shade)
        self.paint(edge, CHARCOAL)
