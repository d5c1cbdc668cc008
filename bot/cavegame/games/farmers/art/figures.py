"""The farmer with his hoe, the hunter-gatherer with his spear, and the tags that they wear."""

from collections.abc import Callable
from functools import cache

from PIL import Image, ImageOps

from cavegame.games.farmers.rules.field import FARMERS
from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, SOOT, UMBER, XY, Colour, Pen, clear, for_stamping, lay, spread, stamp
from cavegame.render.dice import Dye
from cavegame.render.figure_parts import FigureParts
from cavegame.render.lettering import LEGIBLE, fit, label, text_width, write

GREEN: Colour = (20, 98, 56)
YELLOW: Colour = (255, 208, 48)
COLOURS = (GREEN, YELLOW)
INKS = (CHALK, SOOT)
"""What reads on each side's colour. One side is dark and the other light, so they differ in greyscale."""
DYES = (
    Dye("Farmer", GREEN, (8, 52, 28), CHALK, square=False),
    Dye("Hunter", YELLOW, (176, 122, 16), SOOT, square=True),
)

_SKINS: tuple[Colour, ...] = ((232, 180, 136), (190, 130, 88), (150, 98, 64))
_HAIRS: tuple[Colour, ...] = ((150, 72, 28), (62, 38, 26), (34, 26, 24))
LOOKS = 6
"""A team is not all one face."""
_WOOD: Colour = (158, 106, 56)
_FLINT: Colour = (176, 182, 190)
_STRAW: Colour = (232, 214, 160)
_TAG_HEIGHT = 40


def _face(parts: FigureParts, skin: Colour) -> None:
    parts.part(skin, blob="-15,-26 -10,-39 3,-42 15,-36 17,-23 11,-12 0,-10 -11,-15")
    parts.dots(SOOT, (1, -27, 2.3), (11, -27, 2.3))
    parts.lines(SOOT, ("0,-19 6,-16.5 11,-19.5", 1.8, 1.8))


def _farmer(parts: FigureParts, skin: Colour, hair: Colour, long_hair: bool) -> None:
    parts.part(_WOOD, ("33,50 30,-52", 4.5, 4.5))
    parts.part(_FLINT, flat="25,-56 36,-56 53,-47 54,-30 44,-33 41,-44 25,-47")
    parts.part(skin, ("-8,26 -9,46", 9, 8), ("8,26 9,46", 9, 8))
    parts.part(UMBER, ("-11,48 -3,49", 8, 7), ("7,48 16,49", 8, 7))
    parts.part(skin, ("-13,-4 -26,7 -18,16", 8, 7), ("13,-4 22,6 31,1", 8, 7))
    parts.part(
        GREEN, ("-11,-6 -19,0", 11, 10), ("11,-6 17,1", 11, 10), flat="-13,-11 13,-11 20,33 0,35 -20,33"
    )
    parts.part(_STRAW, ("-14,12 0,14 14,12", 3.5, 3.5))
    if long_hair:
        parts.part(hair, ("-13,-30 -19,-19 -18,-7", 11, 6))
    _face(parts, skin)
    parts.part(_STRAW, blob="-13,-39 -10,-52 2,-56 13,-52 15,-39")
    parts.part(GREEN, ("-12,-42 14,-42", 5, 5))
    parts.part(_STRAW, ("-26,-34 -12,-38 12,-38 25,-35", 4, 6))


def _hunter(parts: FigureParts, skin: Colour, hair: Colour, long_hair: bool) -> None:
    parts.part(_WOOD, ("22,49 39,-36", 4, 4))
    parts.part(_FLINT, flat="38,-31 32,-42 44,-62 48,-39")
    parts.part(skin, ("-7,22 -14,35 -19,47", 10, 7), ("-19,48 -11,49", 7, 6))
    parts.part(skin, ("6,22 11,34 8,47", 10, 7), ("8,48 16,49", 7, 6))
    parts.part(
        skin, ("-11,-5 -24,2 -28,14", 8, 8), ("10,-5 21,5 31,0", 8, 8), flat="-12,-10 12,-10 13,10 -13,10"
    )
    parts.part(YELLOW, flat="-14,-12 -4,-12 15,2 20,32 12,26 7,34 0,27 -7,34 -12,26 -20,32")
    parts.dots(UMBER, (-7, -1, 2.6), (5, 8, 3), (-9, 15, 3), (10, 20, 2.6), (-1, 21, 2))
    mane = "-24,-8 -13,-12" if long_hair else "-19,-20 -12,-19"
    parts.part(
        hair, flat=f"-22,-25 {mane} 18,-29 22,-37 15,-40 15,-48 7,-45 1,-52 -4,-45 -14,-48 -15,-40 -24,-37"
    )
    _face(parts, skin)
    parts.part(YELLOW, ("-15,-34 0,-38 15,-36", 4.5, 4.5))


_PAINTERS: tuple[Callable[[FigureParts, Colour, Colour, bool], None], ...] = (_farmer, _hunter)


@cache
def figure(side: int, look: int, height: int) -> Image.Image:
    """Each side faces the other's end of the field."""
    parts = FigureParts(height)
    parts.shadow((24, 44, 16), "-30,50 0,44 36,50 0,57")
    _PAINTERS[side](parts, _SKINS[look % len(_SKINS)], _HAIRS[look % len(_HAIRS)], look % 2 == 0)
    return for_stamping(parts.sprite if side == FARMERS else ImageOps.mirror(parts.sprite))


def _fitted(side: int, text: str, room: int, size: int) -> tuple[Image.Image, str, int]:
    half = round(_TAG_HEIGHT * size / LEGIBLE / 2)
    text, size = fit(text, size, room - half, size - 4)
    return _blank_tag(side, round(text_width(text, size) / 4) * 2, half), text, size


@picture_cache.passing
def tag(side: int, text: str, room: int, size: int = LEGIBLE) -> Image.Image:
    blank, text, size = _fitted(side, text, room, size)
    sprite, words = blank.copy(), label(text, INKS[side], size, None)
    sprite.alpha_composite(words, ((sprite.width - words.width) // 2, (sprite.height - words.height) // 2))
    return sprite


def name_tag(picture: Image.Image, side: int, number: int, player: str, at: XY, room: int) -> None:
    """Number and name are set apart, so that one player's ten pieces need the name set only once."""
    blank, text, size = _fitted(side, f"{number} {player}", room, LEGIBLE)
    (numeral, _, name), half = text.partition(" "), text_width(text, size) / 2
    stamp(picture, blank, at)
    write(picture, numeral, (at[0] - half, at[1]), INKS[side], size, align=0)
    write(picture, name, (at[0] + half, at[1]), INKS[side], size, align=1)


@picture_cache.sprites
def _blank_tag(side: int, half_of_text: int, half: int) -> Image.Image:
    """A farmer's is round at the ends, and a hunter's pointed."""
    reach = half_of_text - half * 0.35
    sprite = clear((2 * round(reach + half * 1.1) + 12, 2 * half + 12))
    pen = Pen(sprite.size, origin=(sprite.width / 2, sprite.height / 2))
    if side == FARMERS:
        pen.stroke([(-reach, 0), (reach, 0)], 2 * half)
    else:
        edge, tip = reach + half * 0.4, reach + half * 1.1
        pen.polygon([(-tip, 0), (-edge, -half), (edge, -half), (tip, 0), (edge, half), (-edge, half)])
    lay(sprite, INKS[side], spread(pen.mask(), 2))
    lay(sprite, COLOURS[side], pen.mask())
    return sprite
