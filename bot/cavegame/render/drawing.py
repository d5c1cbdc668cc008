"""A player's own drawing, checked and made small enough to keep with the game."""

import asyncio
import subprocess
import sys
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

from PIL import Image

from cavegame.render import shrinking
from cavegame.render.scene import Scene
from cavegame.rules.refusals import Refusal

MOST_BYTES = 8 * 1024 * 1024
_BADGE = 128
_MOST_SENDERS = 6
_MOST_SECONDS = 10
_UNREADABLE = "That is not a picture that I can read. Send a PNG, JPEG, WebP or GIF."
_TOO_LARGE = (
    "That drawing is too large to unpack, or is damaged. Send an ordinary JPEG, "
    "or a smaller picture: up to 12 million pixels, or 3 million as WebP."
)

_threads = ThreadPoolExecutor(2, "drawings")
"""Two, so that one person's upload holds up nobody's."""
_senders: set[Hashable] = set()


class Drawing(Scene, frozen=True, kw_only=True):
    file: bytes

    def draw(self) -> Image.Image:
        return Image.open(BytesIO(self.file))


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"That drawing will not fit on the cave wall. The limit is {MOST_BYTES >> 20} MB.")


async def shrink(fetch: Callable[[], Awaitable[bytes]], owner: Hashable) -> bytes:
    """A small JPEG of the file that `fetch` gives. Each owner may have one in hand at a time."""
    if owner in _senders:
        raise Refusal("I am still looking at your last drawing. Send this one again in a moment.")
    if len(_senders) >= _MOST_SENDERS:
        raise Refusal("My hands are full of drawings just now. Send it again in a moment.")
    _senders.add(owner)
    try:
        upload = await fetch()
        check_size(len(upload))
        return await asyncio.get_running_loop().run_in_executor(_threads, _shrink_apart, upload)
    finally:
        _senders.remove(owner)


def badge(shrunk: bytes) -> bytes:
    """What `shrink` gave, in a few kilobytes."""
    picture, file = Image.open(BytesIO(shrunk)), BytesIO()
    picture.thumbnail((_BADGE, _BADGE))
    picture.save(file, "JPEG", quality=70, optimize=True)
    return file.getvalue()


def _shrink_apart(upload: bytes) -> bytes:
    command = [sys.executable, "-P", "-m", shrinking.__name__]
    try:
        done = subprocess.run(command, input=upload, capture_output=True, timeout=_MOST_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise Refusal(_TOO_LARGE) from None
    if done.returncode:
        raise Refusal(_TOO_LARGE if done.returncode == shrinking.TOO_LARGE else _UNREADABLE)
    return done.stdout
