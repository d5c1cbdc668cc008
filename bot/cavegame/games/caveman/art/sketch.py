"""An outline before it is painted: a few masks, drawn facing right in a box of 100 units."""

import random
from collections.abc import Callable

from PIL import Image

from cavegame.render.brush import Path, Pen, spline

_MARGIN = 20
"""Room around the box for tusks, spears and the glow behind a figure."""


class Sketch:
    """The layers are in the order that they are painted."""

    def __init__(self, pixels: int) -> None:
        """`pixels` is what the 100 units come to."""
        self.unit = pixels / 100
        side = round((100 + 2 * _MARGIN) * self.unit)
        self.size = (side, side)
        self.far = self._pen()
        """A beast's limbs on the far side, or whatever wood a man holds."""
        self.trim = self._pen()
        """A second colour, such as a mane, a frill, a pelt or a flint."""
        self.body = self._pen()
        self.dark = self._pen()
        self.chalk = self._pen()
        self.chance = random.Random(1)

    def _pen(self) -> Pen:
        corner = _MARGIN * self.unit
        return Pen(self.size, self.unit, (corner, corner), oversample=3 if self.unit < 1.5 else 2)

    def masks(self) -> list[Image.Image]:
        return [pen.mask() for pen in (self.far, self.trim, self.body, self.dark, self.chalk)]

    def eye(self, x: float, y: float, radius: float = 1.9) -> None:
        self.chalk.dot(x, y, radius)
        self.chalk.dot(x + radius / 4, y, radius * 0.6, ink=0)
        self.dark.dot(x, y, radius)

    def fur(self, pen: Pen, along: Path, length: float, width: float, steps: int = 4) -> None:
        """Locks of hair, hanging from a line."""
        for x, y in spline(along, steps=steps):
            drop = length * self.chance.uniform(0.65, 1.15)
            y += self.chance.uniform(-1.5, 1.5)
            pen.stroke(
                [(x, y), (x - drop * 0.06, y + drop / 2), (x - drop * 0.22, y + drop)], 0.3, width, 0.2
            )

    def stripes(self, along: Path, length: float, width: float, steps: int = 2) -> None:
        for x, y in spline(along, steps=steps):
            drop = length * self.chance.uniform(0.75, 1.15)
            self.dark.stroke(
                [(x, y), (x + drop * 0.1, y + drop / 2), (x - drop * 0.08, y + drop)], width, 0.2
            )

    def spots(self, along: Path, radius: float, steps: int = 2) -> None:
        """Dabs of a fingertip."""
        for x, y in spline(along, steps=steps):
            self.dark.dot(x, y + self.chance.uniform(-1.2, 1.2), radius * self.chance.uniform(0.7, 1.2), 190)


Outline = Callable[[Sketch], None]
