"""Private replies to the presses that come while a game's public messages are still being sent."""

import asyncio
from collections.abc import Awaitable, Callable


class PrivateLane:
    """Runs its job again on request, one run at a time, until it is closed."""

    def __init__(self, job: Callable[[], Awaitable[None]]) -> None:
        self._job, self._wanted = job, False
        self.was_requested = False
        self._task: asyncio.Task[object] | None = None

    def start(self, first: Awaitable[None]) -> None:
        self._task = asyncio.create_task(self._run(first))

    def request(self) -> None:
        self._wanted = self.was_requested = True
        if self._task and self._task.done():
            self._task = asyncio.create_task(self._run())

    async def close(self) -> None:
        """Let the run in hand finish. What is still wanted falls to the game's next publishing."""
        task, self._task = self._task, None
        if task:
            await task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()

    async def _run(self, first: Awaitable[None] | None = None) -> None:
        if first:
            await first
        while self._wanted and self._task:
            self._wanted = False
            await self._job()
