"""Colours a shape and its rim from one mask, which is several times as quick as laying one on the other."""

from functools import lru_cache

from PIL import Image

from cavegame.render.brush import Colour

RIM = 128
"""The ink of the rim. The shape's is 255."""


def two_tone(mask: Image.Image, colour: Colour, rim: Colour | None, opacity: int = 255) -> Image.Image:
    """A sprite, premultiplied for stamping. `opacity` is the rim's, or the shape's if it has none."""
    indexed = mask.copy()
    indexed.putpalette(_palette(colour, rim, opacity), "RGBA")
    return Image.frombytes("RGBa", mask.size, indexed.convert("RGBA").tobytes())


@lru_cache(maxsize=256)
def _palette(colour: Colour, rim: Colour | None, opacity: int) -> bytes:
    edge = [channel * opacity / 255 for channel in (*(rim or colour), 255)]
    if rim is None:
        return bytes(round(channel * ink / 255) for ink in range(256) for channel in edge)
    outer = (channel * ink / RIM for ink in range(RIM) for channel in edge)
    ends = list(zip(edge, (*colour, 255), strict=True))
    inner = (a + (b - a) * ink / (255 - RIM) for ink in range(256 - RIM) for a, b in ends)
    return bytes(map(round, (*outer, *inner)))
