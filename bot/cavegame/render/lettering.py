"""Words on pictures."""

import unicodedata
from functools import lru_cache

from PIL import Image, ImageDraw

from cavegame.render import picture_cache
from cavegame.render.brush import CHALK, XY, Colour, Size, stamp, trimmed
from cavegame.render.letters import advance, has_glyph, letter_mask, letters, line_height
from cavegame.render.two_tone import RIM, two_tone

LEGIBLE = 32
"""The type size that comes to 10 px when a picture 1200 wide is shown on a phone."""


def can_draw(text: str) -> bool:
    text = unicodedata.normalize("NFC", text)
    return bool(text.strip()) and all(map(has_glyph, text))


def name_or(name: str, fallback: str) -> str:
    """A person's name if the fonts have all of it, or else a label such as "Player 2"."""
    return unicodedata.normalize("NFC", name).strip() if can_draw(name) else fallback


def drawable(text: str) -> str:
    """One line of text, without whatever the fonts lack."""
    kept = filter(has_glyph, " ".join(unicodedata.normalize("NFC", text).split()))
    return " ".join("".join(kept).split())


@lru_cache(maxsize=2048)
def text_width(text: str, size: int) -> int:
    return round(sum(advance(letter, size) for letter in letters(text)))


@lru_cache(maxsize=256)
def fit(text: str, size: int, width: int, smallest: int | None = None) -> tuple[str, int]:
    """The text and type size that fit a width: shrunk as far as `smallest`, and then cut short."""
    while size > (smallest or size) and text_width(text, size) > width:
        size -= 1
    while len(text) > 1 and text_width(text, size) > width:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


def wrap(text: str, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(fit(word, size, width)[0])
    return lines


def label_size(text: str, size: int = LEGIBLE) -> Size:
    """The room that a label's capitals and numerals take, with their halo."""
    return text_width(text, size) + size // 4, size


@picture_cache.passing
def label(text: str, colour: Colour, size: int = LEGIBLE, halo: Colour | None = CHALK) -> Image.Image:
    """A sprite with the text in its middle. It is shared, so never draw on it."""
    return _lettered(text, colour, size, halo).convert("RGBA")


@picture_cache.passing
def _lettered(text: str, colour: Colour, size: int, halo: Colour | None) -> Image.Image:
    """Letter by letter, since names differ from game to game, and the font is slow to draw afresh."""
    mask = Image.new("L", (text_width(text, size) + size // 2, line_height(size)))
    draw, found = ImageDraw.Draw(mask), letters(text)
    for is_halo in (True, False) if halo else (False,):
        left = 0.0
        for letter in found:
            if letter != " ":
                draw.bitmap((round(left), 0), letter_mask(letter, size, is_halo), RIM if is_halo else 255)
            left += advance(letter, size)
    return two_tone(trimmed(mask), colour, halo)


def write(
    picture: Image.Image,
    text: str,
    at: XY,
    colour: Colour,
    size: int = LEGIBLE,
    *,
    halo: Colour | None = None,
    align: float = 0.5,
) -> None:
    """`align` says which part of the text is at `at`: 0 its left end, 0.5 its middle, 1 its right end."""
    middle = at[0] + (0.5 - align) * text_width(text, size)
    stamp(picture, _lettered(text, colour, size, halo), (middle, at[1]))
