"""Work in the background, such as redraws, which merge and are tried until they succeed."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from random import Random

from cavegame.store.failures import StoreError
from cavegame.tables import job_queue
from cavegame.tables.job_queue import JobQueue, Server

log = logging.getLogger(__name__)

_RETRY_SECONDS: tuple[float, ...] = (1, 6, 15, 30, 60, 120, 300)
_JITTER = 0.15


class TryAgain(Exception):
    """A job met trouble outside the bot, which should pass."""


class Jobs:
    """Runs one job for any game on request, until it succeeds.

    Requests made while a game's job is waiting merge with it, and those made while it runs into one more.
    `room` says how many may be briskly at work just now.
    """

    def __init__(
        self,
        name: str,
        job: Callable[[str], Awaitable[None]],
        room: Callable[[], int] = lambda: job_queue.AT_ONCE,
    ) -> None:
        self._name, self._job, self._queue = name, job, JobQueue(room)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._again: dict[str, Server] = {}
        self._unfinished: dict[str, asyncio.Future[None]] = {}
        self._retries: dict[str, asyncio.TimerHandle] = {}
        self._failures: dict[str, int] = {}
        self._look_again: asyncio.TimerHandle | None = None
        self._stopped = False

    def request(self, game: str, server: Server = None) -> None:
        if self._stopped:
            return
        if game in self._running:
            self._again[game] = server
        else:
            if game in self._failures:
                self._failures[game] = 0
            self._queue.add(game, server)
            self._take_on(game)

    def request_repair(self, game: str) -> None:
        """Ask for a run that nobody is waiting for, and so goes behind all others."""
        if not self._stopped and game not in self._running:
            self._queue.add_repair(game)
            self._take_on(game)

    async def finished(self, game: str) -> None:
        if game in self._unfinished:
            await asyncio.wait([self._unfinished[game]])

    async def current_run(self, game: str) -> None:
        if game in self._running:
            await asyncio.wait([self._running[game]])

    def is_in_hand(self, game: str) -> bool:
        return game in self._unfinished or game in self._retries

    def is_failing(self, game: str) -> bool:
        return game in self._failures

    async def stop(self, patience: float = 5) -> None:
        """Let live jobs finish if they are quick. What is left undone is found again at start-up."""
        self._stopped = True
        for game in self._queue.drop_repairs():
            self._unfinished.pop(game).set_result(None)
        if self._unfinished:
            await asyncio.wait(self._unfinished.values(), timeout=patience)
        while self._unfinished:
            self._unfinished.popitem()[1].set_result(None)
        for waiting in (*self._running.values(), *self._retries.values(), self._look_again):
            if waiting is not None:
                waiting.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _take_on(self, game: str) -> None:
        if retry := self._retries.pop(game, None):
            retry.cancel()
        if game not in self._unfinished:
            self._unfinished[game] = asyncio.get_running_loop().create_future()
        self._start_more()

    def _start_more(self) -> None:
        loop = asyncio.get_running_loop()
        # A job that is slow because the processor is busy is not asleep, so that time does not count.
        while (game := self._queue.start_next(loop.time() - time.process_time())) is not None:
            self._running[game] = asyncio.create_task(self._run(game))
        if self._look_again is not None:
            self._look_again.cancel()
        self._look_again = loop.call_later(job_queue.BRISK_SECONDS, self._start_more) if self._queue else None

    async def _run(self, game: str) -> None:
        try:
            await self._job(game)
            self._failures.pop(game, None)
        except Exception as error:
            self._again.pop(game, None)
            self._retry_later(game, error)
        finally:
            del self._running[game]
            self._queue.end(game)
        if game not in self._unfinished:
            return
        if game in self._again:
            self._queue.add(game, self._again.pop(game))
        else:
            self._unfinished.pop(game).set_result(None)
        self._start_more()

    def _retry_later(self, game: str, error: Exception) -> None:
        failures = self._failures.get(game, 0)
        self._failures[game] = failures + 1
        *early, wait = _RETRY_SECONDS
        if failures < len(early):
            # Games that failed together should not come back together. Once apart, they stay so.
            wait = early[failures] * Random(f"{game} {failures}").uniform(1 - _JITTER, 1)
        if isinstance(error, TryAgain | StoreError):
            log.warning("game %s: %s failed (%s); trying again in %.0f s", game, self._name, error, wait)
        else:
            log.exception("game %s: %s failed; trying again in %.0f s", game, self._name, wait)
        self._retries[game] = asyncio.get_running_loop().call_later(wait, self.request_repair, game)
