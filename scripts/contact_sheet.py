"""Draws every beast, figure and kind of ground on one sheet: python scripts/contact_sheet.py [FILE]"""

import sys

from PIL import Image

from cavegame.games.caveman.art.backdrop import Feature, paint_feature
from cavegame.games.caveman.art.beasts import HIDES, beast_sprite
from cavegame.games.caveman.art.clans import PAINTS, Pose
from cavegame.games.caveman.art.scenery import PAINTERS
from cavegame.games.caveman.art.signs import HEART, note_sprite
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render.brush import UMBER, stamp
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import write
from cavegame.rules.geometry import Disc, Point
from cavegame.scenarios.catalogue import library

WIDTH, HEIGHT = SIZE


CAST = {
    "hero": (Role.HERO, Pose.STANDING),
    "archer": (Role.ARCHER, Pose.STANDING),
    "shaman": (Role.SHAMAN, Pose.STANDING),
    "healer": (Role.HEALER, Pose.STANDING),
    "woman": (Role.WOMAN, Pose.STANDING),
    "child": (Role.CHILD, Pose.STANDING),
    "lug": (Role.LUG, Pose.STANDING),
    "running": (Role.LUG, Pose.RUNNING),
    "throwing": (Role.LUG, Pose.THROWING),
    "fighting": (Role.LUG, Pose.FIGHTING),
    "no missiles": (Role.LUG, Pose.EMPTY_HANDED),
    "dog": (Role.DOG, Pose.STANDING),
    "clubbing": (Role.HERO, Pose.FIGHTING),
    "dancing": (Role.SHAMAN, Pose.DANCING),
    "angry": (Role.WOMAN, Pose.ANGRY),
    "wounded": (Role.LUG, Pose.WOUNDED),
    "poor dog": (Role.DOG, Pose.WOUNDED),
    "dead": (Role.LUG, Pose.DEAD),
}


def beasts() -> Image.Image:
    page = ground(Surface.WALL, SIZE).copy()
    for index, kind in enumerate(HIDES):
        row, column = divmod(index, 4)
        x, floor = 165 + column * 290, 250 + row * 335
        sprite, species = beast_sprite(kind, 225), library()["bestiary"][kind]
        stamp(page, sprite, (x, floor + 20 - sprite.height / 2))
        write(page, species["name"], (x, floor + 24), UMBER)
        stamp(page, note_sprite(f"{HEART}{species['hits']}", UMBER), (x, floor + 66))
    return page


def clans_and_scenery() -> Image.Image:
    page = ground(Surface.WALL, SIZE).copy()
    for index, (caption, (role, pose)) in enumerate(CAST.items()):
        row, column = divmod(index, 6)
        x, y = 112 + column * 195, 100 + row * 198
        stamp(page, FigureToken(role, pose, (row + column) % len(PAINTS)).sprite(124), (x, y))
        write(page, caption, (x, y + 86), UMBER)
    for index, kind in enumerate(PAINTERS):
        at = Point(3 + index % 5 * 10 + index // 5 * 5, 24 + index // 5 * 8)
        paint_feature(page, Feature(kind, Disc(at, 3)))
        write(page, kind.replace("-", " "), TABLE.at((at.x, at.y + 4)), UMBER)
    return page


def main(file: str = "docs/pictures/bestiary.jpg") -> None:
    sheet = Image.new("RGB", (WIDTH, 2 * HEIGHT))
    sheet.paste(beasts())
    sheet.paste(clans_and_scenery(), (0, HEIGHT))
    sheet.save(file, quality=82, subsampling=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
