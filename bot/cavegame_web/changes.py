"""Telling each browser when something on its page may have changed."""

import asyncio
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

PRESENCE = object()
"""The topic of browsers coming and going."""


@dataclass(eq=False)
class Watcher:
    topics: set[Hashable] = field(default_factory=set)
    """The ids of the games and rooms that its page was made from."""
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    person: int | None = None


class Changes:
    def __init__(self) -> None:
        self.watchers: set[Watcher] = set()

    def announce(self, topic: Hashable) -> None:
        for watcher in self.watchers:
            if topic in watcher.topics:
                watcher.stale.set()

    def present(self) -> Collection[int | None]:
        """The people who have a page open."""
        return {watcher.person for watcher in self.watchers}

    def watched(self) -> Collection[Hashable]:
        return {topic for watcher in self.watchers for topic in watcher.topics}
