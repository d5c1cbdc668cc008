"""The field before anyone stands on it, and where its squares fall on the picture."""

import math
import random
from functools import cache

from PIL import Image, ImageChops, ImageDraw

from cavegame.games.farmers.art.figures import GREEN, YELLOW
from cavegame.games.farmers.rules.field import COLUMNS, SIZE
from cavegame.render.brush import CHALK, SOOT, UMBER, XY, Colour, Pen, blur, levels, polar, spread, through
from cavegame.render.frame import SIZE as PICTURE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import write

WIDE, DEEP = 224, 164
"""A square, in pixels. It is seen from a little way off, which leaves room across it for a name."""
_LEFT, _TOP = 54, 140
_ROPE: Colour = (240, 222, 176)


def middle_of(square: XY) -> XY:
    return _LEFT + (square[0] + 0.5) * WIDE, _TOP + (square[1] + 0.5) * DEEP


def _corner(x: float, y: float) -> XY:
    return middle_of((x - 0.5, y - 0.5))


def empty_field() -> Image.Image:
    return _field().copy()


@cache
def _field() -> Image.Image:
    picture = ground(Surface.GRASS, PICTURE)
    for colour, first, strength in ((GREEN, 0, 84), (YELLOW, SIZE // 2 + 1, 120)):
        home = Image.new("L", PICTURE)
        ImageDraw.Draw(home).rectangle([_corner(first, 0), _corner(first + SIZE // 2, SIZE)], strength)
        picture.paste(colour, mask=home)
    _sow(picture)
    _rope_off(picture)
    for index, letter in enumerate(COLUMNS):
        write(picture, letter, (middle_of((index, 0))[0], _TOP - 22), SOOT, halo=CHALK)
        write(picture, str(index + 1), (_LEFT - 29, middle_of((0, index))[1]), SOOT, halo=CHALK)
    return picture


def _sow(picture: Image.Image) -> None:
    """Tufts and daisies."""
    chance = random.Random(2023)
    tufts, petals, hearts = (Pen(PICTURE, oversample=2) for _ in range(3))
    for index in range(190):
        x, y = chance.uniform(0, PICTURE[0]), chance.uniform(_TOP, PICTURE[1])
        if index % 6:
            for lean in (-7, 0, 7):
                height = chance.uniform(10, 18)
                tufts.polygon([(x + lean / 3 - 2, y), (x + lean, y - height), (x + lean / 3 + 2, y)], 70)
        else:
            for petal in range(5):
                petals.dot(*polar((x, y), 4, math.tau * petal / 5), 2.6, 200)
            hearts.dot(x, y, 2.2)
    for colour, pen in ((GREEN, tufts), (CHALK, petals), (YELLOW, hearts)):
        picture.paste(colour, mask=pen.mask())


def _rope_off(picture: Image.Image) -> None:
    chance = random.Random(5)
    ropes, pegs = Pen(PICTURE, oversample=2), Pen(PICTURE, oversample=2)
    for line in range(SIZE + 1):
        # A rope lies a little slack between its pegs.
        slack = [(half / 2, line + half % 2 * chance.uniform(-0.022, 0.022)) for half in range(2 * SIZE + 1)]
        ropes.stroke([_corner(along, across) for along, across in slack], 7)
        ropes.stroke([_corner(across, along) for along, across in slack], 7)
        for along in range(SIZE + 1):
            pegs.dot(*_corner(along, line), 9 if {along, line} & {0, SIZE} else 6)
    twist = Image.new("L", PICTURE)
    for x in range(0, sum(PICTURE), 11):
        ImageDraw.Draw(twist).line([(x, 0), (x - PICTURE[1], PICTURE[1])], 150, 2)
    rope = ropes.mask()
    picture.paste(SOOT, mask=levels(blur(ImageChops.offset(rope, 2, 4), 2), 0, 110))
    picture.paste(UMBER, mask=levels(spread(rope, 1), 0, 170))
    picture.paste(_ROPE, mask=rope)
    picture.paste((150, 108, 56), mask=through(rope, twist))
    picture.paste(UMBER, mask=spread(pegs.mask(), 2.2))
    picture.paste((196, 146, 88), mask=pegs.mask())
