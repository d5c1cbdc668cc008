"""Single letters, from Fredoka One, or from Noto Sans where Fredoka lacks them."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from cavegame.render import picture_cache
from cavegame.render.brush import spread

_FREDOKA, _NOTO = "FredokaOne-Regular.ttf", "NotoSans-Bold-subset.ttf"
_FILES = {name: files("cavegame_data").joinpath(f"fonts/{name}").read_bytes() for name in (_FREDOKA, _NOTO)}
_PLUMPING = 0.02
"""An outline this wide, for each pixel of type, makes Noto as round and heavy as Fredoka."""
_ABOVE = 230
"""Unicode's combining class for an accent that sits on top."""


@lru_cache(maxsize=64)
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic engine is in every build of Pillow, so all hosts draw alike.
    return ImageFont.truetype(BytesIO(_FILES[name]), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def _font_with(character: str) -> str | None:
    """Both fonts draw nothing at all for a character that they lack."""
    return next((name for name in _FILES if _font(name, 32).getmask(character).getbbox()), None)


def has_glyph(character: str) -> bool:
    return character == " " or (character.isprintable() and _font_with(character) is not None)


def letters(text: str) -> list[str]:
    """Each letter together with its accents, composed as far as Unicode has a character for them."""
    found: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        if found and unicodedata.combining(character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _type_for(character: str, size: int) -> tuple[ImageFont.FreeTypeFont, float]:
    """The font, and the width of the outline."""
    name = _font_with(character) or _FREDOKA
    return _font(name, size), _PLUMPING * size if name == _NOTO else 0


@lru_cache(maxsize=8192)
def advance(letter: str, size: int) -> float:
    return _type_for(letter[0], size)[0].getlength(letter[0])


def line_height(size: int) -> int:
    """With room for two accents on a capital."""
    return size * 3 // 2 + size // 8 * 2


@picture_cache.letters
def letter_mask(letter: str, size: int, halo: bool) -> Image.Image:
    """It starts a quarter of the size in from the left."""
    if halo:
        return spread(letter_mask(letter, size, False), size / 8)
    mask = _glyph(letter[0], size, size // 4)
    left, _, right, _ = mask.getbbox() or (0, 0, *mask.size)
    for accent in letter[1:]:
        _add_accent(mask, accent, size, (left + right) // 2)
    return mask


def _glyph(character: str, size: int, left: int) -> Image.Image:
    font, outline = _type_for(character, size)
    mask = Image.new("L", (round(advance(character, size)) + 2 * left, line_height(size)))
    baseline = mask.height / 2 + size * 0.36
    ImageDraw.Draw(mask).text((left, baseline), character, 255, font, anchor="ls", stroke_width=outline)
    return mask


def _add_accent(mask: Image.Image, accent: str, size: int, middle: int) -> None:
    """The basic engine would set it beside a narrow letter, or through a capital."""
    glyph = _glyph(accent, size, size)
    if box := glyph.getbbox():
        ink, top = glyph.crop(box), box[1]
        if unicodedata.combining(accent) == _ABOVE and (below := mask.getbbox()):
            top = below[1] - ink.height - size // 24
        mask.paste(255, (middle - ink.width // 2, top), ink)
