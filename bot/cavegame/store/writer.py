"""The queue of writes. Whatever gathers during one commit shares the next, and moves come first."""

import asyncio
from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeVar

from cavegame.store.backend import Backend
from cavegame.store.failures import BUSY, Busy
from cavegame.store.work import Work

T = TypeVar("T")

_NOTES_WITH_MOVES = 32


class Rank(Enum):
    MOVE = auto()
    """Anything that a person is told has been saved. Only these wait for the disk to sync."""
    NOTE = auto()
    """Small, and goes along with the next moves."""
    TIDYING = auto()
    """May be large, so it waits until there is nothing else to write."""


@dataclass
class _Write:
    work: Work[Any]
    outcome: asyncio.Future[Any]
    begun: bool = False


class Writer:
    def __init__(self, backend: Backend, patience: float) -> None:
        self._backend, self._patience = backend, patience
        self._waiting: dict[Rank, deque[_Write]] = {rank: deque() for rank in Rank}
        self._lanes: set[asyncio.Task[None]] = set()
        self._commits = 0

    async def write(self, work: Work[T], rank: Rank) -> T:
        """The work's result, once committed. It waits its turn for as long as others are being committed."""
        write = _Write(work, asyncio.get_running_loop().create_future())
        self._waiting[rank].append(write)
        if len(self._lanes) < self._backend.lanes:
            self._lanes.add(asyncio.create_task(self._drain()))
        try:
            while not write.outcome.done():
                commits = self._commits
                await asyncio.wait([write.outcome], timeout=2 * self._patience)
                if not write.begun and commits == self._commits:
                    raise Busy(BUSY)
        finally:
            if not write.begun:
                self._waiting[rank].remove(write)
        if isinstance(outcome := write.outcome.result(), Exception):
            raise outcome
        result: T = outcome
        return result

    async def finish(self) -> None:
        if self._lanes:
            await asyncio.wait(self._lanes, timeout=2 * self._patience)

    async def _drain(self) -> None:
        try:
            while any(self._waiting.values()):
                room = self._backend.group_size
                moves = self._take(Rank.MOVE, room)
                notes = self._take(Rank.NOTE, min(room - len(moves), _NOTES_WITH_MOVES))
                await self._commit(moves + notes or self._take(Rank.TIDYING, 1), durable=bool(moves))
        finally:
            self._lanes.discard(asyncio.current_task())

    def _take(self, rank: Rank, most: int) -> list[_Write]:
        waiting = self._waiting[rank]
        taken = [waiting.popleft() for _ in range(min(most, len(waiting)))]
        for write in taken:
            write.begun = True
        return taken

    async def _commit(self, group: list[_Write], *, durable: bool) -> None:
        try:
            outcomes = await self._backend.commit([write.work for write in group], durable=durable)
            self._commits += 1
        except Exception as error:
            outcomes = [error] * len(group)
        except asyncio.CancelledError:
            for write in group:
                write.outcome.cancel()
            raise
        for write, outcome in zip(group, outcomes, strict=True):
            write.outcome.set_result(outcome)
