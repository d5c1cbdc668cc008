"""What is drawn over a table to show a move, a throw or a reach. All measures are in pixels."""

import math

from PIL import Image

from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, XY, Colour, Pen, clear, haloed, lay, polar, stamp, star
from cavegame.render.pieces import Pieces, put, strips
from cavegame.render.placement import Box
from cavegame.render.two_tone import RIM, two_tone

_HEAD = 24
_BOW = 0.06
_RIM = 2


def arc(start: XY, end: XY, bow: float, steps: int) -> list[XY]:
    """A curve that rises above the straight line by `bow` times its length."""
    a, b = complex(*start), complex(*end)
    rise = (b - a) * (-1j if b.real >= a.real else 1j) * bow * 4
    alongs = (step / steps for step in range(steps + 1))
    curve = (a + (b - a) * along + rise * along * (1 - along) for along in alongs)
    return [(point.real, point.imag) for point in curve]


def shorten(start: XY, end: XY, tail: float, head: float) -> tuple[XY, XY]:
    """Trim a line at each end, to keep it off the figures there. Half of it always remains."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    share = min(1.0, math.dist(start, end) / 2 / (tail + head or 1))
    return polar(start, tail * share, heading), polar(end, -head * share, heading)


def arrow(picture: Image.Image, start: XY, end: XY, colour: Colour, *, faint: bool = False) -> None:
    """A move: a brush stroke that swells towards its head. A faint one is past, and has no rim."""
    reach = (round(end[0] - start[0]), round(end[1] - start[1]))
    if math.hypot(*reach) < _HEAD / 2:
        return
    margin = _margin(reach)
    corner = (round(min(start[0], end[0])) - margin, round(min(start[1], end[1])) - margin)
    put(picture, _arrow(reach, colour, faint), corner)


def _margin(reach: XY) -> int:
    return round(_HEAD * 0.7 + _BOW * math.hypot(*reach))


@picture_cache.passing
def _arrow(reach: tuple[int, int], colour: Colour, faint: bool) -> Pieces:
    margin = _margin(reach)
    size = (abs(reach[0]) + 2 * margin, abs(reach[1]) + 2 * margin)
    pen = Pen(size, origin=(margin - min(reach[0], 0), margin - min(reach[1], 0)), oversample=2)
    if not faint:
        pen.polygon(_arrow_outline(reach, _RIM), RIM)
    pen.polygon(_arrow_outline(reach, 0))
    mask = pen.mask()
    return strips(two_tone(mask, colour, None, 105) if faint else two_tone(mask, colour, CHALK, 230), mask)


def _arrow_outline(reach: XY, rim: float) -> list[XY]:
    curve = arc((0, 0), reach, _BOW, 8)
    heading = math.atan2(reach[1] - curve[-2][1], reach[0] - curve[-2][0])
    shaft = [spot for spot in curve if math.dist(spot, reach) > _HEAD]
    edge = [(spot, 0.8 + rim + 3.4 * index / len(shaft)) for index, spot in enumerate(shaft)]
    edge.append((polar(reach, -_HEAD * 0.7 - rim, heading), 4.2 + rim))
    edge.append((polar(reach, -_HEAD - rim, heading), 11 + 2 * rim))
    across = heading + math.pi / 2
    left = [polar(spot, width, across) for spot, width in edge]
    right = [polar(spot, -width, across) for spot, width in reversed(edge)]
    return [*left, polar(reach, 2 * rim, heading), *right]


def throw(picture: Image.Image, start: XY, end: XY, colour: Colour, *, bow: float = 0.12) -> None:
    """A missile's flight, in dots that grow towards the target."""
    steps = max(3, round(math.dist(start, end) / 21))
    dots = [dot(colour, radius) for radius in range(3, 7)]
    for step, spot in enumerate(arc(start, end, bow, steps)):
        stamp(picture, dots[round(3 * step / steps)], spot)


def ring(
    picture: Image.Image,
    middle: XY,
    radius: float,
    colour: Colour,
    *,
    weight: int = 4,
    within: Box | None = None,
) -> None:
    """A reach, in dots of radius `weight`."""
    dots = max(8, round(math.tau * radius / (weight * 4.5)))
    speck = dot(colour, weight)
    for index in range(dots):
        spot = polar(middle, radius, math.tau * index / dots)
        if within is None or within.holds(Box(*spot, *spot)):
            stamp(picture, speck, spot)


def pool(picture: Image.Image, middle: XY, radius: float, colour: Colour, *, within: Box) -> None:
    """A reach, as a pool of light with a coloured edge."""
    sprite = _pool(colour, round(radius))
    left, top = round(middle[0] - sprite.width / 2), round(middle[1] - sprite.height / 2)
    cut_left, cut_top = max(0, round(within.left - left)), max(0, round(within.top - top))
    right, bottom = (
        min(sprite.width, round(within.right - left)),
        min(sprite.height, round(within.bottom - top)),
    )
    shown = sprite.crop((cut_left, cut_top, right, bottom))
    picture.paste(shown, (left + cut_left, top + cut_top), shown)


@picture_cache.sprites
def _pool(colour: Colour, radius: int) -> Image.Image:
    size = (2 * radius + 2, 2 * radius + 2)
    light, edge = (Pen(size, origin=(radius + 1, radius + 1), oversample=2) for _ in range(2))
    light.dot(0, 0, radius, 105)
    edge.dot(0, 0, radius, 210)
    edge.dot(0, 0, radius - 3.5, ink=0)
    sprite = clear(size)
    lay(sprite, CHALK, light.mask())
    lay(sprite, colour, edge.mask())
    return sprite.convert("RGBa")


def tether(picture: Image.Image, start: XY, end: XY, colour: Colour) -> None:
    """A fine line from a label that had to stand apart to its owner."""
    speck = dot(colour, 2)
    for spot in arc(start, end, 0, max(1, round(math.dist(start, end) / 8))):
        stamp(picture, speck, spot)


@picture_cache.sprites
def dot(colour: Colour, radius: int) -> Image.Image:
    half = radius + 4
    pen = Pen((2 * half, 2 * half), origin=(half, half))
    pen.dot(0, 0, radius)
    return haloed(pen.mask(), colour, width=1.8).convert("RGBa")


@picture_cache.sprites
def burst(colour: Colour, radius: int = 21, halo: Colour = CHALK) -> Image.Image:
    """A hit."""
    half = radius + 5
    pen = Pen((2 * half, 2 * half), origin=(half, half))
    pen.polygon(star((0, 0), radius, radius * 0.45, 7))
    return haloed(pen.mask(), colour, halo, 2.5)
