"""A clan's mark: its pictograph or its own drawing, with pigment blown around it."""

import math
from collections.abc import Callable
from io import BytesIO

from PIL import Image, ImageChops, ImageOps

from cavegame.games.caveman.art.signs import Sign, blown, stencil
from cavegame.games.caveman.art.wall_data import Emblem
from cavegame.games.caveman.rules.names import PICTOGRAPHS
from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, Colour, Pen, points, polar


def _mammoth(pen: Pen) -> None:
    pen.blob("4,50 14,30 40,20 56,14 70,12 80,26 78,46 62,64 34,68 10,66")
    for x in (14, 30, 54):
        pen.stroke([(x, 56), (x, 82)], 14, 12)
    pen.stroke("74,32 78,58 74,78 82,84", 14, 8, 5)
    pen.stroke("70,48 86,58 99,48 96,32", 7, 7, 2)
    pen.dot(69, 29, 3.5, ink=0)
    pen.stroke("56,26 50,36 57,46", 3, ink=0)


def _moon(pen: Pen) -> None:
    pen.dot(52, 50, 44)
    pen.dot(72, 38, 36, ink=0)


def _sun(pen: Pen) -> None:
    pen.dot(50, 50, 23)
    for ray in range(10):
        pen.stroke([polar((50, 50), far, math.tau * ray / 10) for far in (33, 50)], 10, 3)


def _fish(pen: Pen) -> None:
    pen.blob("24,50 44,30 72,28 98,50 72,72 44,70")
    pen.polygon("34,50 0,26 8,50 0,74")
    pen.polygon("42,34 48,14 68,30")
    pen.dot(80, 45, 4.5, ink=0)
    pen.stroke("67,36 62,50 67,64", 3.5, ink=0)


def _fire(pen: Pen) -> None:
    pen.blob("22,82 14,58 24,30 34,44 38,22 54,0 58,24 66,40 78,26 86,58 78,84 50,96")
    pen.blob("38,80 38,66 50,48 54,62 63,70 60,82 50,86", ink=0)


def _bone(pen: Pen) -> None:
    pen.stroke("24,76 76,24", 20, 14, 20)
    for x, y in points("14,70 30,86 70,14 86,30"):
        pen.dot(x, y, 13)


def _foot(pen: Pen) -> None:
    pen.blob("32,38 52,30 72,40 68,62 62,88 48,98 36,88 42,66")
    for x, y, radius in ((32, 17, 11), (51, 13, 7), (65, 18, 6), (76, 26, 5.5)):
        pen.dot(x, y, radius)


def _spiral(pen: Pen) -> None:
    pen.stroke([polar((50, 50), 2 + step * 2.3, step * 0.75) for step in range(21)], 9, 11, 6)


def _lightning(pen: Pen) -> None:
    pen.polygon("48,0 78,0 60,36 84,36 30,102 44,56 18,56")


def _mushroom(pen: Pen) -> None:
    pen.blob("4,50 20,20 50,8 80,20 96,50 50,57")
    pen.stroke("50,56 49,84", 18, 26)
    for x, y in points("28,37 52,25 72,40"):
        pen.dot(x, y, 7, ink=0)


_OUTLINES: dict[str, Callable[[Pen], None]] = {
    PICTOGRAPHS[outline.__name__.removeprefix("_")]: outline
    for outline in (_mammoth, _moon, _sun, _fish, _fire, _bone, _foot, _spiral, _lightning, _mushroom)
}


def emblem_sprite(emblem: Emblem, colour: Colour, pixels: int) -> Image.Image:
    """The mark is about `pixels` across. A clan that has chosen none leaves its hand."""
    if emblem.drawing:
        return _on_a_slab(emblem.drawing, colour, pixels)
    if emblem.pictograph in _OUTLINES:
        return _pictograph(emblem.pictograph, colour, pixels)
    return stencil(Sign.PAPER, colour, pixels)


@picture_cache.sprites
@picture_cache.packed
def _pictograph(emoji: str, colour: Colour, pixels: int) -> Image.Image:
    return blown(_OUTLINES[emoji], colour, pixels)


@picture_cache.passing
def _on_a_slab(file: bytes, colour: Colour, pixels: int) -> Image.Image:
    """All of the drawing shows, whatever its shape, with its white paper turned to chalk."""
    drawing = Image.open(BytesIO(file)).convert("RGB")
    paper = tuple(drawing.crop((0, 0, 1, 1)).tobytes())
    face = ImageOps.pad(drawing, (pixels, pixels), color=paper)
    face = ImageChops.multiply(face, Image.new("RGB", face.size, CHALK))

    def slab(pen: Pen) -> None:
        pen.slab((0, 0), (100, 100), 18)

    edge = Pen(face.size, pixels / 100)
    slab(edge)
    face.putalpha(edge.mask())
    sprite = blown(slab, colour, pixels)
    sprite.alpha_composite(face, ((sprite.width - pixels) // 2,) * 2)
    return sprite
