"""Makes an uploaded picture small. It is run as a process of its own, with little memory.

A file of a few bytes can ask its decoder for gigabytes, in more ways than its header shows.
"""

import sys
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

MOST_PIXELS = 25_000_000
UNREADABLE, TOO_LARGE = 3, 4
"""Exit codes."""

_MOST_MEMORY = 56 << 20
_KINDS = ("PNG", "JPEG", "WEBP", "GIF")
_KEPT = 640
_PAPERS = (255, 40, 140)
"""Greys to go behind a clear ground, the best first."""
_TOO_ALIKE = 48


def shrunk(upload: bytes) -> bytes:
    """A small JPEG of the picture alone: whatever else the file held, such as where it was taken, is gone."""
    with Image.open(BytesIO(upload), formats=_KINDS) as opened:
        opened.draft("RGB", (_KEPT, _KEPT))
        if opened.width * opened.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        small = _thumbnail(opened)
    ImageOps.exif_transpose(small, in_place=True)
    paper, file = Image.new("RGB", small.size, _paper_for(small)), BytesIO()
    paper.paste(small, mask=small)
    paper.save(file, "JPEG", quality=75)
    return file.getvalue()


def _thumbnail(picture: Image.Image) -> Image.Image:
    """Strip by strip, since there is no room for a second copy."""
    factor = max(1, max(picture.size) // _KEPT)
    small = Image.new("RGBA", (-(-picture.width // factor), -(-picture.height // factor)))
    for top in range(0, picture.height, 8 * factor):
        strip = picture.crop((0, top, picture.width, min(picture.height, top + 8 * factor)))
        small.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    small.getexif()[ExifTags.Base.Orientation] = picture.getexif().get(ExifTags.Base.Orientation, 1)
    picture.close()
    small.thumbnail((_KEPT, _KEPT))
    return small


def _paper_for(drawing: Image.Image) -> tuple[int, int, int]:
    """The grey against which least of the drawing is lost."""
    shades = drawing.convert("L").histogram(mask=drawing.getchannel("A"))
    grey = min(_PAPERS, key=lambda paper: sum(shades[max(paper - _TOO_ALIKE, 0) : paper + _TOO_ALIKE]))
    return grey, grey, grey


def _limit_memory() -> None:
    """Only Linux enforces this. Elsewhere `MOST_PIXELS` is the limit."""
    if sys.platform == "linux":
        import resource

        # The decoders' own code is loaded first, so as not to count.
        Image.init()
        with suppress(OSError, ValueError):
            used = (
                int(Path("/proc/self/statm").read_text(encoding="ascii").split()[0]) * resource.getpagesize()
            )
            resource.setrlimit(resource.RLIMIT_AS, (used + _MOST_MEMORY,) * 2)


def _main() -> int:
    upload = sys.stdin.buffer.read()
    _limit_memory()
    try:
        sys.stdout.buffer.write(shrunk(upload))
    except (MemoryError, Image.DecompressionBombError):
        return TOO_LARGE
    except (UnidentifiedImageError, ValueError, SyntaxError):
        return UNREADABLE
    except OSError as error:
        # A decoder that is refused memory reports it as it would a damaged file.
        return UNREADABLE if "truncated" in str(error).lower() else TOO_LARGE
    return 0


if __name__ == "__main__":
    sys.exit(_main())
