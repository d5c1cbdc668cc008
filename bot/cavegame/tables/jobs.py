"""Work in the background: redraws that merge, and the one timer behind every deadline."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cavegame.store.failures import StoreError

log = logging.getLogger(__name__)

_RETRY_SECONDS = (1, 6, 15, 30, 60, 120, 300)


class Jobs:
    """Runs one job for any game on request, until it succeeds.

    Requests made while a game's job is running merge into one more run, and no game waits for another.
    """

    def __init__(self, name: str, job: Callable[[str], Awaitable[None]]) -> None:
        self._name, self._job = name, job
        self._running: dict[str, asyncio.Task[None]] = {}
        self._wanted: set[str] = set()
        self._retries: dict[str, asyncio.TimerHandle] = {}
        self._failing: set[str] = set()
        self._stopped = False

    def request(self, game: str, failures: int = 0) -> None:
        if self._stopped:
            return
        if retry := self._retries.pop(game, None):
            retry.cancel()
        self._wanted.add(game)
        if game not in self._running:
            self._running[game] = asyncio.create_task(self._run(game, failures))

    async def finished(self, game: str) -> None:
        if game in self._running:
            await asyncio.wait([self._running[game]])

    def is_in_hand(self, game: str) -> bool:
        return game in self._running or game in self._retries

    def is_failing(self, game: str) -> bool:
        return game in self._failing

    async def _run(self, game: str, failures: int) -> None:
        try:
            while game in self._wanted:
                self._wanted.discard(game)
                await self._job(game)
                self._failing.discard(game)
        except Exception as error:
            self._failing.add(game)
            self._wanted.discard(game)
            wait = _RETRY_SECONDS[min(failures, len(_RETRY_SECONDS) - 1)]
            if isinstance(error, TryAgain | StoreError):
                log.warning("game %s: %s failed (%s); trying again in %d s", game, self._name, error, wait)
            else:
                log.exception("game %s: %s failed; trying again in %d s", game, self._name, wait)
            self._retries[game] = asyncio.get_running_loop().call_later(
                wait, self.request, game, failures + 1
            )
        finally:
            del self._running[game]

    async def stop(self, patience: float = 5) -> None:
        """Let running jobs finish if they are quick. What is left undone is found again at start-up."""
        self._stopped = True
        if self._running:
            await asyncio.wait(self._running.values(), timeout=patience)
        for task in self._running.values():
            task.cancel()
        for retry in self._retries.values():
            retry.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)


class TryAgain(Exception):
    """A job met trouble outside the bot, which should pass."""


class Alarm:
    """One timer, set for the earliest moment that anyone has asked for."""

    def __init__(self, now: Callable[[], float], ring: Callable[[], object]) -> None:
        self._now, self._ring = now, ring
        self._set_for: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def set(self, moment: float | None) -> None:
        if moment is None or (self._set_for is not None and self._set_for <= moment):
            return
        self.cancel()
        self._set_for = moment
        # The loop's clock is not the wall's, so aim a hair late rather than wake to find nothing due.
        self._timer = asyncio.get_running_loop().call_later(max(0, moment - self._now()) + 0.01, self._go_off)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._set_for = None

    def _go_off(self) -> None:
        self._timer = self._set_for = None
        self._ring()
