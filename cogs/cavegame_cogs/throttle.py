"""A limit on how fast one person can make the bot work. Moves in a game are never counted."""

import time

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
