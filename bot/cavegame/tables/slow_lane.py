"""Where slow work is done, such as a hard player's turn or an experiment, without holding up any press."""

import asyncio
import os
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import TypeVar, TypeVarTuple, cast

from cavegame.render.worker import RenderWorker
from cavegame.rules.refusals import Refusal
from cavegame.tables.fair_turns import Asker, FairTurns

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MOST_JOBS = 2
"""For one person at once."""
IDLE_SECONDS = 60
_NICENESS = 10


class SlowLane:
    """One step runs at a time, so cut a long job into short steps: others' go in between."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "slow_lane")
        self._turns = FairTurns()
        self._worker: RenderWorker | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._jobs: list[tuple[int, Hashable]] = []

    @contextmanager
    def in_a_worker(self) -> Iterator[None]:
        """Work in a process of low priority, which starts when it is needed and ends when it is idle."""
        with closing(RenderWorker()) as self._worker:
            try:
                yield
            finally:
                self._worker = None
                self._stay_up()

    @contextmanager
    def place_for(self, person: int, making: Hashable = None) -> Iterator[None]:
        """Hold one of a person's places for a job. `making` names a thing that nobody needs made twice."""
        if making is not None and any(making == thing for _, thing in self._jobs):
            raise Refusal("I am still working on that. It will appear here when it is ready.")
        if sum(person == owner for owner, _ in self._jobs) >= MOST_JOBS:
            raise Refusal(f"I am still working on {MOST_JOBS} things for you. Try again when one appears.")
        self._jobs.append((person, making))
        try:
            yield
        finally:
            self._jobs.remove((person, making))

    async def run(self, asker: Asker, step: Callable[[*Ts], T], *args: *Ts) -> T:
        """The step's result, when the asker's turn has come. The step, its arguments and result must pickle.

        Kits do. A `Refusal` is passed on, and `OSError` means that the worker died.
        """
        async with self._turns.turn(asker):
            loop, worker = asyncio.get_running_loop(), self._worker
            if worker is None:
                return await loop.run_in_executor(self._thread, step, *args)
            self._stay_up()
            try:
                return cast(T, await loop.run_in_executor(self._thread, _send, worker, step, args))
            finally:
                self._idle = loop.call_later(IDLE_SECONDS, self._thread.submit, worker.close)

    def _stay_up(self) -> None:
        if self._idle is not None:
            self._idle.cancel()


def _send(worker: RenderWorker, step: Callable[..., object], args: tuple[object, ...]) -> object:
    # This goes first and alone, so that a new process gives way before it imports the games.
    worker.run(_give_way)
    result = worker.run(_attempt, step, args)
    if isinstance(result, Refusal):
        raise result
    return result


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(max(0, _NICENESS - os.nice(0)))


def _attempt(step: Callable[..., object], args: tuple[object, ...]) -> object:
    try:
        return step(*args)
    except Refusal as refusal:
        return Refusal(str(refusal))
