"""How each clan paints its people and writes their numbers. No two differ by colour alone."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from cavegame.render import brush
from cavegame.render.brush import CHALK, RED, SOOT, Colour, blur, lay, levels, through
from cavegame.render.caveman import people
from cavegame.render.caveman.sketch import Sketch
from cavegame.rules.caveman.pieces import Role


class Pose(StrEnum):
    STANDING = "standing"
    RUNNING = "running"
    THROWING = "throwing"
    FIGHTING = "fighting"
    EMPTY_HANDED = "empty-handed"
    DANCING = "dancing"
    ANGRY = "angry"
    WOUNDED = "wounded"
    DEAD = "dead"


class Plate(StrEnum):
    """What a number stands on."""

    NONE = "none"
    SQUARE = "square"
    ROUND = "round"


class Paint(NamedTuple):
    skin: Colour
    outlined: bool
    ink: Colour
    """For its words and arrows, which must show against chalk."""
    spray: Colour
    """For its hand on the wall."""
    glow: Colour
    """For its hand on a dark ground."""
    numeral: Colour
    behind: Colour
    plate: Plate


_YELLOW, _BLUE, _DEEP_RED = (252, 200, 56), (26, 78, 128), (160, 40, 14)

PAINTS = (
    Paint(RED, False, _DEEP_RED, RED, (232, 84, 36), _DEEP_RED, CHALK, Plate.NONE),
    Paint(SOOT, False, SOOT, SOOT, (150, 146, 146), CHALK, SOOT, Plate.NONE),
    Paint(_YELLOW, True, (134, 86, 0), (214, 140, 0), (226, 164, 24), SOOT, _YELLOW, Plate.SQUARE),
    Paint((92, 158, 208), True, _BLUE, _BLUE, (72, 140, 204), CHALK, _BLUE, Plate.ROUND),
)
"""By side."""

OUTLINES: dict[Role, dict[Pose, Callable[[Sketch], None]]] = {
    Role.LUG: {
        Pose.STANDING: people.lug_standing,
        Pose.RUNNING: people.lug_running,
        Pose.THROWING: people.lug_throwing,
        Pose.FIGHTING: people.lug_fighting,
        Pose.EMPTY_HANDED: people.lug_empty_handed,
    },
    Role.HERO: {Pose.STANDING: people.hero, Pose.FIGHTING: people.hero_fighting},
    Role.ARCHER: {Pose.STANDING: people.archer},
    Role.SHAMAN: {Pose.STANDING: people.shaman, Pose.DANCING: people.shaman_dancing},
    Role.HEALER: {Pose.STANDING: people.healer},
    Role.WOMAN: {Pose.STANDING: people.woman, Pose.ANGRY: people.woman_angry},
    Role.CHILD: {Pose.STANDING: people.child},
    Role.DOG: {Pose.STANDING: people.dog},
}
"""A role stands in for any pose that it lacks."""

_FALLEN = {Pose.WOUNDED: people.wounded, Pose.DEAD: people.dead}


def person_sprite(role: Role, pose: Pose, clan: int, pixels: int, *, left: bool = False) -> Image.Image:
    """About `pixels` tall, in the middle of a square."""
    poses = OUTLINES[role]
    return painted(_FALLEN.get(pose) or poses.get(pose, poses[Pose.STANDING]), clan, pixels, left)


@lru_cache(maxsize=160)
def painted(outline: Callable[[Sketch], None], clan: int, pixels: int, left: bool) -> Image.Image:
    if left:
        return ImageOps.mirror(painted(outline, clan, pixels, False))
    sketch, paint = Sketch(pixels), PAINTS[clan]
    outline(sketch)
    *_, body, _, chalk = sketch.masks()
    grain = brush.clouds(sketch.size, [pixels / 10, 4, 1.5], 7, 0.95)
    # Noise added before the edge is hardened leaves it ragged, like dry pigment.
    ragged = levels(ImageChops.add(blur(body, 0.4 + pixels / 220), levels(grain, 0, 110), 1, -55), -170, 470)
    sprite = brush.clear(sketch.size)
    lay(sprite, CHALK, levels(blur(body, pixels / 22), 0, 400))
    if paint.outlined:
        lay(sprite, SOOT, brush.spread(body, 1 + pixels / 70))
        lay(sprite, paint.skin, through(body, levels(grain, 200, 330)))
    else:
        lay(sprite, paint.skin, levels(blur(body, pixels / 45), 0, 80))
        lay(sprite, paint.skin, through(ImageChops.lighter(ragged, levels(body, 0, 200)), levels(grain, 130, 370)))
    lay(sprite, SOOT if paint.outlined else CHALK, chalk)
    if outline is people.dead:
        sprite.putalpha(levels(sprite.getchannel("A"), 0, 140))
    return sprite
