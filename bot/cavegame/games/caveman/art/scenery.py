"""How each kind of ground is painted."""

from collections.abc import Callable, Iterable

from cavegame.games.caveman.art.patch import CHARCOAL, STONE, Patch
from cavegame.games.caveman.rules.pieces import Ground
from cavegame.render import brush
from cavegame.render.brush import CHALK, OCHRE, RED, SOOT, UMBER, XY, Colour, Pen, polar

_LEDGE: Colour = (226, 208, 170)


def _tree(tall: float, scale: float, line: float) -> tuple[Pen, Pen, Pen]:
    """What one tree hides, its needles and its wood. A forest is this one again and again."""
    half, top = round(tall * scale * 0.6) + 4, -tall * 0.58
    shape, needles, wood = (Pen((2 * half, 2 * half), scale, (half, half), oversample=2) for _ in range(3))
    shape.polygon([(0, top), (tall * 0.3, top + tall * 0.78), (-tall * 0.3, top + tall * 0.78)])
    wood.stroke([(0, top + tall), (1, 0), (0, top)], line * 2, line / 2)
    for tier in range(7):
        drop, width = top + tall * (0.04 + tier * 0.095), tall * (0.07 + tier * 0.042)
        for side in (-1, 1):
            bough = [(0, drop), (side * width * 0.6, drop + tall * 0.07), (side * width, drop + tall * 0.16)]
            needles.stroke(bough, tall * 0.08, tall * 0.1, tall * 0.02)
            wood.stroke(bough, line * 0.7, line * 0.15)
    return shape, needles, wood


def _trees(patch: Patch) -> None:
    patch.wash((128, 140, 70), 90)
    tall = min(150, 4 * 100 / patch.inches)
    needles, wood = patch.pen(), patch.pen()
    crowns = patch.scatter(1.9, 74) if patch.inches > 3.5 else [(0, -14), (-50, 26), (50, 32)]
    shape, boughs, twigs = _tree(tall, patch.scale, patch.line)
    for crown in crowns:
        for pen, part in ((needles, boughs), (wood, twigs)):
            pen.repeat(shape, crown, ink=0)
            pen.repeat(part, crown)
    patch.paint(needles, (116, 140, 76), soft=0.8)
    patch.paint(wood, CHARCOAL, 190)


def _boulders(patch: Patch) -> None:
    patch.wash(STONE, 70)
    patch.stone("-72,18 -62,-48 -18,-82 36,-70 62,-22 52,26")
    patch.stone("2,66 8,12 46,-10 84,6 96,58 56,72")
    patch.stone("-94,62 -86,24 -50,10 -16,28 -10,72 -56,76")
    cracks = patch.pen()
    for crack in (
        "-18,-80 -4,-42 -14,-4",
        "46,-8 54,24 44,56",
        "-50,12 -44,36 -52,58",
        "14,-50 8,-24",
        "28,-46 22,-20",
    ):
        cracks.stroke(crack, patch.line * 0.8, 0.3)
    patch.paint(cracks, CHARCOAL)


def _rough(patch: Patch) -> None:
    patch.wash(OCHRE, 130)
    dabs = patch.pen()
    spots = patch.scatter(0.95, 90)
    for x, y in spots:
        dabs.dot(x, y, patch.line * patch.chance.uniform(0.7, 1.6))
    patch.paint(dabs, (146, 84, 32), 170, soft=0.5)
    _tufts(patch, spots[2::5])


def _ledge(patch: Patch, middle: XY, size: XY, drop: float, colour: Colour) -> None:
    """A flat top on a cliff that splays out for `drop` below it, lit from the left."""
    top = [(middle[0] + x * size[0] / 100, middle[1] + y * size[1] / 100) for x, y in patch.rim(100, 14, 10)]
    feet = [
        (x + (x - middle[0]) / size[0] * drop * 0.24, y + drop * patch.chance.uniform(0.88, 1.12))
        for x, y in top[:6]
    ]
    cliff, hatching = patch.pen(), patch.pen()
    patch.stone([*top[:6], *reversed(feet)], (196, 168, 132), shade=50)
    for facet, shadow in enumerate((150, 80, 110, 30, 0)):
        (right, left), (right_foot, left_foot) = top[facet : facet + 2], feet[facet : facet + 2]
        cliff.polygon([left, right, right_foot, left_foot], shadow)
        hatching.stroke([left, left_foot], patch.line, patch.line / 3)
        x, y = (left[0] + right[0]) / 2, (left[1] + right[1]) / 2
        fall = drop * patch.chance.uniform(0.4, 0.7)
        hatching.stroke([(x, y), (x - 2, y + fall / 2), (x + 1, y + fall)], patch.line * 0.8, 0.2)
    patch.paint(cliff, CHARCOAL, 170)
    patch.paint(hatching, CHARCOAL, 200)
    patch.stone(top, colour, shade=30)


def _tufts(patch: Patch, spots: Iterable[XY], height: float = 5.5) -> None:
    blades = patch.pen()
    for spot in spots:
        for lean in (-2.1, -1.6, -1.1):
            blades.stroke([spot, polar(spot, patch.line * height, lean)], patch.line, 0.2)
    patch.paint(blades, (84, 100, 48))


def _low_crag(patch: Patch) -> None:
    patch.wash(STONE, 80)
    _ledge(patch, (8, -34), (74, 42), 36, _LEDGE)
    _ledge(patch, (-44, 24), (44, 24), 28, _LEDGE)
    _ledge(patch, (40, 44), (40, 20), 20, _LEDGE)
    _tufts(patch, brush.points("-24,-44 44,-30 -10,84 -90,10"))


def _peak(patch: Patch, foot: XY, width: float, height: float) -> None:
    """A jagged spire with snow on it, whose right side is in shadow."""

    def at(path: str) -> list[XY]:
        return [(foot[0] + x * width / 100, foot[1] - y * height / 100) for x, y in brush.points(path)]

    shadow, snow, ridges = (patch.pen() for _ in range(3))
    patch.stone(
        at("-50,0 -38,34 -28,40 -16,76 -2,100 12,80 20,56 30,50 50,2 10,-7"), (186, 172, 154), shade=0
    )
    shadow.polygon(at("-2,100 12,80 20,56 30,50 50,2 10,-7 16,24 2,44 6,66"))
    snow.polygon(at("-2,96 10,79 13,68 5,73 0,62 -6,73 -16,66 -14,76"))
    for ridge in ("5,62 2,44 16,24 10,-4", "-28,38 -22,22 -28,6", "-10,50 -14,34", "30,48 30,22"):
        ridges.stroke(at(ridge), patch.line, 0.2)
    patch.paint(shadow, CHARCOAL, 95)
    patch.paint(snow, CHALK, 400)
    patch.paint(ridges, CHARCOAL, 200)


def _high_crag(patch: Patch) -> None:
    patch.wash(STONE, 80)
    _peak(patch, (48, 30), 104, 108)
    _peak(patch, (-4, 46), 150, 164)
    _peak(patch, (-56, 62), 84, 84)
    _ledge(patch, (34, 52), (46, 17), 22, _LEDGE)
    _tufts(patch, brush.points("50,52 -30,84 92,50"))


def _water(patch: Patch) -> None:
    patch.wash((120, 140, 72), 120)
    pool, deep, ripples, fish = (patch.pen() for _ in range(4))
    shore = patch.rim(92, 7, 9)
    pool.blob(shore)
    deep.blob(patch.rim(52, 8, 7))
    ripples.stroke(shore, *[patch.line * 0.3, patch.line * 1.3] * 4, closed=True)
    for x, y in brush.points("-22,-52 34,-26 -48,-8 44,22 -14,56"):
        crests = [(x + along * 10, y + (along % 2 - 0.5) * 6) for along in range(-2, 3)]
        ripples.stroke(crests, 0.3, patch.line * 1.1, 0.3)
    fish.stroke("16,12 2,14 -16,18", 2, 15, 11, 2)
    fish.polygon("-13,17 -26,10 -23,18 -24,27")
    fish.dot(9, 11.5, 1.6, ink=0)
    patch.paint(pool, (132, 176, 178), soft=1.5)
    patch.paint(deep, (70, 126, 148), 190, soft=16 * patch.scale)
    patch.paint(ripples, (36, 76, 94), 210)
    patch.paint(fish, CHALK, 220)
    _tufts(patch, [shore[index] for index in (1, 4, 5, 7)], 9)


def _cave(patch: Patch) -> None:
    patch.stone("-104,66 -92,-4 -62,-58 -16,-88 34,-80 78,-42 100,14 104,66 0,74")
    mouth, cracks, eyes = patch.pen(), patch.pen(), patch.pen()
    mouth.blob("-52,68 -50,14 -26,-26 8,-34 40,-10 52,34 52,68 0,71")
    for crack in (
        "-62,-56 -52,-30 -62,0",
        "34,-78 30,-56 44,-34",
        "-16,-86 -12,-62 -18,-46",
        "82,0 72,22 78,50",
    ):
        cracks.stroke(crack, patch.line, 0.2)
    for x in (-9, 9):
        eyes.dot(x, 16, 4)
    patch.paint(cracks, CHARCOAL)
    for _ in range(2):
        patch.paint(mouth, SOOT, soft=1.2)
    patch.paint(eyes, (255, 214, 110))


def _fire(patch: Patch) -> None:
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


def _carcass(patch: Patch) -> None:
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
    patch.paint(bones, CHARCOAL, 1100, soft=1.4)
    for _ in range(2):
        patch.paint(bones, CHALK)
    patch.paint(sockets, SOOT)


PAINTERS: dict[Ground, Callable[[Patch], None]] = {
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
