"""The wall behind the figures: its grid, its scenery and the ring around the objective."""

import math

from PIL import Image, ImageChops, ImageDraw

from cavegame.games.caveman.art.doodles import paint_doodles
from cavegame.games.caveman.art.patch import Patch
from cavegame.games.caveman.art.scenery import PAINTERS
from cavegame.games.caveman.art.volcano import eruption
from cavegame.games.caveman.rules.pieces import Ground
from cavegame.render.backdrops import Painting, changes, in_steps
from cavegame.render.brush import UMBER, Pen, polar, star
from cavegame.render.frame import SIZE, TABLE, rule_grid
from cavegame.render.grounds import Surface, ground, whole
from cavegame.render.pieces import put
from cavegame.render.window import WHOLE, Window
from cavegame.rules.geometry import Disc, Point
from cavegame.rules.values import Value


class Feature(Value, frozen=True):
    kind: Ground
    base: Disc


def paint_feature(wall: Image.Image, feature: Feature) -> None:
    PAINTERS[feature.kind](Patch(wall, feature.base))


def _paint_prize(wall: Image.Image, prize: Disc) -> None:
    """A golden clearing, ringed with dashes and with the stars that it scores."""
    middle, radius = TABLE.at(prize.at), prize.radius * TABLE.inch
    clearing, prints = Pen(SIZE, oversample=1), Pen(SIZE, oversample=2)
    clearing.dot(*middle, radius, 64)
    step = math.tau / (8 * max(1, round(radius / 50)))
    for index in range(round(math.tau / step)):
        if index % 4:
            dash = [polar(middle, radius, step * (index + part)) for part in (-0.3, 0, 0.3)]
            prints.stroke(dash, 3, 7, 3, ink=200)
        else:
            prints.polygon(star(polar(middle, radius, step * index), 14, 6, 5), 220)
    table = Image.new("L", SIZE)
    ImageDraw.Draw(table).rectangle(TABLE.box, 255)
    wall.paste((255, 222, 120), mask=ImageChops.darker(clearing.mask(), table))
    wall.paste((184, 116, 24), mask=ImageChops.darker(prints.mask(), table))


def backdrop(
    features: tuple[Feature, ...], prize: Disc | None, craters: tuple[Point, ...] = (), window: Window = WHOLE
) -> Image.Image:
    """A fresh picture of the window. `prize` is the ground that scores."""
    scenery = _scenery(features, prize)
    lava = eruption(tuple(feature.base for feature in features), craters) if craters else ()
    wall = window.cut(whole(Surface.WALL))
    put(wall, scenery, window.corner)
    put(wall, lava, window.corner)
    rule_grid(wall, window.frame, UMBER, 46)
    return wall


@in_steps
def _scenery(features: tuple[Feature, ...], prize: Disc | None) -> Painting:
    wall = ground(Surface.WALL, SIZE)
    paint_doodles(wall, [feature.base for feature in features] + ([prize] if prize else []))
    yield
    if prize:
        _paint_prize(wall, prize)
        yield
    layers = list(PAINTERS)
    for feature in sorted(features, key=lambda feature: (layers.index(feature.kind), feature.base.at.y)):
        paint_feature(wall, feature)
        yield
    return changes(wall, whole(Surface.WALL))
