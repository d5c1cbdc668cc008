"""An address for each picture on a page. It is drawn when a browser first asks for it."""

import asyncio
from hashlib import sha256
from importlib.metadata import version
from io import BytesIO

import msgspec
from cachetools import LRUCache

from cavegame.render.render_queue import render_queue
from cavegame.render.scene import Scene
from cavegame.touch.layout import Art

_MOST_KNOWN, _MOST_BYTES = 8000, 24 << 20
_RELEASE = version("cavegame")


def webp(scene: Scene) -> bytes:
    file = BytesIO()
    scene.draw().save(file, "WEBP", quality=80, method=2)
    return file.getvalue()


class Gallery:
    def __init__(self) -> None:
        self._keys: LRUCache[Scene, str] = LRUCache(_MOST_KNOWN)
        self._scenes: LRUCache[str, Scene] = LRUCache(_MOST_KNOWN)
        self._files: LRUCache[str, bytes] = LRUCache(_MOST_BYTES, len)
        self._drawing: dict[str, asyncio.Task[bytes]] = {}

    def address(self, art: Art) -> str:
        """Equal scenes have one address, so a browser keeps each for good."""
        scene = art.scene
        if (key := self._keys.get(scene)) is None:
            named = msgspec.msgpack.encode((_RELEASE, type(scene).__qualname__, scene))
            key = self._keys[scene] = sha256(named).hexdigest()[:24]
        self._scenes[key] = scene
        return f"art/{key}"

    async def file(self, key: str) -> bytes | None:
        if key in self._files:
            return self._files[key]
        if key not in self._scenes:
            return None
        if key not in self._drawing:
            self._drawing[key] = asyncio.create_task(self._draw(key, self._scenes[key]))
        return await asyncio.shield(self._drawing[key])

    async def _draw(self, key: str, scene: Scene) -> bytes:
        try:
            file = self._files[key] = await render_queue.run(webp, scene, owner=self)
            return file
        finally:
            del self._drawing[key]
