"""Pigments, grain, and a pen that draws tapered strokes on masks."""

import math
import random
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

XY = tuple[float, float]
Size = tuple[int, int]
Colour = tuple[int, int, int]
Path = str | Sequence[XY]
"""Points, which an outline may write as text: "0,0 10,4 20,0"."""

CHALK: Colour = (252, 244, 224)
SOOT: Colour = (33, 27, 26)
UMBER: Colour = (74, 40, 22)
RED: Colour = (178, 54, 20)
OCHRE: Colour = (214, 140, 40)


def points(path: Path) -> list[XY]:
    if not isinstance(path, str):
        return list(path)
    pairs = (pair.split(",") for pair in path.split())
    return [(float(x), float(y)) for x, y in pairs]


def spline(path: Path, *, closed: bool = False, steps: int = 8) -> list[XY]:
    """A Catmull-Rom curve through every point, in `steps` pieces between each two."""
    knots = [complex(*point) for point in points(path)]
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    curve = []
    for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        square, cube = 2 * a - 5 * b + 4 * c - d, 3 * b - a - 3 * c + d
        for step in range(steps):
            t = step / steps
            curve.append(b + t * (c - a + t * (square + t * cube)) / 2)
    curve.append(padded[-2])
    return [(point.real, point.imag) for point in curve]


def polar(middle: XY, radius: float, angle: float) -> XY:
    """The angle is in radians, clockwise from the right."""
    return middle[0] + radius * math.cos(angle), middle[1] + radius * math.sin(angle)


def star(middle: XY, outer: float, inner: float, rays: int) -> list[XY]:
    return [
        polar(middle, inner if corner % 2 else outer, math.pi * (corner / rays - 0.5))
        for corner in range(2 * rays)
    ]


class Pen:
    """Draws on a mask, in units of its own. Pillow does not smooth edges, so it draws large and shrinks."""

    def __init__(self, size: Size, scale: float = 1, origin: XY = (0, 0), oversample: int = 3) -> None:
        """`scale` is pixels to the unit, and `origin` is the pixel at which the units start."""
        self._image = Image.new("L", (size[0] * oversample, size[1] * oversample))
        self._draw = ImageDraw.Draw(self._image)
        self._oversample = oversample
        self._scale = scale * oversample
        self._origin = (origin[0] * oversample, origin[1] * oversample)

    def mask(self) -> Image.Image:
        return self._image.reduce(self._oversample)

    def polygon(self, path: Path, ink: int = 255) -> None:
        """An `ink` of 0 rubs out."""
        self._draw.polygon(self._pixels(points(path)), fill=ink)

    def blob(self, path: Path, ink: int = 255) -> None:
        self.polygon(spline(path, closed=True), ink)

    def dot(self, x: float, y: float, radius: float, ink: int = 255) -> None:
        self._draw.ellipse(self._pixels([(x - radius, y - radius), (x + radius, y + radius)]), fill=ink)

    def slab(self, top_left: XY, bottom_right: XY, corner: float) -> None:
        """A rectangle with rounded corners."""
        self._draw.rounded_rectangle(self._pixels([top_left, bottom_right]), corner * self._scale, 255)

    def stroke(self, path: Path, *widths: float, ink: int = 255, closed: bool = False) -> None:
        """A curved line that swells and thins through `widths` from one end to the other."""
        curve = spline(path, closed=closed)
        last = len(curve) - 1
        edges = []
        for index, point in enumerate(curve):
            radius = _blend(widths, index / last) / 2
            (ax, ay), (bx, by) = curve[max(index - 1, 0)], curve[min(index + 1, last)]
            across = math.atan2(by - ay, bx - ax) + math.pi / 2
            edges.append((polar(point, radius, across), polar(point, -radius, across)))
            self.dot(*point, radius, ink)
        for (a, b), (c, d) in pairwise(edges):
            self.polygon([a, c, d, b], ink)

    def repeat(self, other: "Pen", at: XY, ink: int = 255) -> None:
        """Draw what another pen of the same scale has drawn, with its origin `at`."""
        ((x, y),), (left, top) = self._pixels([at]), other._origin
        self._image.paste(ink, (round(x - left), round(y - top)), other._image)

    def _pixels(self, path: Sequence[XY]) -> list[XY]:
        left, top = self._origin
        return [(left + x * self._scale, top + y * self._scale) for x, y in path]


def _blend(stops: Sequence[float], along: float) -> float:
    index, part = divmod(along * (len(stops) - 1), 1)
    here, there = stops[int(index)], stops[min(int(index) + 1, len(stops) - 1)]
    return here + (there - here) * part


def noise(size: Size, cell: float, seed: int) -> Image.Image:
    """Smooth blotches about `cell` pixels across."""
    across, down = int(size[0] / cell) + 2, int(size[1] / cell) + 2
    specks = Image.frombytes("L", (across, down), random.Random(seed).randbytes(across * down))
    return specks.resize(size, Image.Resampling.BICUBIC)


def clouds(size: Size, cells: Sequence[float], seed: int, fade: float = 0.55) -> Image.Image:
    """Layers of noise, each `fade` times as strong as the one before."""
    image, total = noise(size, cells[0], seed), 1.0
    for layer, cell in enumerate(cells[1:], 1):
        total += fade**layer
        image = Image.blend(image, noise(size, cell, seed + layer), fade**layer / total)
    return image


def levels(mask: Image.Image, black: float, white: float) -> Image.Image:
    """Map 0 to `black` and 255 to `white`. Values beyond either end harden an edge."""
    return mask.point(_ramp(black, white))


@lru_cache(maxsize=128)
def _ramp(black: float, white: float) -> list[int]:
    return [max(0, min(255, int(black + (white - black) * value / 255))) for value in range(256)]


def blur(mask: Image.Image, radius: float) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius))


def spread(mask: Image.Image, pixels: float) -> Image.Image:
    """The same shape, fatter all round."""
    return levels(blur(mask, pixels * 0.7), -60, 1500)


def shift(mask: Image.Image, right: int, down: int) -> Image.Image:
    return mask.crop((-right, -down, mask.width - right, mask.height - down))


def through(mask: Image.Image, *others: Image.Image) -> Image.Image:
    """Only what every mask lets through."""
    for other in others:
        mask = ImageChops.multiply(mask, other)
    return mask


def clear(size: Size) -> Image.Image:
    """An empty sprite."""
    return Image.new("RGBA", size, (*CHALK, 0))


def lay(sprite: Image.Image, colour: Colour, mask: Image.Image) -> None:
    """Put a coat of pigment on a sprite. On an opaque picture, `paste` does the same."""
    coat = Image.new("RGBA", sprite.size, colour)
    coat.putalpha(mask)
    sprite.alpha_composite(coat)


def stamp(picture: Image.Image, sprite: Image.Image, middle: XY) -> None:
    """Put a sprite on an opaque picture."""
    corner = (round(middle[0] - sprite.width / 2), round(middle[1] - sprite.height / 2))
    picture.paste(sprite, corner, sprite)


def trimmed(sprite: Image.Image) -> Image.Image:
    """Without the empty edges that it can lose and keep its middle, since a clear pixel is as slow as any."""
    left, top, right, bottom = sprite.getbbox() or (0, 0, *sprite.size)
    across, down = min(left, sprite.width - right), min(top, sprite.height - bottom)
    return sprite.crop((across, down, sprite.width - across, sprite.height - down))


def for_stamping(sprite: Image.Image) -> Image.Image:
    """Premultiplied, it is stamped in half the time, but can no longer be painted on."""
    return trimmed(sprite).convert("RGBa")


def faded(sprite: Image.Image, opacity: int) -> Image.Image:
    sprite = sprite.copy()
    sprite.putalpha(levels(sprite.getchannel("A"), 0, opacity))
    return sprite


def haloed(mask: Image.Image, colour: Colour, halo: Colour = CHALK, width: float = 3) -> Image.Image:
    """A sprite of one flat colour, with a rim that sets it off from any ground."""
    sprite = clear(mask.size)
    lay(sprite, halo, spread(mask, width))
    lay(sprite, colour, mask)
    return sprite
