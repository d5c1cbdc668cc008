"""Where pictures are drawn: one at a time, since the fonts and sprites are shared, and off the event loop."""

import asyncio
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, TypeVar, cast

from cavegame.render.steps import Step, one_step
from cavegame.render.turns import Turns
from cavegame.render.worker import RenderWorker

T = TypeVar("T")

MOST_WAITING = 1000
_LONG_WAIT = 0.5
"""In seconds."""


@dataclass(eq=False)
class _Order:
    job: Callable[..., Any]
    args: tuple[object, ...]
    result: Future[Any] = field(default_factory=Future)


class RenderQueue:
    def __init__(self, most_waiting: int = MOST_WAITING) -> None:
        self._most_waiting = most_waiting
        self._thread = ThreadPoolExecutor(1, "render_queue")
        self._worker: RenderWorker | None = None
        self._turns: Turns[_Order] = Turns()
        self._lock = Lock()
        self._is_drawing = False
        self._usual_seconds = 0.01

    @contextmanager
    def in_a_worker(self) -> Iterator[None]:
        """Draw in a second process, which a busy bot needs."""
        with closing(RenderWorker()) as self._worker:
            try:
                yield
            finally:
                self._worker = None

    @property
    def is_crowded(self) -> bool:
        """Whether a new picture would wait long."""
        with self._lock:
            return len(self._turns) * self._usual_seconds > _LONG_WAIT

    async def run(self, job: Callable[..., T], *args: object, owner: Hashable = None) -> T:
        """The job's result. Owners, such as servers, get equal shares of the time.

        A job that is still waiting is dropped if its caller is cancelled. When too many wait, the last job of
        the owner who has most raises `BlockingIOError`, an `OSError` like that of a worker's death.
        """
        while (result := await self._turn(_Order(one_step, (job, *args)), owner)) is Step.UNFINISHED:
            pass
        return cast(T, result)

    async def _turn(self, order: _Order, owner: Hashable) -> object:
        with self._lock:
            self._turns.add(owner, order)
            if len(self._turns) > self._most_waiting:
                refused = self._turns.shed().result
                if refused.set_running_or_notify_cancel():
                    refused.set_exception(BlockingIOError("too many pictures are waiting to be drawn"))
            if not self._is_drawing:
                self._is_drawing = True
                self._thread.submit(self._draw_all)
        try:
            return await asyncio.wrap_future(order.result)
        except asyncio.CancelledError:
            with self._lock:
                self._turns.remove(owner, order)
            raise

    def _draw_all(self) -> None:
        while turn := self._next_turn():
            owner, order = turn
            start = time.monotonic()
            if order.result.set_running_or_notify_cancel():
                self._draw(order)
            seconds = time.monotonic() - start
            with self._lock:
                self._turns.charge(owner, seconds)
                self._usual_seconds += (seconds - self._usual_seconds) / 32

    def _next_turn(self) -> tuple[Hashable, _Order] | None:
        with self._lock:
            turn = self._turns.take()
            self._is_drawing = turn is not None
            return turn

    def _draw(self, order: _Order) -> None:
        worker = self._worker
        try:
            order.result.set_result(worker.run(order.job, *order.args) if worker else order.job(*order.args))
        except BaseException as error:
            order.result.set_exception(error)


render_queue = RenderQueue()
