"""Where every game is changed: load, edit, commit, and only then publish."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakValueDictionary

import msgspec

from cavegame.kit import Kits
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Outcome
from cavegame.store.database import Database
from cavegame.store.failures import StoreError
from cavegame.store.games import ChannelTaken, Games, Revision, Stored
from cavegame.store.people import People, Preferences
from cavegame.tables import clocks, play, seats, votes
from cavegame.tables.apply_change import revise
from cavegame.tables.executor import off_loop
from cavegame.tables.game import Game
from cavegame.tables.jobs import Alarm, Jobs
from cavegame.tables.publisher import Exiled, Hindered, Homeless, Publisher
from cavegame.tables.snapshot import Entry, Place, Stage, Table, read_log, read_table

log = logging.getLogger(__name__)
T = TypeVar("T")

MOST_OPEN_GAMES = 2000
"""In one server. Discord allows it 500 channels and 1,000 active threads."""
RETENTION = 365 * clocks.DAY
_LOOK_FOR_ORPHANS = clocks.MINUTE
_ALL_GAMES = "(all)"


class Unavailable(Refusal):
    """A game is not in the store, or cannot be read from it."""


@dataclass(frozen=True)
class Loaded:
    game: Game
    stored: Stored


class GameService:
    def __init__(
        self,
        database: Database,
        kits: Kits,
        publisher: Publisher,
        now: Callable[[], float],
        hears: Callable[[Place], bool],
    ) -> None:
        """`hears` says whether a place's presses come to this process, which alone plays its deadlines."""
        self.kits, self.now, self._hears = kits, now, hears
        self.games, self.people = Games(database), People(database)
        self._database, self._publisher = database, publisher
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._publishing = Jobs("publishing", self._publish)
        self._waking = Jobs("a deadline", self._wake)
        self._rounds = Jobs("the rounds", self._make_rounds)
        self._alarm = Alarm(now, lambda: self._rounds.request(_ALL_GAMES))
        self._doubtful: set[str] = set()
        self._troubled: set[str] = set()
        """Games that could not be saved or shown. Their clocks are held until they can."""
        self._up_since: float | None = None
        self._repair_at = self._tidy_at = 0.0

    async def open(self) -> None:
        """Carry on from whatever is stored."""
        await self._database.open()
        self.set_reachable(True)
        await self._repair_unpublished()
        self._rounds.request(_ALL_GAMES)

    async def close(self) -> None:
        for chores in (self._rounds, self._waking, self._publishing):
            await chores.stop()
        self._alarm.cancel()
        await self._database.close()

    def set_reachable(self, reachable: bool) -> None:
        """No deadline passes while presses cannot arrive, nor just afterwards."""
        self._up_since = self.now() if reachable else None

    async def create(self, table: Table, prepare: Callable[[Game], object]) -> Game:
        guild, channel = table.place.guild, table.place.channel
        if guild is not None and len(await self.games.open_in_guild(guild)) >= MOST_OPEN_GAMES:
            raise Refusal(f"This server has {MOST_OPEN_GAMES:,} games open. End one before opening another.")
        game = Game(table, self.kits, self.now())
        _, first = await off_loop(revise, game, prepare, new=True)
        try:
            await self.games.create(
                table.id, first, ruleset=table.ruleset, guild=guild, channel=channel, opened_at=game.now
            )
        except ChannelTaken:
            raise Refusal(
                "This channel has a game already. /cavegame board shows it and /cavegame end ends it; "
                "or open yours in a thread."
            ) from None
        except StoreError:
            self._committed(table.id, first)
            raise
        self._committed(table.id, first)
        return game

    async def load(self, id: str) -> Loaded:
        stored = await self.games.load(id)
        if stored is None:
            raise Unavailable("That game is no longer kept. Open a new one with /cavegame.")
        try:
            return Loaded(Game(read_table(stored.snapshot, stored.format), self.kits, self.now()), stored)
        except (ValueError, KeyError, msgspec.MsgspecError) as error:
            # The error's own words could quote the snapshot, and so a secret.
            log.error("game %s cannot be read (%s), and is set aside untouched", id, type(error).__name__)
            await self.games.set_aside(id)
            raise Unavailable(
                "That game cannot be read, and is set aside. Tell whoever runs this bot."
            ) from None

    async def read(self, id: str) -> Game:
        return (await self.load(id)).game

    async def last_played(self, channel: int) -> str | None:
        """The game that was finished last in a channel. Mere lobbies and bouts on the side do not count."""
        for id in await self.games.last_ended(channel):
            with suppress(Unavailable):
                game = await self.read(id)
                if game.table.exclusive and game.state is not None:
                    return id
        return None

    async def change(self, id: str, edit: Callable[[Game], T]) -> T:
        """Apply an edit and commit it. If it raises, nothing is changed.

        The queue keeps one game's presses in order and holds up no other game. Another process may still
        commit first, and then the edit is applied again to what that left.
        """
        async with self._queues.setdefault(id, asyncio.Lock()):
            while True:
                loaded = await self.load(id)
                result, revision = await off_loop(revise, loaded.game, edit)
                try:
                    committed = await self.games.commit(loaded.stored, revision)
                except StoreError:
                    # It may have been written all the same. The board must show which.
                    self._troubled.add(id)
                    self._committed(id, revision)
                    raise
                if committed:
                    self._committed(id, revision)
                    return result

    async def change_each(self, ids: list[str], edit: Callable[[Game], object]) -> None:
        for id in ids:
            with suppress(Unavailable):
                await self.change(id, edit)

    def republish(self, id: str) -> None:
        self._publishing.request(id)

    async def published(self, id: str) -> None:
        """Wait until this process has sent, and stored, whatever it is sending for a game."""
        await self._publishing.finished(id)

    async def ballots(self, id: str, vote: int) -> votes.Ballots:
        loaded = await self.load(id)
        return await self._publisher.ballots(loaded.game, loaded.stored, vote)

    async def history(self, id: str) -> list[Entry]:
        return read_log(await self.games.history(id))

    async def forget(self, person: int) -> None:
        ids = [membership.game for membership in await self.people.memberships(person)]
        await self.change_each(ids, lambda game: seats.remove(game, person))
        await self.people.prefer(person, Preferences())

    async def put_away(self, ids: list[str]) -> None:
        """End games whose channel is gone."""

        def end(game: Game) -> None:
            if game.table.stage is not Stage.OVER:
                play.finish(game, Outcome(None, "The channel is gone, so the toys were put away."))

        await self.change_each(ids, end)

    def _committed(self, id: str, revision: Revision) -> None:
        self._alarm.set(revision.wakes_at)
        self.republish(id)

    async def _repair_unpublished(self) -> None:
        for id in await self.games.unpublished():
            if not self._publishing.is_in_hand(id):
                self._doubtful.add(id)
                self.republish(id)
        self._repair_at = self.now() + _LOOK_FOR_ORPHANS

    async def _publish(self, id: str) -> None:
        repair = id in self._doubtful
        self._doubtful.add(id)
        try:
            async with self.games.publishing(id):
                loaded = await self.load(id)
                await self._publisher.publish(loaded.game, loaded.stored, repair=repair)
        except Unavailable:
            pass
        except Homeless:
            if loaded.game.table.stage is not Stage.OVER:
                await self.put_away([id])
        except Hindered as hindered:
            if loaded.game.table.stage is not Stage.OVER and not loaded.game.table.hindrance:
                why, stop = str(hindered), clocks.exile if isinstance(hindered, Exiled) else clocks.hinder
                log.warning("game %s is paused: %s", id, why)
                await self.change(id, lambda game: stop(game, why))
        self._doubtful.discard(id)
        if id in self._troubled:
            self._troubled.remove(id)
            await self.change_each([id], lambda game: clocks.allow_for_downtime(game, game.now))

    async def _make_rounds(self, _: str) -> None:
        now = self.now()
        for id in await self.games.due(now):
            if not self._waking.is_failing(id):
                self._waking.request(id)
        self._alarm.set(await self.games.next_wake(after=now))
        if self._database.shared:
            # Another process may have set a deadline for us, or died with a board half posted.
            if self._repair_at <= now:
                await self._repair_unpublished()
            self._alarm.set(self._repair_at)
        if self._tidy_at <= now:
            await self.games.delete_ended_before(now - RETENTION)
            oldest = await self.games.first_ended()
            self._tidy_at = (now if oldest is None else oldest) + RETENTION + clocks.HOUR
        self._alarm.set(self._tidy_at)

    async def _wake(self, id: str) -> None:
        if self._publishing.is_failing(id):
            self._troubled.add(id)
        if id in self._troubled:
            return
        with suppress(Unavailable):
            before = await self.read(id)
            if not self._hears(before.table.place):
                return
            counts = {vote: await self.ballots(id, vote) for vote in votes.overdue(before)}

            def wake(game: Game) -> None:
                clocks.allow_for_downtime(game, game.now if self._up_since is None else self._up_since)
                for vote in sorted(counts):
                    if vote in votes.overdue(game):
                        votes.close(game, vote, counts[vote])
                clocks.tick(game)

            await self.change(id, wake)
