"""Named locks between the processes on one PostgreSQL database.

They are advisory locks, all held by one connection outside the pool. So they die with the process, and
holding or waiting for any number of them takes no connection from reads and writes.
"""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any
from weakref import WeakValueDictionary

import asyncpg

from cavegame.store.failures import Busy, StoreError, explained

# The server has room for about 6,400 locks by default, and every query fails once they are used up.
_MOST_HELD = 256
_PAUSES = (0.02, 0.05, 0.1, 0.1, *[0.25] * 20, *[1] * 55)


def lock_key(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)


class Locks:
    def __init__(self, connect: Callable[[], Awaitable["asyncpg.Connection[Any]"]], patience: float) -> None:
        self._connect, self._patience = connect, patience
        self._connection: asyncpg.Connection[Any] | None = None
        self._speaking = asyncio.Lock()
        self._room = asyncio.Semaphore(_MOST_HELD)
        # A connection is granted a lock that it holds already, so this process's tasks queue here first.
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, name: str) -> AsyncIterator[None]:
        key = lock_key(name)
        async with self._queues.setdefault(name, asyncio.Lock()):
            for pause in _PAUSES:
                async with self._room:
                    # Shielded, because a lock that is granted to a cancelled task has still to be given back.
                    asking = asyncio.create_task(self._take(key))
                    try:
                        if await asyncio.shield(asking):
                            yield
                            return
                    finally:
                        await asyncio.shield(self._give_back(key, asking))
                await asyncio.sleep(pause)
        raise Busy("Another process has been publishing this game for a minute.")

    def close(self) -> None:
        if self._connection is not None:
            self._connection.terminate()

    async def _take(self, key: int) -> bool:
        with explained():
            # Only the queueing is timed here: cutting a question short would cost every other task its lock.
            async with asyncio.timeout(self._patience):
                await self._speaking.acquire()
            try:
                if self._connection is None or self._connection.is_closed():
                    self._connection = await self._connect()
                return await self._ask(self._connection, "SELECT pg_try_advisory_lock($1)", key)
            finally:
                self._speaking.release()

    async def _give_back(self, key: int, asking: Awaitable[bool]) -> None:
        # If this fails then the connection has gone, and its locks with it.
        with suppress(StoreError), explained():
            if await asking:
                async with self._speaking:
                    if self._connection is not None:
                        await self._ask(self._connection, "SELECT pg_advisory_unlock($1)", key)

    async def _ask(self, connection: "asyncpg.Connection[Any]", sql: str, key: int) -> bool:
        try:
            return bool(await connection.fetchval(sql, key, timeout=2 * self._patience))
        except BaseException:
            # With the answer unknown, only hanging up makes sure that no lock is left held.
            connection.terminate()
            raise
