"""The table before the men are on it: the grid, the things to hide behind, and the three sticks."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from cavegame.games.steven.rules.battlefield import LONG_STICK, MEDIUM_STICK, SHORT_STICK
from cavegame.games.steven.rules.scenario import Scenery, Toy
from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, SOOT, UMBER, Colour, Pen, clear, for_stamping, lay, spread, stamp
from cavegame.render.figure_parts import FigureParts
from cavegame.render.frame import SIZE, TABLE, rule_grid
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import label
from cavegame.render.window import WHOLE, Window

_GREEN: Colour = (62, 150, 78)
_YELLOW: Colour = (252, 206, 58)
_PURPLE: Colour = (138, 92, 176)
_ORANGE: Colour = (244, 142, 48)
_WHITE: Colour = (250, 248, 242)
STICKS = {SHORT_STICK: "Walk", MEDIUM_STICK: "Ride", LONG_STICK: "Shoot"}
_STICK_WIDTH = 32
STICKS_LENGTH = sum(STICKS)
"""A picture of fewer inches has no room for them."""


def kitchen_table(scenery: tuple[Scenery, ...], window: Window = WHOLE) -> Image.Image:
    """A fresh picture of the window."""
    picture = window.cut(_bare_table())
    for toy in sorted(scenery, key=lambda toy: toy.at[1]):
        stamp(picture, toy_sprite(toy.kind, toy.size), window.frame.at(toy.at))
    return picture


@cache
def _bare_table() -> Image.Image:
    picture = ground(Surface.WOOD, SIZE)
    cloth = Pen(SIZE, oversample=1)
    cloth.slab(TABLE.box[:2], TABLE.box[2:], 0)
    picture.paste(CHALK, mask=cloth.mask().point(lambda ink: ink // 3))
    rule_grid(picture, TABLE, UMBER, 70)
    return picture


def lay_sticks(picture: Image.Image, window: Window) -> None:
    """To the same scale as the table, so that a finger and thumb can carry a length across."""
    sticks = [measuring_stick(inches, use, window.scaled(_STICK_WIDTH)) for inches, use in STICKS.items()]
    gap = (picture.width - sum(stick.width for stick in sticks)) / (len(sticks) + 1)
    left, y = gap, picture.height - window.scaled(SIZE[1] - TABLE.box.bottom) / 2
    for stick in sticks:
        stamp(picture, stick, (left + stick.width / 2, y))
        left += stick.width + gap


@picture_cache.sprites
def measuring_stick(inches: int, use: str, thick: int) -> Image.Image:
    width = round(inches * TABLE.inch)
    stick = clear((width + 8, thick + 8))
    pen, notches = (Pen(stick.size, origin=(4, 4)) for _ in range(2))
    pen.slab((0, 0), (width, thick), 8)
    for inch in range(1, inches):
        notches.slab((inch * TABLE.inch - 1, 0), (inch * TABLE.inch + 1, 5), 0)
    for colour, mask in ((SOOT, spread(pen.mask(), 1.6)), (_YELLOW, pen.mask()), (UMBER, notches.mask())):
        lay(stick, colour, mask)
    word = label(use, SOOT, thick - 2, None)
    stick.alpha_composite(word, ((stick.width - word.width) // 2, (stick.height - word.height) // 2 + 2))
    return for_stamping(stick)


@picture_cache.sprites
@picture_cache.packed
def toy_sprite(kind: Toy, inches: int) -> Image.Image:
    """Each is 116 units across, and stands on a mat that shows the ground that it covers."""
    parts = FigureParts(round(inches * TABLE.inch), 150)
    parts.shadow(UMBER, "-58,-4 -41,-45 0,-62 41,-45 58,-4 41,37 0,54 -41,37")
    _TOYS[kind](parts)
    return for_stamping(parts.sprite)


def _bricks(parts: FigureParts) -> None:
    for colour, x, y in (
        (_GREEN, -50, 8),
        (_YELLOW, 1, 8),
        (_ORANGE, -38, -19),
        (_PURPLE, 13, -19),
        (_YELLOW, -20, -46),
    ):
        wide = 26 if colour == _PURPLE else 49
        studs = [(f"{x + at},{y - 2} {x + at + 6},{y - 2}", 7, 7) for at in range(9, wide - 6, 24)]
        parts.part(colour, *studs)
        parts.part(colour, flat=f"{x},{y} {x + wide},{y} {x + wide},{y + 26} {x},{y + 26}")
        parts.lines(_WHITE, (f"{x + 7},{y + 6} {x + 16},{y + 6}", 3, 2))


def _books(parts: FigureParts) -> None:
    for colour, left, right, y in ((_PURPLE, -50, 48, 12), (_GREEN, -42, 52, -12), (_ORANGE, -45, 38, -36)):
        parts.part(colour, flat=f"{left},{y} {right},{y} {right},{y + 23} {left},{y + 23}")
        edge = left + 16
        parts.part(_WHITE, flat=f"{edge},{y + 6} {right},{y + 6} {right},{y + 17} {edge},{y + 17}")
        parts.lines((190, 180, 164), (f"{edge + 5},{y + 12} {right - 3},{y + 12}", 1.5, 1.5))


def _mug(parts: FigureParts) -> None:
    parts.part(_WHITE, ("26,-20 46,-19 50,2 40,16 26,19", 9, 9))
    parts.part(_WHITE, flat="-40,-32 32,-32 31,30 18,39 -4,42 -26,39 -39,30")
    parts.lines(_GREEN, ("-36,2 -4,10 28,2", 7, 7), ("-35,17 -4,25 27,17", 7, 7))
    parts.part(_WHITE, blob="-40,-32 -26,-43 18,-43 32,-32 18,-21 -26,-21")
    parts.part((170, 104, 48), blob="-32,-31 -21,-38 13,-38 24,-31 13,-26 -21,-26")
    parts.lines(_WHITE, ("-12,-36 -17,-47 -10,-56 -14,-66", 5, 2), ("6,-36 1,-47 8,-56 4,-66", 5, 2))


def _tree(parts: FigureParts) -> None:
    parts.part(_GREEN, blob="-32,38 0,29 32,38 0,47")
    parts.part((134, 84, 44), ("0,36 0,0", 15, 11))
    parts.part(_GREEN, ("-30,-6 28,-6", 44, 44), ("-16,-36 14,-36", 46, 46), ("0,-48 0,0", 36, 36))
    parts.dots(_YELLOW, (-28, -8, 5), (4, -46, 5), (26, -12, 5), (-4, -16, 5), (-20, -38, 5))


_TOYS: dict[Toy, Callable[[FigureParts], None]] = {
    "bricks": _bricks,
    "books": _books,
    "mug": _mug,
    "tree": _tree,
}
