"""The badges that tell team-mates' men apart, and the key to them under the table."""

from collections.abc import Sequence

from PIL import Image

from cavegame.games.steven.art.colours import PLASTICS
from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, SOOT, Pen, haloed, stamp, star
from cavegame.render.lettering import fit, write

BADGE = 34
"""The width that one takes beside a number."""
_ROW = 56
_SHAPES = (
    ((255, 214, 40), star((0, 1), 20, 10, 5)),
    ((40, 190, 90), [(0, -16), (17, 14), (-17, 14)]),
    (CHALK, [(0, -19), (15, 0), (0, 19), (-15, 0)]),
    ((150, 60, 200), [(-13, -13), (13, -13), (13, 13), (-13, 13)]),
)


@picture_cache.sprites
def badge(index: int) -> Image.Image:
    colour, outline = _SHAPES[index]
    pen = Pen((52, 52), origin=(26, 26))
    pen.polygon(outline)
    return haloed(pen.mask(), colour, SOOT, 2.5)


def with_key(picture: Image.Image, teams: Sequence[Sequence[str]]) -> Image.Image:
    """The picture, with a band in its own colour for each army that has several players."""
    for plastic, players in zip(PLASTICS, teams, strict=True):
        if len(players) > 1:
            top, room = picture.height, picture.width // len(players)
            picture = picture.crop((0, 0, picture.width, top + _ROW))
            picture.paste(plastic.body, (0, top, *picture.size))
            for index, player in enumerate(players):
                name, size = fit(player, 36, room - 72, 30)
                left, middle = index * room, top + _ROW / 2
                stamp(picture, badge(index), (left + 36, middle))
                write(picture, name, (left + 64, middle), plastic.lettering, size, align=0)
    return picture
