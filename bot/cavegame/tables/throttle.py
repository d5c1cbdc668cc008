"""Limits on how fast one person can make the bot work. Moves in a game are never counted."""

import time
from collections.abc import Hashable

from cachetools import LRUCache

from cavegame.rules.refusals import Refusal

A_SECOND, BURST = 10, 100


class Throttle:
    def __init__(self) -> None:
        self._clear_at: LRUCache[int, float] = LRUCache(4096)

    def admit(self, person: int) -> None:
        now = time.perf_counter()
        clear_at = max(now, self._clear_at.get(person, now)) + 1 / A_SECOND
        if clear_at - now > BURST / A_SECOND:
            raise Refusal(
                f"Slow down, great hunter! I take {A_SECOND} presses a second. Try again in a moment."
            )
        self._clear_at[person] = clear_at


class Cooldown:
    """A few at once, and then one now and again."""

    def __init__(self, burst: int, seconds: float, refusal: str) -> None:
        self._burst, self._seconds, self._refusal = burst, seconds, refusal
        self._clear_at: LRUCache[Hashable, float] = LRUCache(4096)

    def admit(self, person: Hashable, now: float) -> None:
        busy_until = max(now, self._clear_at.get(person, now))
        if busy_until - now > (self._burst - 1) * self._seconds:
            raise Refusal(self._refusal.format(seconds=self._seconds))
        self._clear_at[person] = busy_until + self._seconds

    def forgive(self, person: Hashable) -> None:
        """Do not count the time that they have just been admitted."""
        self._clear_at[person] -= self._seconds
