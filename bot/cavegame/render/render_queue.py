"""Where pictures are drawn: one at a time, since the fonts and sprites are shared, and off the event loop."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import TypeVar

from cavegame.render.worker import RenderWorker

T = TypeVar("T")


class RenderQueue:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "render_queue")
        self._worker: RenderWorker | None = None

    @contextmanager
    def in_a_worker(self) -> Iterator[None]:
        """Draw in a second process, which a busy bot needs."""
        with closing(RenderWorker()) as self._worker:
            try:
                yield
            finally:
                self._worker = None

    async def run(self, job: Callable[..., T], *args: object) -> T:
        loop = asyncio.get_running_loop()
        if self._worker is None:
            return await loop.run_in_executor(self._thread, job, *args)
        return await loop.run_in_executor(self._thread, self._worker.run, job, *args)


render_queue = RenderQueue()
