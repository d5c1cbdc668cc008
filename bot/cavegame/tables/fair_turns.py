"""Taking turns: first between servers, and then between the people of each."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary


class Asker(NamedTuple):
    """Whom some work is for."""

    server: int | None
    person: int

    @property
    def group(self) -> int:
        """Someone who is in no server counts as one."""
        return self.person if self.server is None else self.server


class FairTurns:
    """Each person sends one job to their server's line, and each server one to the common line."""

    def __init__(self, at_once: int = 1) -> None:
        self._common = asyncio.Semaphore(at_once)
        self._lines: WeakValueDictionary[Asker | int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, asker: Asker) -> AsyncIterator[None]:
        async with self._line(asker), self._line(asker.group), self._common:
            yield

    def _line(self, owner: Asker | int) -> asyncio.Lock:
        return self._lines.setdefault(owner, asyncio.Lock())
