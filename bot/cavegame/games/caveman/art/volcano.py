"""An eruption: the volcano at the top of the wall, and the lava where it fell."""

import math
from collections.abc import Sequence

from PIL import Image

from cavegame.games.caveman.art.patch import CHARCOAL, Patch
from cavegame.render.backdrops import Painting, in_steps
from cavegame.render.brush import SOOT, Colour, polar, star
from cavegame.render.frame import SIZE
from cavegame.render.pieces import strips
from cavegame.rules.geometry import WIDTH, Disc, Point, gap

_LAVA: Colour = (226, 70, 16)
_HEAT: Colour = (255, 214, 90)
_CONE, _SPLASH = 5, 2.2
"""Their radii in inches."""


def cone(taken: Sequence[Disc]) -> Disc:
    """Where the volcano is: on the top edge, as clear of the scenery as can be, and then near the middle."""
    spots = [Disc(Point(x, _CONE + 1), _CONE) for x in range(_CONE + 1, WIDTH - _CONE)]
    return max(spots, key=lambda s: (min([0, *(gap(s, base) for base in taken)]), -abs(s.at.x - WIDTH / 2)))


@in_steps
def eruption(scenery: tuple[Disc, ...], craters: tuple[Point, ...]) -> Painting:
    """It is painted on a clear sheet, to go over a backdrop that is already kept."""
    sheet = Image.new("RGBa", SIZE)
    _volcano(Patch(sheet, cone(scenery)))
    for at in craters:
        yield
        _splash(Patch(sheet, Disc(at, _SPLASH)))
    return strips(sheet, sheet.getchannel(3), SIZE[0] // 5)


def _volcano(patch: Patch) -> None:
    smoke, lava, heat = (patch.pen() for _ in range(3))
    for x, y, size in ((-46, -84, 24), (-14, -96, 26), (24, -92, 28), (58, -80, 20)):
        smoke.dot(x, y, size)
    patch.paint(smoke, CHARCOAL, 170, soft=3)
    patch.stone("-104,84 -62,40 -40,-2 -26,-30 0,-24 26,-32 42,4 66,44 104,84 10,92", (120, 100, 88))
    for flow in ("-16,-26 -26,12 -48,46 -54,72", "2,-24 8,14 -4,46 4,80", "18,-28 32,12 54,52"):
        lava.stroke(flow, 16, 11, 5)
        heat.stroke(flow, 6, 3, 0.3)
    for jet in (
        "-10,-28 -32,-66 -72,-56",
        "-4,-28 -12,-64 -30,-98",
        "4,-28 12,-66 26,-102",
        "10,-28 38,-66 78,-52",
    ):
        lava.stroke(jet, 18, 12, 3)
        heat.stroke(jet, 8, 4, 0.3)
    for _ in range(2):
        patch.paint(lava, _LAVA)
    patch.paint(heat, _HEAT)


def _splash(patch: Patch) -> None:
    scorch, lava, heat = (patch.pen() for _ in range(3))
    scorch.polygon(star((0, 0), 118, 72, 9))
    lava.blob(patch.rim(66, 16, 9))
    for drop in range(6):
        lava.dot(*polar((0, 0), 100, (drop + patch.chance.random() / 2) * math.tau / 6), 10)
    heat.blob(patch.rim(46, 10, 7))
    patch.paint(scorch, SOOT, 190, soft=2)
    for _ in range(2):
        patch.paint(lava, _LAVA)
    patch.paint(heat, _HEAT, soft=2)
