"""Each kind of die, as a square sprite."""

import math
import random
from collections.abc import Callable

from PIL import Image, ImageChops, ImageOps

from cavegame.render import brush, picture_cache
from cavegame.render.brush import CHALK, RED, SOOT, UMBER, Colour, Pen, blur, lay, levels, polar, through
from cavegame.rules.dice import OCHRE, Die
from cavegame.rules.values import Value

SHAPES = 3
"""No two pebbles are alike, but these few are enough to seem so."""

_IVORY: Colour = (250, 242, 222)
_PIPS = {
    1: "0,0",
    2: "-1,1 1,-1",
    3: "-1,1 0,0 1,-1",
    4: "-1,-1 1,-1 -1,1 1,1",
    5: "-1,-1 1,-1 0,0 -1,1 1,1",
    6: "-1,-1 1,-1 -1,0 1,0 -1,1 1,1",
}


class Dye(Value, frozen=True):
    """How one side's ordinary dice look."""

    name: str
    body: Colour
    shade: Colour
    pips: Colour
    square: bool
    """Whether the corners are sharp, for those who cannot tell the colours."""


@picture_cache.sprites
@picture_cache.packed
def die_sprite(die: Die, face: int, size: int, shape: int = 0) -> Image.Image:
    """`shape` picks one of the `SHAPES` of pebble."""
    return _PAINTERS[die](face, size, shape)


def _pen(size: int) -> Pen:
    """From -50 to 50 each way."""
    return Pen((size, size), size / 100, (size / 2, size / 2))


def _solid(outline: Image.Image, colour: Colour, shade: Colour, gloss: int) -> Image.Image:
    """Make a flat shape look round and heavy: a shadow under it, and light on its upper left."""
    size = outline.width
    step = max(1, size // 28)
    sprite = brush.clear(outline.size)
    lay(sprite, (44, 24, 12), levels(blur(brush.shift(outline, step // 2, step), size / 60), 0, 150))
    lay(sprite, shade, brush.spread(outline, size / 110))
    lay(sprite, colour, outline)
    soft = blur(outline, size / 14)
    lay(sprite, shade, through(outline, ImageOps.invert(brush.shift(soft, -step, -2 * step))))
    shine = ImageChops.subtract(soft, brush.shift(soft, 2 * step, 3 * step))
    lay(sprite, CHALK, through(levels(blur(outline, size / 50), -255, 255), levels(shine, 0, gloss)))
    return sprite


def _pebble(size: int, shape: int, radius: float = 41) -> Image.Image:
    chance, pen = random.Random(shape + 20), _pen(size)
    corners = (math.tau * (corner + chance.uniform(-0.2, 0.2)) / 7 + shape for corner in range(7))
    pen.blob([polar((0, -1), radius + chance.uniform(-3.5, 3.5), angle) for angle in corners])
    return pen.mask()


def _rock(face: int, size: int, shape: int) -> Image.Image:
    """Ochre bears a sun and black a crescent moon, for those who cannot tell the colours."""
    outline, mark = _pebble(size, shape), _pen(size)
    if face == OCHRE:
        sprite, paint = _solid(outline, (238, 166, 48), (150, 72, 18), 420), (132, 36, 12)
        mark.dot(0, -2, 11)
        for ray in range(9):
            angle = math.tau * ray / 9 + shape
            mark.stroke([polar((0, -2), 17.5, angle), polar((0, -2), 27, angle + 0.06)], 6, 2.5)
    else:
        sprite, paint = _solid(outline, (54, 50, 54), (12, 10, 12), 250), CHALK
        mark.dot(-1, -2, 22)
        mark.dot(9, -7, 19, ink=0)
    grain = brush.clouds(outline.size, [size / 7, size / 25 + 1, 1.5], shape, 0.9)
    lay(sprite, UMBER, through(outline, levels(grain, 170, -120)))
    lay(sprite, CHALK, through(outline, levels(grain, -260, 150)))
    lay(sprite, paint, through(mark.mask(), levels(grain, 90, 380)))
    return sprite


@picture_cache.sprites
@picture_cache.packed
def dyed_die(face: int, size: int, shape: int, dye: Dye) -> Image.Image:
    return _cube(face, size, shape, dye, 3 if dye.square else 22)


def _pips(face: int, size: int, shape: int) -> Image.Image:
    return _cube(face, size, shape, Dye("", (255, 253, 246), (186, 170, 146), SOOT, square=False), 13)


def _cube(face: int, size: int, shape: int, dye: Dye, corner: int) -> Image.Image:
    cube, pips = _pen(size), _pen(size)
    cube.slab((-40, -40), (40, 40), corner)
    for x, y in brush.points(_PIPS[face]):
        pips.dot(x * 20, y * 21, 12 if face == 1 else 8)
    sprite = _solid(cube.mask(), dye.body, dye.shade, 0)
    lay(sprite, dye.pips, pips.mask())
    return sprite.rotate((shape - SHAPES // 2) * 2.5, Image.Resampling.BICUBIC)


def _fall(face: int, size: int, shape: int) -> Image.Image:
    """A little man on a flat stone: dead on his chest, kicking on his back, or cheering on his feet."""
    man, stone = _pen(size), _pebble(size, shape, 44)
    if face == 1:
        sprite, paint = _solid(stone, (70, 62, 62), (20, 16, 16), 120), CHALK
        man.dot(-25, 14, 8)
        man.stroke("-14,12 0,9 9,8", 11, 9)
        man.stroke("9,8 20,18 33,17", 9, 5)
        man.stroke("-12,12 -10,22 -22,26", 5, 4)
        man.stroke("-10,-27 10,-7", 7)
        man.stroke("10,-27 -10,-7", 7)
    elif face == 6:
        sprite, paint = _solid(stone, _IVORY, (176, 152, 116), 0), (30, 96, 44)
        man.dot(0, -24, 8)
        man.stroke("0,-12 0,6", 13, 9)
        for side in (-1, 1):
            man.stroke([(0, -11), (side * 15, -13), (side * 22, -27)], 7, 4.5)
            man.stroke([(0, 5), (side * 10, 17), (side * 12, 31)], 9, 5)
    else:
        sprite, paint = _solid(stone, _IVORY, (176, 152, 116), 0), RED
        man.dot(-27, 10, 8)
        man.stroke("-15,14 9,16", 13, 10)
        man.stroke("9,16 14,-2 27,-10", 9, 5)
        man.stroke("9,16 23,8 34,14", 9, 5)
        man.stroke("-11,13 -6,0 -9,-11", 6, 4.5)
        man.polygon(brush.star((-19, -20), 8, 3.5, 5))
        man.polygon(brush.star((4, -24), 8, 3.5, 5))
    lay(sprite, paint, man.mask())
    return sprite


def _bone(hour: int, size: int, shape: int) -> Image.Image:
    """One end is dipped in red, and points to an arrowhead on a ring of twelve dots."""
    heading = math.tau * (hour / 12 - 0.25)
    bone, dipped, dial = _pen(size), _pen(size), _pen(size)

    def along(forward: float, aside: float = 0) -> brush.XY:
        return polar(polar((0, 0), forward, heading), aside, heading + math.pi / 2)

    bone.stroke([along(-27), along(-4), along(19)], 13, 8, 8, 13)
    for forward in (-30, 22):
        bone.dot(*along(forward, 6), 7.5)
        bone.dot(*along(forward, -6), 7.5)
    dipped.polygon([along(8, 20), along(32, 20), along(32, -20), along(13, -20)])
    for tick in range(1, 12):
        dial.dot(*polar((0, 0), 45, heading + math.tau * tick / 12), 2)
    sprite = brush.clear((size, size))
    lay(sprite, UMBER, dial.mask())
    lay(sprite, UMBER, brush.spread(bone.mask(), size / 70))
    sprite.alpha_composite(_solid(bone.mask(), (255, 252, 240), (214, 194, 156), 0))
    paint, pointer = through(dipped.mask(), bone.mask()), _pen(size)
    pointer.polygon([along(33, 11), along(50), along(33, -11), along(36)])
    for mask in (paint, pointer.mask()):
        lay(sprite, RED, through(mask, levels(brush.noise(sprite.size, 2.5, shape), 205, 320)))
    return sprite


_PAINTERS: dict[Die, Callable[[int, int, int], Image.Image]] = {
    Die.ROCK: _rock,
    Die.PIPS: _pips,
    Die.FALL: _fall,
    Die.BONE: _bone,
}
