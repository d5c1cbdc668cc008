"""How each clan paints its people and writes their numbers. No two differ by colour alone."""

from enum import StrEnum
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops

from cavegame.games.caveman.art import people
from cavegame.games.caveman.art.sketch import Outline, Sketch
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render import brush, picture_cache
from cavegame.render.brush import CHALK, RED, SOOT, UMBER, Colour, blur, lay, levels, through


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
    gear: Colour
    """For its pelts and weapons."""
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


_YELLOW, _BLUE, _DEEP_RED = (246, 188, 44), (26, 78, 128), (160, 40, 14)
_ASH, _CINDER = (238, 238, 240), (70, 68, 72)

PAINTS = (
    Paint(RED, (120, 32, 14), False, _DEEP_RED, RED, (232, 84, 36), _DEEP_RED, CHALK, Plate.NONE),
    Paint(_ASH, (132, 128, 128), True, _CINDER, _CINDER, (132, 132, 140), CHALK, SOOT, Plate.NONE),
    Paint(
        _YELLOW,
        (186, 116, 20),
        True,
        (134, 86, 0),
        (214, 140, 0),
        (226, 164, 24),
        SOOT,
        _YELLOW,
        Plate.SQUARE,
    ),
    Paint((112, 170, 210), (40, 98, 150), True, _BLUE, _BLUE, (72, 140, 204), CHALK, _BLUE, Plate.ROUND),
)
"""By side."""

OUTLINES: dict[Role, dict[Pose, Outline]] = {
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
    Role.HEALER: {Pose.STANDING: people.healer, Pose.WOUNDED: people.woman_wounded},
    Role.WOMAN: {
        Pose.STANDING: people.woman,
        Pose.ANGRY: people.woman_angry,
        Pose.WOUNDED: people.woman_wounded,
    },
    Role.CHILD: {Pose.STANDING: people.child},
    Role.DOG: {Pose.STANDING: people.dog, Pose.WOUNDED: people.dog},
}
"""A role stands in for any pose that it lacks."""

_FALLEN = {Pose.WOUNDED: people.wounded, Pose.DEAD: people.dead}


def ink_of(clan: int | None) -> Colour:
    """None is the beasts."""
    return UMBER if clan is None else PAINTS[clan].ink


def outline(role: Role, pose: Pose) -> Outline:
    poses = OUTLINES[role]
    return poses.get(pose) or _FALLEN.get(pose, poses[Pose.STANDING])


@picture_cache.packed
def painted(figure: Outline, clan: int, pixels: int) -> Image.Image:
    """About `pixels` tall and facing right. The middle of the sprite is the middle of his base."""
    sketch, paint = Sketch(pixels), PAINTS[clan]
    figure(sketch)
    wood, trim, body, dark, chalk = sketch.masks()
    whole, line = reduce(ImageChops.lighter, (wood, trim, body)), 0.7 + pixels / 150
    grain = brush.clouds(sketch.size, [pixels / 9, 4, 1.5], 7, 0.95)
    sprite = brush.clear(sketch.size)
    # The pale rim parts him from whoever stands behind.
    lay(sprite, CHALK, levels(blur(whole, 1.3 + pixels / 110), 0, 720))
    if paint.outlined:
        lay(sprite, SOOT, brush.spread(whole, line * 1.4))
    for mask, colour in ((wood, paint.gear), (body, paint.skin), (trim, paint.gear)):
        lay(sprite, colour, through(mask, levels(grain, 170, 350)))
    lay(sprite, SOOT, through(body, levels(blur(brush.shift(body, 1, -1), pixels / 40), 130, -20), grain))
    lay(sprite, SOOT, dark)
    lay(sprite, SOOT, levels(brush.spread(chalk, line * 0.7), 0, 200 * paint.outlined))
    lay(sprite, CHALK, chalk)
    return brush.trimmed(sprite)
