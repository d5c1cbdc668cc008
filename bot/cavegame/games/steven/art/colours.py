"""The two armies' colours, and the signs that they carry."""

from typing import NamedTuple

from PIL import Image

from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, SOOT, Colour, Pen, Size, clear, lay, spread
from cavegame.render.lettering import LEGIBLE, label, text_width


class Plastic(NamedTuple):
    body: Colour
    light: Colour
    dark: Colour
    lettering: Colour
    square: bool
    """The shape of its bases and signs."""


PLASTICS = (
    Plastic((200, 32, 36), (244, 112, 92), (132, 14, 26), CHALK, square=True),
    Plastic((128, 194, 255), (218, 238, 255), (22, 82, 186), SOOT, square=False),
)
"""One is dark and square and the other light and round, so that they differ in greyscale."""


def sign_size(text: str, size: int = LEGIBLE) -> Size:
    height = size + size // 8
    return max(height, text_width(text, size) + size // (4 if len(text) <= 2 else 1)), height


@picture_cache.passing
def sign(side: int | None, text: str, size: int = LEGIBLE) -> Image.Image:
    """A man's number, an army's name or the result. With no side, it is plain paper."""
    width, height = sign_size(text, size)
    plastic = PLASTICS[side] if side is not None else Plastic(CHALK, CHALK, SOOT, SOOT, square=True)
    sprite = clear((width + 12, height + 12))
    pen = Pen(sprite.size, origin=(6, 6))
    pen.slab((1, 1), (width - 1, height - 1), 3 if plastic.square else height / 2 - 1)
    lay(sprite, plastic.lettering, spread(pen.mask(), size / 20))
    lay(sprite, plastic.body, pen.mask())
    words = label(text, plastic.lettering, size, None)
    sprite.alpha_composite(words, ((sprite.width - words.width) // 2, (sprite.height - words.height) // 2))
    return sprite
