"""The toy soldiers. Each is cast in one colour, and his army's look is in his hat and what he holds."""

from collections.abc import Callable
from enum import Enum, auto

from PIL import Image, ImageOps

from cavegame.games.steven.art.colours import PLASTICS, Plastic
from cavegame.games.steven.rules.scenario import Look
from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, SOOT, UMBER, for_stamping, levels
from cavegame.render.figure_parts import FigureParts

_HEIGHT, _RIDER_HEIGHT = 92, 70
_ROOM = 160
_SADDLE = (-4, -22)
"""Where a rider sits, in pixels from the middle of his horse."""


class Posture(Enum):
    STANDING = auto()
    FALLEN = auto()
    PLANNED = auto()
    """A pale copy, where a plan will put him."""


@picture_cache.sprites
def soldier(look: Look, side: int, horse: bool, left: bool, pose: Posture = Posture.STANDING) -> Image.Image:
    sprite = facing_right(look, side, horse, pose, 1)
    return for_stamping(ImageOps.mirror(sprite) if left else sprite)


@picture_cache.packed
def facing_right(look: Look, side: int, horse: bool, pose: Posture, zoom: int) -> Image.Image:
    if pose is Posture.STANDING:
        return (_horseman if horse else _footman)(look, PLASTICS[side], zoom)
    sprite = facing_right(look, side, horse, Posture.STANDING, zoom)
    if pose is Posture.FALLEN:
        sprite = sprite.rotate(160 if horse else 82, Image.Resampling.BICUBIC).resize(
            (sprite.width * 5 // 6, sprite.height * 5 // 6)
        )
    sprite.putalpha(levels(sprite.getchannel("A"), 0, 115))
    return sprite


def _footman(look: Look, plastic: Plastic, zoom: int) -> Image.Image:
    parts = FigureParts(_HEIGHT * zoom, _ROOM)
    _stand(parts, plastic, 32)
    parts.part(plastic.body, ("-6,18 -12,32 -17,46", 13, 9), ("-17,47 -9,48", 8, 7))
    parts.part(plastic.body, ("6,18 13,31 11,46", 13, 9), ("11,47 20,48", 8, 7))
    _OUTFITS[look](parts, plastic)
    return parts.sprite


def _horseman(look: Look, plastic: Plastic, zoom: int) -> Image.Image:
    horse, rider = FigureParts(_HEIGHT * zoom, _ROOM + 20), FigureParts(_RIDER_HEIGHT * zoom, _ROOM)
    _stand(horse, plastic, 52)
    horse.part(plastic.dark, ("-38,0 -54,2 -60,26", 11, 4))
    horse.part(plastic.dark, ("-22,16 -20,32 -14,47", 12, 7), ("24,14 45,20 43,35", 11, 7))
    horse.part(plastic.dark, ("14,-6 22,-27 35,-41", 13, 10))
    horse.part(
        plastic.body,
        ("-27,7 0,9 19,6", 32, 32),
        ("21,3 30,-16 38,-29", 26, 16),
        ("40,-29 58,-15", 19, 13),
        ("-30,14 -39,31 -37,47", 17, 7),
        ("19,14 22,31 23,47", 14, 7),
        flat="33,-35 37,-49 44,-35",
    )
    horse.dots(CHALK, (45, -28, 3.6))
    horse.dots(SOOT, (46, -28, 2), (61, -14, 1.5))
    horse.part(plastic.light, flat="-20,-8 10,-8 9,16 -19,16")
    rider.part(plastic.body, ("0,20 12,36 6,54", 16, 10), ("6,55 15,56", 9, 8))
    _OUTFITS[look](rider, plastic)
    margin = (horse.sprite.width - rider.sprite.width) // 2
    horse.sprite.alpha_composite(rider.sprite, (margin + _SADDLE[0] * zoom, margin + _SADDLE[1] * zoom))
    return horse.sprite


def _stand(parts: FigureParts, plastic: Plastic, half: int) -> None:
    parts.shadow(UMBER, f"{-half},54 0,46 {half + 12},55 4,66")
    if plastic.square:
        parts.part(plastic.dark, flat=f"{4 - half},42 {half - 4},42 {half},58 {-half},58")
    else:
        bend = half * 0.7
        parts.part(plastic.light, blob=f"{-half},50 {-bend},42 {bend},42 {half},50 {bend},58 {-bend},58")


def _trunk(parts: FigureParts, plastic: Plastic) -> None:
    parts.part(plastic.body, flat="-14,-13 14,-13 13,8 17,25 -17,25 -13,8")
    parts.lines(plastic.dark, ("-13,9 13,9", 4, 4))
    parts.part(plastic.light, blob="-12,-25 -8,-36 3,-39 13,-34 15,-23 10,-14 0,-12 -9,-16")
    parts.dots(SOOT, (2, -26, 2.1), (10, -26, 2.1))


def _roman(parts: FigureParts, plastic: Plastic) -> None:
    parts.part(plastic.body, ("-25,34 -27,-44", 4, 4), flat="-32,-42 -28,-62 -22,-42")
    parts.part(plastic.body, ("-11,-7 -19,4 -26,-2", 9, 8))
    _trunk(parts, plastic)
    parts.part(plastic.light, flat="-4,-42 -17,-45 -15,-55 -6,-61 5,-62 15,-57 19,-48 6,-42")
    parts.part(plastic.body, flat="-18,-17 -13,-26 -12,-38 -4,-45 7,-45 14,-39 18,-32 -3,-32 -5,-17")
    parts.part(plastic.body, flat="9,-11 21,-13 33,-11 33,31 21,33 9,31")
    parts.lines(plastic.light, ("21,-7 21,27", 3, 3), ("13,10 29,10", 3, 3))
    parts.dots(plastic.light, (21, 10, 5.5))


def _briton(parts: FigureParts, plastic: Plastic) -> None:
    parts.part(plastic.light, ("-29,-20 -24,-58", 9, 4))
    parts.part(plastic.body, ("-11,-7 -25,-3 -29,-16", 9, 8), ("-37,-23 -21,-20", 4, 4))
    _trunk(parts, plastic)
    parts.part(
        plastic.dark, flat="-13,-20 -20,-30 -14,-36 -17,-48 -7,-44 -3,-57 4,-45 14,-52 13,-40 19,-35 -6,-33"
    )
    parts.lines(plastic.dark, ("6,-20 0,-19 -3,-12", 5, 2), ("6,-20 13,-19 15,-12", 5, 2))
    parts.part(plastic.body, blob="5,7 10,-6 22,-11 34,-6 39,7 34,20 22,25 10,20")
    parts.dots(plastic.dark, (22, 7, 9))
    parts.dots(plastic.light, (22, 7, 4.5))


def _musketeer(parts: FigureParts, plastic: Plastic) -> None:
    _trunk(parts, plastic)
    parts.lines(plastic.light, ("-11,-10 11,7", 4, 4), ("11,-10 -11,7", 4, 4))
    parts.part(plastic.dark, ("2,21 34,-26", 8, 4), ("34,-26 45,-43", 2.5, 1.5))
    parts.part(plastic.body, ("-12,-7 -13,7 6,12", 9, 8), ("13,-7 22,-8", 9, 8))


def _guard(parts: FigureParts, plastic: Plastic) -> None:
    _musketeer(parts, plastic)
    parts.part(plastic.dark, blob="-14,-28 -17,-50 -11,-67 2,-71 14,-66 18,-50 15,-33 0,-33")
    parts.lines(plastic.light, ("-9,-40 -9,-59", 3, 6))


def _frenchman(parts: FigureParts, plastic: Plastic) -> None:
    _musketeer(parts, plastic)
    parts.part(plastic.light, ("3,-50 6,-66", 4, 9))
    parts.part(plastic.dark, flat="-30,-30 -18,-41 -10,-53 1,-57 12,-53 20,-41 31,-31 1,-34")
    parts.dots(plastic.light, (3, -45, 4.5))


_OUTFITS: dict[Look, Callable[[FigureParts, Plastic], None]] = {
    "romans": _roman,
    "britons": _briton,
    "guards": _guard,
    "french": _frenchman,
}
