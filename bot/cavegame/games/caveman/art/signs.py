"""The small things that are read and not looked at: pictographs, and the plates that numbers stand on."""

from collections.abc import Callable
from enum import StrEnum

from PIL import Image, ImageChops, ImageOps

from cavegame.games.caveman.art.clans import PAINTS, Plate
from cavegame.render import brush, picture_cache
from cavegame.render.brush import CHALK, SOOT, Colour, Pen, Size, lay, levels, through
from cavegame.render.lettering import LEGIBLE, label, label_size, text_width

HEART = "♥"
_NOTE = 30


class Sign(StrEnum):
    SKULL = "skull"
    TOTEM = "totem"
    POINT = "point"
    HEART = "heart"
    PAW = "paw"
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


def _skull(pen: Pen) -> None:
    pen.blob("50,6 82,18 88,50 72,68 28,68 12,50 18,18")
    pen.polygon("29,60 71,60 68,94 32,94")
    for x in (34, 66):
        pen.dot(x, 46, 11.5, ink=0)
    for x in (43, 57):
        pen.stroke([(x, 78), (x, 96)], 5, ink=0)


def _totem(pen: Pen) -> None:
    pen.blob("50,26 72,34 69,68 50,98 31,68 28,34")
    for side in (-1, 1):
        pen.stroke([(50 + side * 14, 36), (50 + side * 34, 26), (50 + side * 38, 3)], 14, 11, 4)
        pen.dot(50 + side * 10, 52, 6.5, ink=0)


def _point(pen: Pen) -> None:
    pen.polygon(brush.star((50, 54), 52, 24, 5))


def _heart(pen: Pen) -> None:
    for x in (30, 70):
        pen.dot(x, 36, 24)
    pen.polygon("11,51 50,36 89,51 50,92")


def _paw(pen: Pen) -> None:
    pen.blob("50,48 68,60 78,82 64,92 50,87 36,92 22,82 32,60")
    for toe in ("17,52 13,40", "38,31 36,17", "62,31 64,17", "83,52 87,40"):
        pen.stroke(toe, 20, 16)


def _fist(pen: Pen) -> None:
    pen.blob("24,48 50,42 78,48 74,74 64,86 38,86 27,72")
    pen.stroke("51,80 51,86", 28)
    for x, y in brush.points("29,37 44,32 59,33 73,40"):
        pen.stroke([(x, y), (x, 52)], 15)
    for x in (36.5, 51.5, 66.5):
        pen.stroke([(x, 30), (x, 52)], 2.5, ink=0)
    pen.stroke("22,56 34,58 50,62 48,71 36,72", 2.5, ink=0)


def _palm(pen: Pen) -> None:
    pen.blob("34,50 50,44 69,50 68,72 62,84 62,98 40,98 40,84 33,72")
    for finger in ("39,54 32,34 28,16", "48,50 47,26 46,6", "58,50 62,28 65,10", "65,58 76,44 83,30"):
        pen.stroke(finger, 12, 9)
    pen.stroke("42,76 26,67 14,54", 14, 9)


def _two_fingers(pen: Pen) -> None:
    pen.blob("30,54 50,48 74,56 71,76 63,88 39,88 30,74")
    pen.stroke("51,82 51,86", 26)
    for finger in ("40,56 32,30 25,9", "52,54 58,28 64,7"):
        pen.stroke(finger, 14, 11)
    for x, y in brush.points("64,50 74,56"):
        pen.dot(x, y, 7.5)
    pen.stroke("28,60 42,61 56,66 53,74 42,75", 2.5, ink=0)


_OUTLINES: dict[Sign, Callable[[Pen], None]] = {
    Sign.SKULL: _skull,
    Sign.TOTEM: _totem,
    Sign.POINT: _point,
    Sign.HEART: _heart,
    Sign.PAW: _paw,
    Sign.ROCK: _fist,
    Sign.PAPER: _palm,
    Sign.SCISSORS: _two_fingers,
}


def _mask(outline: Callable[[Pen], None], pixels: int, margin: int) -> Image.Image:
    pen = Pen((pixels + 2 * margin, pixels + 2 * margin), pixels / 100, (margin, margin))
    outline(pen)
    return pen.mask()


@picture_cache.sprites
@picture_cache.packed
def sign_sprite(sign: Sign, colour: Colour, pixels: int) -> Image.Image:
    return brush.haloed(_mask(_OUTLINES[sign], pixels, 6), colour, width=2.5)


@picture_cache.sprites
@picture_cache.packed
def stencil(sign: Sign, colour: Colour, pixels: int) -> Image.Image:
    return blown(_OUTLINES[sign], colour, pixels)


def blown(outline: Callable[[Pen], None], colour: Colour, pixels: int) -> Image.Image:
    """Pigment blown around a hand, or any shape in a box of 100 units, held to the wall."""
    hand = _mask(outline, pixels, pixels // 3)
    puff = levels(ImageOps.invert(Image.radial_gradient("L").resize(hand.size)), -200, 420)
    spray = ImageChops.add(through(puff, brush.noise(hand.size, pixels / 4, 3)), brush.blur(hand, pixels / 9))
    spray = levels(spray, -10, 560)
    grain = levels(brush.clouds(hand.size, [pixels / 9, 3, 1.4], 7, 0.95), 60, 370)
    sprite = brush.clear(hand.size)
    lay(sprite, colour, through(spray, ImageOps.invert(brush.blur(hand, 0.6)), grain))
    lay(sprite, CHALK, levels(hand, 0, 200))
    return sprite


def tag_size(text: str, clan: int, size: int = LEGIBLE) -> Size:
    width, height = label_size(text, size)
    if PAINTS[clan].plate is Plate.NONE:
        return width, height
    return max(width, height) + (4 if len(text) <= 2 else 14), height + 4


@picture_cache.passing
def tag_sprite(text: str, clan: int, size: int = LEGIBLE) -> Image.Image:
    """A figure's number, in his clan's style."""
    width, height = tag_size(text, clan, size)
    paint = PAINTS[clan]
    if paint.plate is Plate.NONE:
        return label(text, paint.numeral, size, paint.behind)
    corner = height / 2 if paint.plate is Plate.ROUND else 3
    sprite = _plate((width, height), corner, paint.behind, SOOT if paint.numeral == SOOT else CHALK).copy()
    _centre(sprite, label(text, paint.numeral, size, None), width / 2)
    return sprite


def note_size(text: str) -> Size:
    return sum(map(_width, _parts(text))) + 20, LEGIBLE + 4


@picture_cache.passing
def note_sprite(text: str, ink: Colour) -> Image.Image:
    """Words on a chalk plate. The font has no `HEART`, so that is drawn."""
    size, left = note_size(text), 10
    sprite = _plate(size, 12, CHALK, ink).copy()
    for part in _parts(text):
        mark = sign_sprite(Sign.HEART, brush.RED, 24) if part == HEART else label(part, ink, _NOTE, None)
        _centre(sprite, mark, left + _width(part) / 2)
        left += _width(part)
    return sprite


def _parts(text: str) -> list[str]:
    return [part for part in text.partition(HEART) if part]


def _width(part: str) -> int:
    return 28 if part == HEART else text_width(part, _NOTE)


@picture_cache.sprites
def _plate(size: Size, corner: float, fill: Colour, edge: Colour) -> Image.Image:
    sprite = brush.clear(size)
    for inset, colour in ((0.5, edge), (2.5, fill)):
        pen = Pen(size)
        pen.slab((inset, inset), (size[0] - inset, size[1] - inset), corner)
        lay(sprite, colour, pen.mask())
    return sprite


def _centre(plate: Image.Image, sprite: Image.Image, x: float) -> None:
    plate.alpha_composite(sprite, (round(x - sprite.width / 2), (plate.height - sprite.height) // 2))
