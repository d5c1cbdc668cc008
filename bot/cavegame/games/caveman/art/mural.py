"""What the club's pictures share: a torchlit wall under a vault, and ways to paint and write on it."""

from PIL import Image, ImageOps

from cavegame.games.caveman.art.backdrop import Feature, paint_feature
from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.signs import Sign, stencil
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.rules.pieces import Ground, Role
from cavegame.render import brush
from cavegame.render.brush import CHALK, UMBER, XY, Colour, Pen, blur, levels, stamp
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.grounds import Surface, whole
from cavegame.render.lettering import fit, text_width, wrap, write
from cavegame.rules.geometry import Disc, Point

WIDTH = SIZE[0]
MIDDLE = WIDTH / 2
GLOOM: Colour = (34, 20, 18)
GOLD: Colour = (255, 208, 104)

_HEARTH = Point(8, 8)
_LEAST = 26
"""The smallest type."""


def chamber(height: int, floor: int = 0) -> Image.Image:
    """A fresh wall, ragged and dark at its edges, and for `floor` pixels at its foot."""
    size, small = (WIDTH, height), (WIDTH // 3, height // 3)
    rock = whole(Surface.WALL)
    if height > WIDTH:
        rock = rock.transpose(Image.Transpose.TRANSPOSE)
    picture = rock.resize(size, Image.Resampling.BILINEAR)
    lit = Pen(small, 1 / 3, oversample=1)
    lit.slab((12, 12), (WIDTH - 12, height - max(12, floor)), 130)
    ragged = Image.blend(blur(lit.mask(), 9), brush.clouds(small, [30, 10, 3], 11), 0.42)
    dark = levels(ragged, 1150, -1100)
    for colour, mask in (((120, 58, 20), levels(blur(dark, 14), 0, 210)), (GLOOM, levels(dark, 0, 244))):
        picture.paste(colour, mask=mask.resize(size, Image.Resampling.BILINEAR))
    return picture


def scenery(picture: Image.Image, kind: Ground, at: XY, inches: float) -> None:
    """Paint one of the board's features anywhere, on a piece of the picture that stands in for a board."""
    x, y = TABLE.at(_HEARTH)
    left, top = round(at[0] - x), round(at[1] - y)
    piece = picture.crop((left, top, left + round(2 * x), top + round(2 * y)))
    paint_feature(piece, Feature(kind, Disc(_HEARTH, inches)))
    picture.paste(piece, (left, top))


def figure(role: Role, pose: Pose, height: int, *, clan: int = 0, left: bool = False) -> Image.Image:
    """`height` is that of a lug."""
    return FigureToken(role, pose, clan, left).sprite(height, fade_dead=False)


def stand(picture: Image.Image, sprite: Image.Image, feet: XY) -> None:
    _, _, _, sole = sprite.getbbox() or (0, 0, *sprite.size)
    stamp(picture, sprite, (feet[0], feet[1] - sole + sprite.height / 2))


def hand(picture: Image.Image, at: XY, colour: Colour, tilt: float, pixels: int = 72) -> None:
    sprite = stencil(Sign.PAPER, colour, pixels)
    sprite = ImageOps.mirror(sprite) if tilt > 0 else sprite
    stamp(picture, brush.faded(sprite.rotate(tilt, Image.Resampling.BICUBIC), 190), at)


def across(count: int, left: float, right: float, widest: float = WIDTH) -> tuple[list[float], int]:
    """The middles of equal places in a row, and their width."""
    pitch = min(widest, (right - left) / max(1, count))
    return [(left + right) / 2 + (index - (count - 1) / 2) * pitch for index in range(count)], int(pitch)


def caption(
    picture: Image.Image, text: str, at: XY, room: int, colour: Colour = UMBER, size: int = 32
) -> None:
    """One line, shrunk and then cut to fit. Light ink is for the dark, and needs no halo."""
    text, size = fit(text, size, room, smallest=max(_LEAST, size // 3))
    write(picture, text, at, colour, size, halo=None if sum(colour) > 450 else CHALK)


def two_lines(text: str, room: int) -> list[str]:
    """As `small_print` breaks it, at spaces and after hyphens."""
    first, *rest = wrap(text.replace("-", "- "), _LEAST, room) or [""]
    return [line.replace("- ", "-") for line in (first, " ".join(rest)) if line]


def small_print(picture: Image.Image, text: str, at: XY, room: int, colour: Colour = UMBER) -> None:
    """The first line is `at`."""
    for row, line in enumerate(two_lines(text, room)):
        caption(picture, line, (at[0], at[1] + 31 * row), room, colour, 28)


def heading(picture: Image.Image, text: str, y: float, colour: Colour = UMBER) -> None:
    """Between two trails of finger dabs."""
    write(picture, text.upper(), (MIDDLE, y), colour, 30)
    pen, start = Pen((WIDTH, 40), origin=(MIDDLE, 20), oversample=2), text_width(text.upper(), 30) // 2 + 28
    for step, x in enumerate(range(start, 520, 24)):
        for side in (-1, 1):
            pen.dot(side * x, (step * 7 % 5 - 2) * 1.2, 6.5 - x / 130, 170)
    picture.paste(colour, (0, round(y) - 20), pen.mask())
