"""Where pictures are drawn: one at a time, since the fonts and sprites are shared, and off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import TypeVar

from cavegame.render.studio import Studio

T = TypeVar("T")


class Easel:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self._studio: Studio | None = None

    @contextmanager
    def in_a_studio(self) -> Iterator[None]:
        """Draw in a second process, which a busy bot needs."""
        with closing(Studio()) as self._studio:
            try:
                yield
            finally:
                self._studio = None

    async def run(self, job: Callable[..., T], *args: object) -> T:
        loop = asyncio.get_running_loop()
        if self._studio is None:
            return await loop.run_in_executor(self._thread, job, *args)
        return await loop.run_in_executor(self._thread, self._studio.run, job, *args)


easel = Easel()
