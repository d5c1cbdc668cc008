"""The touch table as a subscriber, with the latest views of the games that browsers are looking at."""

import asyncio
from collections.abc import Collection

from cachetools import LRUCache

from cavegame.tables.executor import off_loop
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Ballot, Place, Snapshot, Stage
from cavegame.tables.views import Views
from cavegame_web.changes import Changes

NAME = "table"
NEW_GAMES = "(new)"
"""The topic of a page that lists games."""
_MOST_KEPT = 64


class TableSubscriber:
    name = NAME

    def __init__(self, service: GameService, changes: Changes, *, has_rooms: bool) -> None:
        self._service, self._changes, self._has_rooms = service, changes, has_rooms
        self._latest: LRUCache[str, asyncio.Task[Views]] = LRUCache(_MOST_KEPT)
        service.subscriptions.add(self)
        service.on_commit.append(lambda table, _: self._committed(table))

    async def views(self, id: str) -> Views:
        """All who ask share one loading. A commit throws it away, even if it has not finished."""
        if (loading := self._latest.get(id)) is None:
            loading = self._latest[id] = asyncio.create_task(self._load(id))
        try:
            return await asyncio.shield(loading)
        except Exception:
            self._latest.pop(id, None)
            raise

    async def _load(self, id: str) -> Views:
        views = await self._service.subscriptions.views(id)
        await off_loop(lambda: views.public)
        return views

    def kept(self) -> set[str]:
        return set(self._latest)

    def changed(self, id: str) -> None:
        self._latest.pop(id, None)
        self._changes.announce(id)

    def _committed(self, table: Snapshot) -> None:
        self._latest.pop(table.id, None)
        if table.place is None and (table.stage is not Stage.PLAYING or not table.exclusive):
            self._changes.announce(NEW_GAMES)
        # A channel's game is not followed: one open page is no reason to play on when the channel fails.
        if table.place:
            self._changes.announce(table.id)

    def follows(self, game: str, place: Place | None) -> bool:
        return self.hears(place)

    def hears(self, place: Place | None) -> bool:
        return self._has_rooms and place is None

    async def show(self, views: Views, *, repair: bool) -> None:
        self._changes.announce(views.id)

    async def recount(self, views: Views, vote: int) -> Collection[Ballot] | None:
        """Each ballot is a command, so none is ever missed."""
        return None
