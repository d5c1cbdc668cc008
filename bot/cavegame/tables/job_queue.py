"""Which games' jobs may start now. Each that runs holds a loaded game, so the rest wait here as ids."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

Server = int | None

AT_ONCE = 32
BRISK_SECONDS = 0.5
"""A job that takes longer is probably asleep on a rate limit, and no longer counts towards `AT_ONCE`."""
MOST = 128
MOST_OF_ONE_SERVER = 96
MOST_REPAIRS = 8


@dataclass(frozen=True)
class _Started:
    at: float
    server: Server
    is_repair: bool


class JobQueue:
    """Servers take turns. Repairs go only when no live work can."""

    def __init__(self, room: Callable[[], int]) -> None:
        self._room = room
        # Dicts serve as ordered sets.
        self._lines: dict[Server, dict[str, None]] = {}
        self._live: dict[str, Server] = {}
        self._repairs: dict[str, None] = {}
        self._started: dict[str, _Started] = {}

    def __bool__(self) -> bool:
        return bool(self._live or self._repairs)

    def add(self, game: str, server: Server) -> None:
        self._repairs.pop(game, None)
        if game not in self._live:
            self._live[game] = server
            self._lines.setdefault(server, {})[game] = None

    def add_repair(self, game: str) -> None:
        if game not in self._live:
            self._repairs[game] = None

    def drop_repairs(self) -> list[str]:
        dropped, self._repairs = self._repairs, {}
        return list(dropped)

    def start_next(self, now: float) -> str | None:
        """The game whose job is to start, if there is one and room for it. Call `end` when it is over."""
        started = self._started.values()
        if not self or len(started) >= MOST:
            return None
        if sum(now - each.at < BRISK_SECONDS for each in started) >= self._room():
            return None
        busy = Counter(each.server for each in started)
        for server in self._lines:
            if busy[server] < MOST_OF_ONE_SERVER:
                line = self._lines.pop(server)
                game = next(iter(line))
                del line[game], self._live[game]
                if line:
                    self._lines[server] = line
                self._started[game] = _Started(now, server, is_repair=False)
                return game
        if self._repairs and sum(each.is_repair for each in started) < MOST_REPAIRS:
            game = next(iter(self._repairs))
            del self._repairs[game]
            self._started[game] = _Started(now, None, is_repair=True)
            return game
        return None

    def end(self, game: str) -> None:
        del self._started[game]
