"""Where every game is changed: load, edit, commit, and only then publish."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

import msgspec

from cavegame.kit import Kits
from cavegame.rules.prompts import Form, Refusal
from cavegame.store.database import Database
from cavegame.store.games import ChannelTaken, Games, Revision, Stored
from cavegame.store.people import People, Preferences
from cavegame.tables import clocks, desks, play, seats, votes
from cavegame.tables.chores import Alarm, Chores
from cavegame.tables.game import Game
from cavegame.tables.table import FORMAT, Entry, Stage, Table, read_table

log = logging.getLogger(__name__)
T = TypeVar("T")

_ALL_GAMES = "(all)"


class Unavailable(Refusal):
    """A game is not in the store, or cannot be read from it."""


@dataclass(frozen=True)
class Loaded:
    game: Game
    stored: Stored


class Publisher(Protocol):
    async def publish(self, game: Game, stored: Stored) -> None:
        """Make the messages match the game. Doing so twice must be harmless."""

    async def ballots(self, game: Game, stored: Stored, vote: int) -> votes.Ballots:
        """How people have voted, as of now."""


class Hall:
    def __init__(
        self, database: Database, kits: Kits, publisher: Publisher, now: Callable[[], float]
    ) -> None:
        self.kits, self.now = kits, now
        self.games, self.people = Games(database), People(database)
        self._database, self._publisher = database, publisher
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._publishing = Chores("publishing", self._publish)
        self._waking = Chores("a deadline", self._wake)
        self._rounds = Chores("looking for deadlines", self._wake_all)
        self._alarm = Alarm(now, lambda: self._rounds.request(_ALL_GAMES))
        self._up_since = 0.0

    async def open(self) -> None:
        """Carry on from whatever is stored."""
        await self._database.open()
        self._up_since = self.now()
        for id in await self.games.unpublished():
            self.republish(id)
        self._rounds.request(_ALL_GAMES)

    async def close(self) -> None:
        for chores in (self._rounds, self._waking, self._publishing):
            await chores.stop()
        self._alarm.cancel()
        await self._database.close()

    async def create(self, table: Table, prepare: Callable[[Game], object]) -> Game:
        game = Game(table, self.kits, self.now())
        _, first = await asyncio.to_thread(_edit, game, prepare, True)
        guild, channel = table.place.guild, table.place.channel
        try:
            await self.games.create(
                table.id,
                first,
                ruleset=table.ruleset,
                guild=guild,
                channel=channel,
                opened_at=table.opened_at,
            )
        except ChannelTaken:
            raise Refusal(
                "This channel has a game already. /cavegame board shows it and /cavegame end ends it; "
                "or open yours in a thread."
            ) from None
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

    async def change(self, id: str, edit: Callable[[Game], T]) -> T:
        """Apply an edit and commit it. If it raises, nothing is changed.

        The queue keeps one game's presses in order and holds up no other game. Another process may still
        commit first, and then the edit is applied again to what that left.
        """
        async with self._queues.setdefault(id, asyncio.Lock()):
            while True:
                loaded = await self.load(id)
                result, revision = await asyncio.to_thread(_edit, loaded.game, edit)
                if await self.games.commit(loaded.stored, revision):
                    self._committed(id, revision)
                    return result

    def republish(self, id: str) -> None:
        self._publishing.request(id)

    async def ballots(self, id: str, vote: int) -> votes.Ballots:
        loaded = await self.load(id)
        return await self._publisher.ballots(loaded.game, loaded.stored, vote)

    async def history(self, id: str) -> list[Entry]:
        rows = await self.games.history(id)
        return [entry for row in rows for entry in msgspec.json.decode(row, type=list[Entry])]

    async def forget(self, person: int) -> None:
        for membership in await self.people.memberships(person):
            try:
                await self.change(membership.game, lambda game: seats.remove(game, person))
            except Unavailable:
                continue
        await self.people.prefer(person, Preferences())

    def _committed(self, id: str, revision: Revision) -> None:
        self._alarm.set(revision.wakes_at)
        self.republish(id)

    async def _publish(self, id: str) -> None:
        try:
            loaded = await self.load(id)
        except Unavailable:
            return
        await self._publisher.publish(loaded.game, loaded.stored)

    async def _wake_all(self, _: str) -> None:
        now = self.now()
        for id in await self.games.due(now):
            self._waking.request(id)
        self._alarm.set(await self.games.next_wake(after=now))

    async def _wake(self, id: str) -> None:
        try:
            due = [prompt.id for prompt in clocks.overdue(await self.read(id)) if prompt.form is Form.VOTE]
            counts = {vote: await self.ballots(id, vote) for vote in due}

            def wake(game: Game) -> None:
                clocks.allow_for_downtime(game, self._up_since)
                for prompt in clocks.overdue(game):
                    if prompt.id in counts:
                        votes.close(game, prompt.id, counts[prompt.id])
                clocks.tick(game)

            await self.change(id, wake)
        except Unavailable:
            return


def _edit(game: Game, edit: Callable[[Game], T], new: bool = False) -> tuple[T, Revision]:
    """Run an edit, and everything that follows from it. The computer may think here, so it gets a thread."""
    before = None if new else play.results(game)
    result = edit(game)
    play.play_on(game)
    votes.keep_up(game)
    clocks.wind(game)
    desks.close_idle_windows(game)
    table, after = game.table, play.results(game)
    return result, Revision(
        format=FORMAT,
        snapshot=game.save(),
        claim=table.place.channel if table.exclusive and table.stage is not Stage.OVER else None,
        ended_at=table.ended_at,
        wakes_at=clocks.next_wake(game),
        entries=msgspec.json.encode(game.entries) if game.entries else None,
        members=None if after == before else after,
    )
