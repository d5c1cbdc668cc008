"""The shapes that tell team-mates' figures apart, and the key to them under a board."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, SOOT, Colour, Pen, clear, haloed, points, stamp, star
from cavegame.render.frame import SIZE
from cavegame.render.lettering import LEGIBLE, fit, text_width, write

SHAPES = {
    "▲": (points("50,2 100,92 0,92"), (255, 214, 40)),
    "■": (points("12,12 88,12 88,88 12,88"), (70, 200, 255)),
    "●": (star((50, 50), 44, 44, 12), (90, 220, 90)),
    "★": (star((50, 54), 56, 24, 5), (255, 130, 220)),
    "✚": (points("35,2 65,2 65,35 98,35 98,65 65,65 65,98 35,98 35,65 2,65 2,35 35,35"), CHALK),
    "◆": (points("50,-4 90,50 50,104 10,50"), (255, 140, 40)),
    "▼": (points("50,98 100,8 0,8"), (176, 140, 255)),
    "◗": (points("24,2 50,8 70,26 78,50 70,74 50,92 24,98"), (80, 240, 214)),
}
"""By a seat's place in its team, each under the character that stands for it in text."""
_ROW, _MARGIN, _LONGEST = 52, 20, 330


class Team(NamedTuple):
    """A part of the key."""

    name: str
    players: Sequence[str]
    ink: Colour
    paper: Colour = CHALK


@picture_cache.sprites
def badge(place: int, pixels: int) -> Image.Image:
    outline, colour = list(SHAPES.values())[place]
    pen = Pen((pixels + 8, pixels + 8), (pixels - 4) / 100, (6, 6))
    pen.polygon(outline)
    return haloed(pen.mask(), colour, SOOT, pixels / 13)


def badged(number: Image.Image, place: int | None, pixels: int) -> Image.Image:
    """A figure's number, `pixels` wider for his seat's badge if he has one."""
    if place is None:
        return number
    mark = badge(place, pixels)
    both = clear((number.width + pixels, max(number.height, mark.height)))
    both.alpha_composite(mark, (0, (both.height - mark.height) // 2))
    both.alpha_composite(number, (pixels, (both.height - number.height) // 2))
    return both


def with_key(picture: Image.Image, teams: Sequence[Team]) -> Image.Image:
    """The picture, taller by a row or more for each team of several players."""
    row, margin, longest, size = (n * picture.width // SIZE[0] for n in (_ROW, _MARGIN, _LONGEST, LEGIBLE))
    for team in (team for team in teams if len(team.players) > 1):
        picture = _with_row(picture, row, team.paper)
        heading = f"{fit(team.name, size, longest)[0]}:"
        write(picture, heading, (margin, picture.height - row / 2), team.ink, size, align=0)
        left = indent = 2 * margin + text_width(heading, size)
        for place, player in enumerate(team.players):
            name, _ = fit(player, size, longest)
            width = size + text_width(name, size) + 3 * margin // 2
            if left + width > picture.width:
                picture, left = _with_row(picture, row, team.paper), indent
            y = picture.height - row / 2
            stamp(picture, badge(place, size), (left + size / 2, y))
            write(picture, name, (left + size + margin / 3, y), team.ink, size, align=0)
            left += width
    return picture


def _with_row(picture: Image.Image, row: int, paper: Colour) -> Image.Image:
    taller = Image.new(picture.mode, (picture.width, picture.height + row), paper)
    taller.paste(picture)
    return taller
