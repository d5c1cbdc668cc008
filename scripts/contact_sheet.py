"""Draws every beast, figure and kind of ground on one sheet: python scripts/contact_sheet.py [FILE]"""

import sys
from pathlib import Path

from PIL import Image

from cavegame.render.brush import UMBER, stamp
from cavegame.render.caveman.backdrop import Feature, paint_feature
from cavegame.render.caveman.beasts import HIDES, beast_sprite
from cavegame.render.caveman.board import MAN_HEIGHT
from cavegame.render.caveman.clans import OUTLINES, PAINTS, Pose
from cavegame.render.caveman.scenery import PAINTERS
from cavegame.render.caveman.tokens import Person
from cavegame.render.frame import SIZE
from cavegame.render.grounds import Ground, ground
from cavegame.render.lettering import write
from cavegame.rules.caveman.pieces import Role
from cavegame.rules.geometry import Disc, Point

WIDTH, HEIGHT = SIZE


def beasts() -> Image.Image:
    page = ground(Ground.WALL, SIZE).copy()
    for index, kind in enumerate(HIDES):
        row, column = divmod(index, 4)
        x, floor = (column + 0.5) * WIDTH / 4, (row + 1) * HEIGHT / 3 - 66
        sprite = beast_sprite(kind, 225)
        stamp(page, sprite, (x, floor + 20 - sprite.height / 2))
        write(page, kind.replace("-", " ").replace("sabre ", "sabre-"), (x, floor + 24), UMBER)
    return page


def clans_and_ground() -> Image.Image:
    page = ground(Ground.WALL, SIZE).copy()
    cast = [(role, pose) for role, poses in OUTLINES.items() for pose in poses]
    cast += [(Role.LUG, Pose.WOUNDED), (Role.LUG, Pose.DEAD)]
    for index, (role, pose) in enumerate(cast):
        row, column = divmod(index, 6)
        x, y = (column + 0.5) * WIDTH / 6, 84 + row * 180
        stamp(page, Person(role, pose, index % len(PAINTS)).sprite(MAN_HEIGHT * 1.25), (x, y))
        write(page, pose if role is Role.LUG and index else role, (x, y + 84), UMBER, 26)
    for index, kind in enumerate(PAINTERS):
        paint_feature(page, Feature(kind, Disc(Point(1 + round(index * 5.35), 31), 2.5)))
    return page


def main(file: str = "docs/pictures/bestiary.jpg") -> None:
    sheet = Image.new("RGB", (WIDTH, 2 * HEIGHT))
    sheet.paste(beasts())
    sheet.paste(clans_and_ground(), (0, HEIGHT))
    sheet.save(Path(file), quality=82, subsampling=0)


if __name__ == "__main__":
    main(*sys.argv[1:])
