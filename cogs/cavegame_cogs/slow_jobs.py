"""Where slow jobs are done, such as an experiment, without holding up any game."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar, TypeVarTuple

from cavegame.rules.refusals import Refusal

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

MOST_JOBS = 4


class SlowJobs:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "slow_jobs")
        self._channels: set[int] = set()

    @contextmanager
    def place_for(self, channel: int) -> Iterator[None]:
        """Hold a place for one job."""
        if channel in self._channels:
            raise Refusal("I am still working on something for this channel. Try again when it appears.")
        if len(self._channels) >= MOST_JOBS:
            raise Refusal("My hands are full just now. Try again in a minute.")
        self._channels.add(channel)
        try:
            yield
        finally:
            self._channels.remove(channel)

    async def run(self, step: Callable[[*Ts], T], *args: *Ts) -> T:
        """Jobs take turns step by step."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, step, *args)
