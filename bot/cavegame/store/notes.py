"""Bookkeeping that nobody waits for. Each note is remembered until it has been written."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from sqlalchemy import ClauseElement

from cavegame.store.failures import StoreError

log = logging.getLogger(__name__)

_RETRY_SECONDS = (6, 15, 30, 60, 120, 300)
_PAUSES_IN_HASTE = (0, 0.2, 1)


@dataclass(frozen=True)
class Note:
    statement: ClauseElement
    values: Mapping[str, Any]


class Notes:
    """A game has one at most: a later note takes the place of an unwritten one."""

    def __init__(self, write: Callable[[Note], Awaitable[object]]) -> None:
        self._write = write
        self.unwritten: dict[str, Note] = {}
        self._writing: dict[str, asyncio.Task[None]] = {}
        self._retry: asyncio.TimerHandle | None = None
        self._failures = count()

    def add(self, game: str, note: Note) -> None:
        self.unwritten[game] = note
        self._begin(game)

    async def hand_over(self, game: str) -> None:
        """Write a game's note now, or else drop it and raise: later it could overwrite another process's."""
        try:
            for pause in _PAUSES_IN_HASTE:
                if game not in self.unwritten:
                    return
                await asyncio.sleep(pause)
                await asyncio.wait([self._begin(game)])
        finally:
            dropped = self.unwritten.pop(game, None)
        if dropped:
            raise StoreError("The record of a game's messages could not be saved.")

    async def flush(self) -> None:
        """Try each once more. What is still unwritten is made good by the repair at start-up."""
        await asyncio.gather(*map(self._begin, self.unwritten))
        self.unwritten.clear()
        if self._retry:
            self._retry.cancel()
            self._retry = None

    def _begin(self, game: str) -> asyncio.Task[None]:
        if game not in self._writing:
            self._writing[game] = asyncio.create_task(self._keep(game))
        return self._writing[game]

    async def _keep(self, game: str) -> None:
        try:
            while note := self.unwritten.get(game):
                await self._write(note)
                self._failures = count()
                if self.unwritten.get(game) is note:
                    del self.unwritten[game]
        except StoreError as error:
            if self._retry is None:
                wait = _RETRY_SECONDS[min(next(self._failures), len(_RETRY_SECONDS) - 1)]
                log.warning("game %s: bookkeeping failed (%s); trying again in %d s", game, error, wait)
                self._retry = asyncio.get_running_loop().call_later(wait, self._try_again)
        finally:
            del self._writing[game]

    def _try_again(self) -> None:
        self._retry = None
        for game in self.unwritten:
            self._begin(game)
