"""The faded hands, spirals and suns of earlier painters, which give each scenario a wall of its own."""

import math
import random
from collections.abc import Sequence

from PIL import Image

from cavegame.games.caveman.art.patch import Patch
from cavegame.games.caveman.art.signs import Sign, stencil
from cavegame.render.brush import RED, UMBER, polar
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, gap

_RADIUS = 2
_THICK_OF_IT = Disc(Point(WIDTH // 2, HEIGHT // 2), 9)
_FADED = 44
"""Of 255. Anything stronger might be taken for part of the game."""


def _hands(patch: Patch) -> None:
    for spot, tilt in (((-48, 16), 20), ((50, -14), -14)):
        patch.blow(stencil(Sign.PAPER, RED, 62).rotate(tilt, Image.Resampling.BICUBIC), spot, _FADED * 3 // 2)


def _spiral(patch: Patch) -> None:
    pen = patch.pen()
    pen.stroke([polar((0, 0), 4 + step * 3.4, step * 0.8) for step in range(24)], 9, 11, 5)
    patch.paint(pen, UMBER, _FADED)


def _zigzags(patch: Patch) -> None:
    pen = patch.pen()
    for y in (-34, 0, 34):
        pen.stroke([(x * 28, y + x % 2 * 24 - x * 4) for x in range(-4, 5)], 4, 10, 4)
    patch.paint(pen, RED, _FADED)


def _sun(patch: Patch) -> None:
    pen = patch.pen()
    pen.stroke(patch.rim(40, 2), 10, closed=True)
    pen.dot(0, 0, 13)
    for ray in range(11):
        pen.stroke([polar((0, 0), far, math.tau * ray / 11) for far in (60, 94)], 11, 3)
    patch.paint(pen, RED, _FADED)


def paint_doodles(wall: Image.Image, busy: Sequence[Disc]) -> None:
    """Each goes on a bare place, apart from the others and from all that is `busy`."""
    chance, taken = random.Random(str(busy)), [*busy, _THICK_OF_IT]
    for doodle in (_hands, _spiral, _sun, _hands, _zigzags, _hands):
        spots = (Point(chance.randint(3, WIDTH - 3), chance.randint(3, HEIGHT - 3)) for _ in range(12))
        discs = [Disc(spot, _RADIUS) for spot in spots]
        room, disc = max((min((gap(disc, other) for other in taken)), disc) for disc in discs)
        if room > _RADIUS:
            taken.append(disc)
            doodle(Patch(wall, disc))
