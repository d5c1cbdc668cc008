"""A clan's cave wall."""

from PIL import Image

from cavegame.games.caveman.art.wall_data import Chronicle
from cavegame.render.brush import UMBER
from cavegame.render.frame import SIZE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import name_or, write
from cavegame.render.scene import Scene, alt_text


class CaveWall(Scene, frozen=True, kw_only=True):
    clan: Chronicle

    def draw(self) -> Image.Image:
        picture = ground(Surface.WALL, SIZE)
        write(picture, name_or(self.clan.name, "Our clan"), (600, 100), UMBER, 80)
        return picture


def cave_wall(clan: Chronicle) -> CaveWall:
    return CaveWall(alt=alt_text([f"The cave wall of {clan.name}."]), clan=clan)
