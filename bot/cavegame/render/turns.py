"""Whose job is next, when several owners share one worker."""

from collections import deque
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Turns(Generic[T]):
    """The owner who has had least of the worker's time goes next. Nobody saves up time by staying away."""

    def __init__(self) -> None:
        self._lines: dict[Hashable, deque[T]] = {}
        self._spent: dict[Hashable, float] = {}
        self._now = 0.0
        """What an equal share of the time has come to, and so what a newcomer is taken to have spent."""

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def add(self, owner: Hashable, job: T) -> None:
        self._spent.setdefault(owner, self._now)
        self._lines.setdefault(owner, deque()).append(job)

    def remove(self, owner: Hashable, job: T) -> None:
        """Does nothing if the job is not waiting."""
        line = self._lines.get(owner, deque())
        if job in line:
            line.remove(job)
            if not line:
                del self._lines[owner]

    def shed(self) -> T:
        """The last job of the longest line, which it leaves."""
        owner, line = max(self._lines.items(), key=lambda entry: len(entry[1]))
        self.remove(owner, job := line[-1])
        return job

    def take(self) -> tuple[Hashable, T] | None:
        """The next job and its owner, whom the caller must `charge`. A lull forgives every debt."""
        if not self._lines:
            self._spent.clear()
            return None
        owner = min(self._lines, key=self._spent.__getitem__)
        self.remove(owner, job := self._lines[owner][0])
        return owner, job

    def charge(self, owner: Hashable, seconds: float) -> None:
        self._spent[owner] += seconds
        self._now += seconds / len(self._spent)
        for other in [other for other, spent in self._spent.items() if spent <= self._now]:
            if other not in self._lines:
                del self._spent[other]
