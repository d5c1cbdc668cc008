"""Rock dice and the twirled bone on their own, in or out of a game."""

import math
import random
from collections.abc import Sequence

from PIL import Image

from cavegame.render.brush import CHALK, RED, SOOT, UMBER, polar, stamp
from cavegame.render.dice import SHAPES, die_sprite
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import write
from cavegame.render.roll_strip import face_name
from cavegame.render.scene import Scene
from cavegame.rules.dice import OCHRE, Die

_WIDTH = 960
_MOST_IN_A_ROW = 7


class Rocks(Scene, frozen=True, kw_only=True):
    faces: tuple[int, ...]

    def draw(self) -> Image.Image:
        rows = math.ceil(len(self.faces) / _MOST_IN_A_ROW)
        across = math.ceil(len(self.faces) / rows)
        size = min(280, (_WIDTH - 60) // across)
        picture = ground(Surface.WALL, (_WIDTH, rows * size + 130))
        scatter = random.Random(bytes(self.faces))
        for row in range(rows):
            faces = self.faces[row * across : (row + 1) * across]
            for index, face in enumerate(faces):
                x = _WIDTH / 2 + (index - (len(faces) - 1) / 2) * size
                y = 30 + (row + 0.5 + scatter.uniform(-0.06, 0.06)) * size
                stamp(picture, die_sprite(Die.ROCK, face, size, scatter.randrange(SHAPES)), (x, y))
        ochre, foot = self.faces.count(OCHRE), picture.height - 52
        write(picture, f"{ochre} ochre", (_WIDTH / 2 - 30, foot), RED, 56, halo=CHALK, align=1)
        black = len(self.faces) - ochre
        write(picture, f"{black} black", (_WIDTH / 2 + 30, foot), SOOT, 56, halo=CHALK, align=0)
        return picture


class Bone(Scene, frozen=True, kw_only=True):
    hour: int

    def draw(self) -> Image.Image:
        picture = ground(Surface.WALL, (_WIDTH, 620))
        middle = (picture.width / 2, picture.height / 2)
        stamp(picture, die_sprite(Die.BONE, self.hour, 440), middle)
        for hour in range(1, 13):
            spot = polar(middle, 260, math.tau * (hour / 12 - 0.25))
            if hour == self.hour:
                write(picture, str(hour), spot, RED, 72, halo=CHALK)
            else:
                write(picture, str(hour), spot, UMBER, 40)
        return picture


def rocks_scene(faces: Sequence[int]) -> Scene:
    """From 1 to 20 rocks, each `BLACK` or `OCHRE`."""
    names = ", ".join(face_name(Die.ROCK, face) for face in faces)
    return Rocks(alt=f"Painted pebbles on a cave floor: {names}.", faces=tuple(faces))


def bone_scene(hour: int) -> Scene:
    return Bone(alt=f"A twirled bone, pointing to {face_name(Die.BONE, hour)}.", hour=hour)
