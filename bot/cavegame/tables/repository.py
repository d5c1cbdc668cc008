"""Loading games, and committing changes to them."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from cavegame.kit import HARD, Kits
from cavegame.store.failures import StoreError
from cavegame.store.games import ChannelTaken, Games, Revision, Stored
from cavegame.store.work import Work
from cavegame.tables import past_hands
from cavegame.tables.actor import Address
from cavegame.tables.apply_change import apply_change
from cavegame.tables.banners import Herald
from cavegame.tables.denials import Denied, Unavailable, Why
from cavegame.tables.executor import off_loop
from cavegame.tables.finished import OnEnding, finished
from cavegame.tables.formats import read_log, read_snapshot
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Entry, Snapshot, Stage
from cavegame.tables.views import Delivery, Views

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(frozen=True)
class Loaded:
    game: Game
    stored: Stored


class Repository:
    def __init__(self, games: Games, kits: Kits, now: Callable[[], float]) -> None:
        self.games, self.kits, self.now = games, kits, now
        self.on_commit: list[Callable[[Snapshot, Revision], None]] = []
        """Each is called after every commit, and after one that may have been written."""
        self.on_ending: list[OnEnding] = []
        self.heralds: dict[str, Herald] = {}
        """By ruleset."""
        self.troubled: set[str] = set()
        """Games that could not be saved or shown. Their clocks are held until they can."""
        self.commands_at_work = 0
        """Those that want the processor, and not those that wait for their game's turn or for the disk."""
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self, table: Snapshot, prepare: Callable[[Game], object], also: Sequence[Work[None]] = ()
    ) -> None:
        game = Game(table, self.kits, self.now())
        if table.host and table.level == HARD:
            game.past_hands = await self.games.hands.of([table.host.id])
        await self._bring_banners(game)
        _, first = await off_loop(apply_change, game, prepare, new=True)
        first = replace(first, also=also)
        # No search of a channel or a server finds a private game, and their troubles leave it alone.
        place = None if table.private else table.place
        guild, channel = (place.guild, place.channel) if place else (None, None)
        try:
            await self.games.create(
                table.id, first, ruleset=table.ruleset, guild=guild, channel=channel, opened_at=game.now
            )
        except ChannelTaken:
            raise Denied(Why.CHANNEL_TAKEN) from None
        except StoreError:
            self._committed(table, first)
            raise
        self._committed(table, first)

    async def load(self, id: str) -> Loaded:
        stored = await self.games.load(id)
        if stored is None:
            raise Unavailable(Why.NOT_KEPT)
        try:
            game = Game(read_snapshot(stored.snapshot, stored.format), self.kits, self.now())
            game.addresses = msgspec.json.decode(stored.addresses or b"{}", type=dict[int, Address])
        except (ValueError, KeyError, msgspec.MsgspecError) as error:
            # The error's own words could quote the snapshot, and so a secret.
            log.error("game %s cannot be read (%s), and is set aside untouched", id, type(error).__name__)
            await self.games.set_aside(id)
            raise Unavailable(Why.UNREADABLE) from None
        return Loaded(game, stored)

    async def read(self, id: str) -> Game:
        game = (await self.load(id)).game
        await self._bring_banners(game)
        return game

    async def history(self, id: str) -> list[Entry]:
        return await off_loop(read_log, await self.games.history(id))

    async def views(self, loaded: Loaded) -> Views:
        game, stored = loaded.game, loaded.stored
        await self._bring_banners(game)
        entries = await self.history(stored.id) if game.table.stage is Stage.OVER else ()
        return Views(game, Delivery(stored.version, stored.posts, game.addresses), entries)

    async def change(self, id: str, edit: Callable[[Game], T]) -> T:
        """Apply an edit and commit it. If it raises, nothing is changed.

        The queue keeps one game's commands in order and holds up no other game. Another process may still
        commit first, and then the edit is applied again to what that left.
        """
        async with self._queues.setdefault(id, asyncio.Lock()):
            while True:
                loaded, result, revision = await self._apply(id, edit)
                try:
                    committed = await self.games.commit(loaded.stored, revision)
                except StoreError:
                    # It may have been written all the same. The board must show which.
                    self.troubled.add(id)
                    self._committed(loaded.game.table, revision)
                    raise
                if committed:
                    self._committed(loaded.game.table, revision)
                    return result

    async def change_each(self, ids: Iterable[str], edit: Callable[[Game], object]) -> None:
        for id in ids:
            with suppress(Unavailable):
                await self.change(id, edit)

    async def _apply(self, id: str, edit: Callable[[Game], T]) -> tuple[Loaded, T, Revision]:
        self.commands_at_work += 1
        try:
            loaded = await self.load(id)
            loaded.game.past_hands = await self.games.hands.of(past_hands.wanted(loaded.game))
            await self._bring_banners(loaded.game)
            was_over = loaded.game.table.stage is Stage.OVER
            result, revision = await off_loop(apply_change, loaded.game, edit)
            if loaded.game.table.stage is Stage.OVER and not was_over:
                revision = replace(
                    revision, also=await off_loop(self._sequel, loaded.game, await self.history(id))
                )
            return loaded, result, revision
        finally:
            self.commands_at_work -= 1

    async def _bring_banners(self, game: Game) -> None:
        if game.table.stage is Stage.LOBBY and (herald := self.heralds.get(game.table.ruleset)):
            game.brought = await herald(game.table)

    def _sequel(self, game: Game, earlier: list[Entry]) -> list[Work[None]]:
        ended = finished(game, earlier + game.entries)
        return [work for listener in self.on_ending if (work := listener(ended))]

    def _committed(self, table: Snapshot, revision: Revision) -> None:
        for listener in self.on_commit:
            listener(table, revision)
