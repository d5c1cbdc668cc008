"""A player's own drawing, checked and made small enough to keep with the game."""

from io import BytesIO

from PIL import Image, ImageOps

from cavegame.render.scene import Scene
from cavegame.rules.refusals import Refusal

MOST_BYTES = 8 * 1024 * 1024
_MOST_PIXELS = 25_000_000
_KINDS = ("PNG", "JPEG", "WEBP", "GIF")
_KEPT_SIZE = (640, 640)
_PAPERS = (255, 40, 140)
"""Greys to go behind a clear ground, the best first."""
_TOO_ALIKE = 48


class Drawing(Scene, frozen=True, kw_only=True):
    file: bytes

    def draw(self) -> Image.Image:
        return Image.open(BytesIO(self.file))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"That drawing will not fit on the cave wall. The limit is {MOST_BYTES >> 20} MB.")


def shrink(upload: bytes) -> bytes:
    """A small JPEG of the picture alone: whatever else the file held, such as where it was taken, is gone."""
    check_size(len(upload))
    try:
        with Image.open(BytesIO(upload), formats=_KINDS) as opened:
            opened.draft("RGB", _KEPT_SIZE)
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            opened.thumbnail(_KEPT_SIZE)
            small = ImageOps.exif_transpose(opened).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(
            f"That drawing has over {_MOST_PIXELS // 10**6} million pixels. Send a smaller one."
        ) from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That is not a picture that I can read. Send a PNG, JPEG, WebP or GIF.") from None
    paper, file = Image.new("RGB", small.size, _paper_for(small)), BytesIO()
    paper.paste(small, mask=small)
    paper.save(file, "JPEG", quality=75)
    return file.getvalue()


def _paper_for(drawing: Image.Image) -> tuple[int, int, int]:
    """The grey against which least of the drawing is lost."""
    shades = drawing.convert("L").histogram(mask=drawing.getchannel("A"))
    grey = min(_PAPERS, key=lambda paper: sum(shades[max(paper - _TOO_ALIKE, 0) : paper + _TOO_ALIKE]))
    return grey, grey, grey
