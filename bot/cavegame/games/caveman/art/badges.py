"""The shapes that tell team-mates' figures apart, and the key to them under the board."""

from collections.abc import Sequence

from PIL import Image

from cavegame.games.caveman.art.clans import ink_of
from cavegame.render import brush, picture_cache
from cavegame.render.brush import CHALK, SOOT, Pen, stamp
from cavegame.render.lettering import LEGIBLE, fit, text_width, write
from cavegame.rules.values import Value

BADGE = 30
"""Its width in pixels."""

_SHAPES = (
    brush.points("50,2 100,92 0,92"),
    brush.points("12,12 88,12 88,88 12,88"),
    brush.star((50, 50), 44, 44, 12),
    brush.star((50, 54), 56, 24, 5),
    brush.points("35,2 65,2 65,35 98,35 98,65 65,65 65,98 35,98 35,65 2,65 2,35 35,35"),
    brush.points("50,-4 90,50 50,104 10,50"),
)
"""As `owners.BADGES`."""
_COLOURS = ((255, 214, 40), (70, 200, 255), (90, 220, 90), (255, 130, 220), CHALK, (255, 140, 40))
_ROW, _MARGIN, _LONGEST = 46, 20, 330


class Owner(Value, frozen=True):
    """An entry in the key."""

    clan: int
    badge: int
    name: str


@picture_cache.sprites
def badge_sprite(badge: int) -> Image.Image:
    pen = Pen((BADGE + 8, BADGE + 8), (BADGE - 2) / 100, (5, 5))
    pen.polygon(_SHAPES[badge])
    return brush.haloed(pen.mask(), _COLOURS[badge], SOOT, 2.5)


def with_key(picture: Image.Image, owners: Sequence[Owner], clans: Sequence[str]) -> Image.Image:
    """A taller picture, with a row or more for each clan that is shared. `clans` are their names."""
    entries: list[tuple[str, int, int | None, int, int]] = []
    row = -1
    for clan in dict.fromkeys(owner.clan for owner in owners):
        row += 1
        entries.append((f"{clans[clan]}:", clan, None, _MARGIN, row))
        left = indent = 2 * _MARGIN + text_width(entries[-1][0], LEGIBLE)
        for owner in (each for each in owners if each.clan == clan):
            name, _ = fit(owner.name, LEGIBLE, _LONGEST)
            width = BADGE + 8 + text_width(name, LEGIBLE) + _MARGIN
            if left + width > picture.width:
                left, row = indent, row + 1
            entries.append((name, clan, owner.badge, left + BADGE + 8, row))
            left += width
    taller = Image.new(picture.mode, (picture.width, picture.height + _ROW * (row + 1) + 8), CHALK)
    taller.paste(picture)
    for text, clan, badge, left, row in entries:
        y = picture.height + 4 + _ROW * (row + 0.5)
        write(taller, text, (left, y), ink_of(clan), align=0)
        if badge is not None:
            stamp(taller, badge_sprite(badge), (left - 6 - BADGE / 2, y))
    return taller
