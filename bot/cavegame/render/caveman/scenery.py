"""The wall behind the figures: its grid, its scenery and the ring around the objective."""

import math
import random
from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageChops, ImageOps

from cavegame.render import brush
from cavegame.render.brush import CHALK, OCHRE, RED, SOOT, UMBER, XY, Colour, Pen, blur, levels, polar, through
from cavegame.render.frame import SIZE, TABLE, grid_lines, name_squares
from cavegame.render.grounds import Ground as Surface
from cavegame.render.grounds import ground
from cavegame.rules.caveman.pieces import Ground
from cavegame.rules.geometry import Disc
from cavegame.rules.prompts import Value

_CHARCOAL: Colour = (58, 42, 32)
_STONE: Colour = (150, 134, 116)


class Feature(Value, frozen=True):
    kind: Ground
    base: Disc


class _Patch:
    """The wall around one feature, in units that put its middle at 0 and its edge at 100."""

    def __init__(self, wall: Image.Image, base: Disc) -> None:
        self._wall = wall
        self.inches = base.radius
        self.scale = base.radius * TABLE.inch / 100
        half = round(135 * self.scale) + 30
        x, y = TABLE.at(base.at)
        self._corner, self._size = (round(x) - half, round(y) - half), (2 * half, 2 * half)
        self._grain = levels(brush.clouds(self._size, [26, 6, 2], 5, 0.9), 90, 350)
        self.chance = random.Random(base.at.x * 100 + base.at.y)
        self.line = 3 / self.scale
        """The width of a charcoal line, which is the same on features of any size."""

    def pen(self) -> Pen:
        return Pen(self._size, self.scale, (self._size[0] / 2, self._size[1] / 2), oversample=2)

    def paint(self, pen: Pen, colour: Colour, strength: int = 255, soft: float = 0) -> None:
        mask = blur(pen.mask(), soft) if soft else pen.mask()
        self._wall.paste(colour, self._corner, through(levels(mask, 0, strength), self._grain))

    def shade(self, pen: Pen, colour: Colour, strength: int) -> None:
        """Darken a shape towards its lower right."""
        mask = pen.mask()
        step = round(14 * self.scale)
        lit = blur(brush.shift(mask, -step, -step), step * 0.8)
        self._wall.paste(colour, self._corner, through(mask, levels(ImageOps.invert(lit), 0, strength)))

    def rim(self, radius: float, wobble: float = 6, corners: int = 11, rise: float = 0) -> list[XY]:
        angles = (math.tau * corner / corners for corner in range(corners))
        return [polar((0, -rise), radius + self.chance.uniform(-wobble, wobble), angle) for angle in angles]

    def wash(self, colour: Colour, strength: int) -> None:
        pen = self.pen()
        pen.blob(self.rim(100, 4))
        self.paint(pen, colour, strength, soft=4)

    def scatter(self, apart: float, reach: float) -> list[XY]:
        """Spots about `apart` inches from each other, from the top down."""
        pitch = apart * 100 / self.inches
        count = max(1, round((reach / pitch) ** 2 * 3.2))
        spots = (polar((0, 0), reach * math.sqrt(n / max(1, count - 0.5)), n * 2.4) for n in range(count))
        return sorted(spots, key=lambda spot: spot[1])

    def stone(self, corners: brush.Path, colour: Colour = _STONE) -> None:
        """A solid shape with a charcoal edge."""
        face, edge = self.pen(), self.pen()
        outline = brush.points(corners)
        face.polygon(outline)
        for side in zip(outline, [*outline[1:], outline[0]], strict=True):
            edge.stroke(side, self.line * 0.6, self.line * 1.3, self.line * 0.6)
        self._wall.paste((226, 208, 176), self._corner, face.mask())
        self.paint(face, colour)
        self.shade(face, _CHARCOAL, 120)
        self.paint(edge, _CHARCOAL)


def _trees(patch: _Patch) -> None:
    patch.wash((128, 140, 70), 90)
    tall = min(150, 4 * 100 / patch.inches)
    needles, wood = patch.pen(), patch.pen()
    crowns = patch.scatter(2.1, 72) if patch.inches > 2.5 else [(0, -14), (-50, 26), (50, 32)]
    for x, y in crowns:
        top = y - tall * 0.58
        for pen in (needles, wood):
            pen.polygon([(x, top), (x + tall * 0.3, top + tall * 0.78), (x - tall * 0.3, top + tall * 0.78)], 0)
        wood.stroke([(x, top + tall), (x + 1, y), (x, top)], patch.line * 2, patch.line / 2)
        for tier in range(7):
            drop, width = top + tall * (0.04 + tier * 0.095), tall * (0.07 + tier * 0.042)
            for side in (-1, 1):
                bough = [(x, drop), (x + side * width * 0.6, drop + tall * 0.07), (x + side * width, drop + tall * 0.16)]
                needles.stroke(bough, tall * 0.08, tall * 0.1, tall * 0.02)
                wood.stroke(bough, patch.line * 0.7, patch.line * 0.15)
    patch.paint(needles, (84, 108, 56), soft=0.8)
    patch.paint(wood, _CHARCOAL, 230)


def _boulders(patch: _Patch) -> None:
    patch.wash(_STONE, 70)
    patch.stone("-72,18 -62,-48 -18,-82 36,-70 62,-22 52,26")
    patch.stone("2,66 8,12 46,-10 84,6 96,58 56,72")
    patch.stone("-94,62 -86,24 -50,10 -16,28 -10,72 -56,76")
    cracks = patch.pen()
    for crack in ("-18,-80 -4,-42 -14,-4", "46,-8 54,24 44,56", "-50,12 -44,36 -52,58", "14,-50 8,-24", "28,-46 22,-20"):
        cracks.stroke(crack, patch.line * 0.8, 0.3)
    patch.paint(cracks, _CHARCOAL)


def _rough(patch: _Patch) -> None:
    patch.wash(OCHRE, 130)
    dabs = patch.pen()
    for index, (x, y) in enumerate(patch.scatter(0.95, 90)):
        if index % 5:
            dabs.dot(x, y, patch.line * patch.chance.uniform(0.8, 1.7))
            continue
        for lean in (-2.2, -1.6, -1):
            dabs.stroke([(x, y), polar((x, y), patch.line * 5.5, lean)], patch.line, 0.2)
    patch.paint(dabs, (132, 72, 28), 210, soft=0.5)


def _crag(patch: _Patch, ledges: tuple[tuple[float, float], ...], colour: Colour) -> None:
    """Each ledge is a radius and a height, with hatching down the cliff below it."""
    patch.stone(patch.rim(100, 4, 13), (120, 100, 84))
    for radius, rise in ledges:
        top, hatching = patch.rim(radius, 5, 10, rise), patch.pen()
        for x, y in brush.spline(top[:6], steps=max(3, round(patch.inches * radius / 70))):
            hatching.stroke([(x, y), (x * 1.1, y + 16 + y * 0.12)], patch.line * 1.1, 0.2)
        patch.paint(hatching, _CHARCOAL)
        patch.stone(top, colour)


def _low_crag(patch: _Patch) -> None:
    _crag(patch, ((80, 12),), (206, 186, 152))


def _high_crag(patch: _Patch) -> None:
    _crag(patch, ((80, 14),), (172, 152, 128))
    patch.stone("-66,22 -40,-46 -26,-30 0,-108 22,-52 36,-68 68,18 6,36", (158, 142, 126))
    snow, ridges = patch.pen(), patch.pen()
    snow.polygon("0,-102 14,-66 5,-72 -2,-60 -7,-72 -13,-66")
    for ridge in ("0,-60 10,-20 2,28", "-40,-42 -34,-10 -40,16", "36,-64 42,-26 36,10"):
        ridges.stroke(ridge, patch.line, 0.2)
    patch.paint(snow, CHALK, 400)
    patch.paint(ridges, _CHARCOAL)


def _water(patch: _Patch) -> None:
    patch.wash((88, 136, 146), 215)
    waves = patch.pen()
    step = 50 / patch.inches
    for x, y in patch.scatter(1.9, 100 - 3 * step):
        crests = [(x + along * step, y + (along % 2 - 0.5) * step * 0.4) for along in range(-2, 3)]
        waves.stroke(crests, 0.3, patch.line * 1.2, 0.3)
    patch.paint(waves, (36, 76, 94), 220)


def _cave(patch: _Patch) -> None:
    patch.stone("-104,66 -92,-4 -62,-58 -16,-88 34,-80 78,-42 100,14 104,66 0,74")
    mouth, cracks, eyes = patch.pen(), patch.pen(), patch.pen()
    mouth.blob("-52,68 -50,14 -26,-26 8,-34 40,-10 52,34 52,68 0,71")
    for crack in ("-62,-56 -52,-30 -62,0", "34,-78 30,-56 44,-34", "-16,-86 -12,-62 -18,-46", "82,0 72,22 78,50"):
        cracks.stroke(crack, patch.line, 0.2)
    for x in (-9, 9):
        eyes.dot(x, 16, 4)
    patch.paint(cracks, _CHARCOAL)
    for _ in range(2):
        patch.paint(mouth, SOOT, soft=1.2)
    patch.paint(eyes, (255, 214, 110))


def _fire(patch: _Patch) -> None:
    glow, logs, flames, heart = (patch.pen() for _ in range(4))
    glow.dot(0, 0, 105)
    for log in ("-66,70 62,40", "-62,40 66,70"):
        logs.stroke(log, 18, 14)
    flames.blob("-40,36 -48,0 -34,-38 -20,-16 -14,-60 8,-100 14,-56 26,-30 40,-52 50,-4 38,38 0,52")
    heart.blob("-20,36 -22,8 -8,-6 4,-38 14,-4 24,14 18,38 0,46")
    patch.paint(glow, (255, 196, 84), 190, soft=22 * patch.scale)
    patch.paint(logs, UMBER)
    for colour, pen in ((OCHRE, flames), ((206, 62, 18), flames), ((255, 214, 90), heart)):
        patch.paint(pen, colour)


def _carcass(patch: _Patch) -> None:
    blood, meat, bones, sockets = (patch.pen() for _ in range(4))
    blood.blob("-104,30 -70,-16 0,-30 76,-14 104,34 50,66 -40,68")
    meat.blob("-92,10 -76,-26 -30,-42 20,-38 44,-10 36,34 -20,44 -70,42")
    bones.stroke("-96,-6 -64,-38 -10,-50 48,-26", 5, 11, 10)
    for x, y in brush.points("-60,-38 -36,-47 -12,-49 12,-44"):
        bones.stroke([(x, y), (x - 12, y + 36), (x + 2, 32)], 11, 10, 4)
    bones.blob("40,-32 66,-42 88,-22 100,16 86,26 62,10 44,-6")
    bones.stroke("58,-36 48,-62 62,-84", 13, 9, 1)
    bones.stroke("76,-34 92,-54 88,-78", 12, 8, 1)
    sockets.dot(70, -14, 8)
    sockets.dot(90, 12, 3)
    patch.paint(blood, RED, 110, soft=4)
    patch.paint(meat, (146, 34, 20), soft=1)
    patch.paint(bones, _CHARCOAL, 1100, soft=1.4)
    for _ in range(2):
        patch.paint(bones, CHALK)
    patch.paint(sockets, SOOT)


PAINTERS: dict[Ground, Callable[[_Patch], None]] = {
    Ground.WATER: _water,
    Ground.ROUGH: _rough,
    Ground.LOW_CRAG: _low_crag,
    Ground.HIGH_CRAG: _high_crag,
    Ground.CAVE: _cave,
    Ground.BOULDERS: _boulders,
    Ground.TREES: _trees,
    Ground.FIRE: _fire,
    Ground.CARCASS: _carcass,
}
"""From the lowest to the topmost, where features overlap."""


def paint_feature(wall: Image.Image, feature: Feature) -> None:
    PAINTERS[feature.kind](_Patch(wall, feature.base))


def _paint_prize(wall: Image.Image, prize: Disc) -> None:
    """A pale clearing, ringed with thumbprints."""
    middle, radius = TABLE.at(prize.at), prize.radius * TABLE.inch
    clearing, prints = Pen(SIZE, oversample=1), Pen(SIZE, oversample=2)
    clearing.dot(*middle, radius, 70)
    count = round(radius / 4)
    for index in range(count):
        prints.dot(*polar(middle, radius, math.tau * index / count), 5.5 if index % 2 else 4, 190)
    table = Image.new("L", SIZE)
    table.paste(255, [round(side) for side in TABLE.box])
    wall.paste(CHALK, mask=ImageChops.darker(clearing.mask(), table))
    wall.paste((150, 70, 24), mask=ImageChops.darker(prints.mask(), table))


@lru_cache(maxsize=8)
def backdrop(features: tuple[Feature, ...], prize: Disc | None) -> Image.Image:
    """`prize` is the ground that scores. Each backdrop takes 5 MB and is shared, so copy it to draw."""
    bare = ground(Surface.WALL, SIZE)
    wall = bare.copy()
    if prize:
        _paint_prize(wall, prize)
    wall.paste(UMBER, mask=grid_lines(44))
    layers = list(PAINTERS)
    for feature in sorted(features, key=lambda feature: (layers.index(feature.kind), feature.base.at.y)):
        paint_feature(wall, feature)
    # Scenery at the table's edge must not run under the tallies or the goal.
    for top, bottom in ((0, int(TABLE.top) - 30), (int(TABLE.box.bottom) + 4, SIZE[1])):
        wall.paste(bare.crop((0, top, SIZE[0], bottom)), (0, top))
    name_squares(wall, UMBER)
    return wall
