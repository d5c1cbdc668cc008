"""The surfaces that pictures are painted on."""

import math
import random
from collections.abc import Callable
from enum import StrEnum
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageOps

from cavegame.render.brush import CHALK, UMBER, Size, blur, clouds, levels, noise, polar
from cavegame.render.frame import SIZE


class Surface(StrEnum):
    WALL = "wall"
    """Limestone by torchlight."""
    GRASS = "grass"
    WOOD = "wood"


def ground(kind: Surface, size: Size, down: float = 0.5) -> Image.Image:
    """A fresh surface no larger than a board, cut from one. `down` is 0 for its top and 1 for its foot."""
    left, top = (SIZE[0] - size[0]) // 2, int((SIZE[1] - size[1]) * down)
    return whole(kind).crop((left, top, left + size[0], top + size[1]))


@cache
def whole(kind: Surface) -> Image.Image:
    """The size of a board, and darker at its edges. It is shared, so never draw on it."""
    picture = _PAINTERS[kind]()
    gloom = Image.radial_gradient("L").point(lambda far: int(150 * (far / 255) ** 4))
    picture.paste((70, 36, 16), mask=gloom.resize(SIZE, Image.Resampling.BILINEAR))
    return picture


def _relief(heights: Image.Image, slant: int, softness: float) -> Image.Image:
    """Light from the top left, falling on a map of heights."""
    width, height = heights.size
    lit = ImageChops.subtract(
        heights.crop((slant, slant, width, height)),
        heights.crop((0, 0, width - slant, height - slant)),
        softness,
        128,
    )
    return lit.resize(SIZE, Image.Resampling.BILINEAR)


def _wall() -> Image.Image:
    # Broad features are made at half size, which is four times as quick and looks the same.
    half = (SIZE[0] // 2, SIZE[1] // 2)
    stain = ImageOps.autocontrast(clouds(half, [165, 65, 20, 5], 13, 0.6))
    tinted = ImageOps.colorize(stain, (212, 176, 128), (244, 234, 212), (231, 211, 173))
    light = _relief(clouds(half, [130, 60, 27, 12, 5], 4, 0.5), 6, 0.28)
    light = Image.blend(light, _relief(noise(half, 18, 25), 2, 0.8), 0.38)
    light = Image.blend(light, _relief(noise(half, 5, 26), 1, 0.8), 0.2)
    light = Image.blend(light, _relief(clouds(SIZE, [9, 3.5], 27, 0.6), 1, 0.4), 0.13)
    wall = ImageChops.soft_light(
        tinted.resize(SIZE, Image.Resampling.BILINEAR), levels(light, -64, 320).convert("RGB")
    )
    cracks = _cracks()
    wall.paste(CHALK, (2, 2), cracks)
    wall.paste(UMBER, mask=cracks)
    return wall


def _cracks() -> Image.Image:
    mask = Image.new("L", SIZE)
    chance = random.Random(4)
    for _ in range(11):
        crack = [(chance.uniform(0, SIZE[0]), chance.uniform(0, SIZE[1]))]
        heading = chance.uniform(0, math.tau)
        for _ in range(22):
            heading += chance.uniform(-0.6, 0.6)
            crack.append(polar(crack[-1], 15, heading))
        ImageDraw.Draw(mask).line(crack, 48, 2)
    return blur(mask, 0.7)


def _grass() -> Image.Image:
    blades = noise((SIZE[0], SIZE[1] // 5), 2, 8).resize(SIZE, Image.Resampling.BILINEAR)
    turf = Image.blend(clouds(SIZE, [220, 60], 3), blades, 0.4)
    return ImageOps.colorize(turf, (112, 152, 72), (196, 216, 132))


def _wood() -> Image.Image:
    grain = clouds((SIZE[0] // 30, SIZE[1]), [40, 9, 2.5], 6, 0.8).resize(SIZE, Image.Resampling.BICUBIC)
    return ImageOps.colorize(grain, (176, 122, 68), (240, 204, 148))


_PAINTERS: dict[Surface, Callable[[], Image.Image]] = {
    Surface.WALL: _wall,
    Surface.GRASS: _grass,
    Surface.WOOD: _wood,
}
