"""A clan's cave wall, which grows taller with its history."""

import random

from PIL import Image

from cavegame.games.caveman.art import wall_deeds, wall_people, wall_words
from cavegame.games.caveman.art.clans import PAINTS, ink_of
from cavegame.games.caveman.art.emblems import emblem_sprite
from cavegame.games.caveman.art.mural import WIDTH, caption, chamber, hand
from cavegame.games.caveman.art.wall_data import Chronicle
from cavegame.render.brush import OCHRE, RED, SOOT, UMBER, stamp
from cavegame.render.lettering import drawable, name_or
from cavegame.render.scene import Scene, alt_text

_TITLE = 240
_FRIEZES = (
    (wall_deeds.hunt_height, wall_deeds.paint_hunt),
    (wall_people.living_height, wall_people.paint_living),
    (wall_deeds.wars_height, wall_deeds.paint_wars),
    (wall_people.dead_height, wall_people.paint_dead),
)
"""From the top down. The last is in the dark."""


class CaveWall(Scene, frozen=True, kw_only=True):
    clan: Chronicle

    def draw(self) -> Image.Image:
        heights = [height(self.clan) for height, _ in _FRIEZES]
        picture = chamber(_TITLE + sum(heights), floor=heights[-1])
        self._paint_title(picture)
        for index, (_, paint) in enumerate(_FRIEZES):
            paint(picture, self.clan, _TITLE + sum(heights[:index]))
        return picture

    def _paint_title(self, picture: Image.Image) -> None:
        chance = random.Random(self.clan.name)
        for at, colour in (((WIDTH - 190, 176), OCHRE), ((WIDTH - 92, 168), SOOT), ((WIDTH - 146, 92), RED)):
            hand(picture, at, colour, chance.uniform(-28, 28))
        stamp(picture, emblem_sprite(self.clan.emblem, PAINTS[0].spray, 160), (158, 138))
        name = name_or(self.clan.name, wall_words.NAMELESS).upper()
        caption(picture, name, (620, 108), 690, ink_of(0), 92)
        caption(picture, drawable(self.clan.caption), (620, 184), 680, UMBER, 34)


def cave_wall(clan: Chronicle) -> CaveWall:
    return CaveWall(alt=alt_text(wall_words.description(clan)), clan=clan)
