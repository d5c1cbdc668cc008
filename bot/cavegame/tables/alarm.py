"""The one timer behind every deadline. It follows the wall clock, even if the machine sleeps."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context, copy_context

_LOOK_SECONDS = 5.0


class Alarm:
    """Set for the earliest moment that anyone has asked for. `ring` is told how many seconds late it is."""

    def __init__(self, now: Callable[[], float], ring: Callable[[float], object]) -> None:
        self._now, self._ring = now, ring
        self._set_for: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._watching: threading.Event | None = None

    def set(self, moment: float | None) -> None:
        if moment is None:
            return
        loop, now = asyncio.get_running_loop(), self._now()
        moment = max(moment, now)
        if self._set_for is not None and self._set_for <= moment:
            return
        self._clear()
        self._set_for = moment
        # The loop's clock is not the wall's, so aim a hair late rather than wake to find nothing due.
        self._timer = loop.call_later(moment - now + 0.01, self._go_off)
        if self._watching is None:
            self._watching = threading.Event()
            watch = (loop, copy_context(), self._watching)
            threading.Thread(target=self._watch, args=watch, name="alarm", daemon=True).start()

    def stop(self) -> None:
        self._clear()
        if self._watching is not None:
            self._watching.set()
            self._watching = None

    def _watch(self, loop: asyncio.AbstractEventLoop, context: Context, stopped: threading.Event) -> None:
        """The loop's timers stand still while the machine sleeps. A thread can look, and leave it idle."""
        while not stopped.wait(_LOOK_SECONDS) and not loop.is_closed():
            if self._is_due():
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(self._go_off_if_due, context=context)

    def _is_due(self) -> bool:
        moment = self._set_for
        return moment is not None and moment < self._now()

    def _go_off_if_due(self) -> None:
        if self._is_due():
            self._go_off()

    def _go_off(self) -> None:
        now = self._now()
        late = now - (self._set_for or now)
        self._clear()
        self._ring(late)

    def _clear(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._set_for = None
