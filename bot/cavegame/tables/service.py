"""All that a front end can ask of the engine: open a game, give a command, get a view."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from cavegame.kit import Kits
from cavegame.narration.narrator import Line
from cavegame.records.record import Record
from cavegame.records.replay import Replay
from cavegame.rules.refusals import Illegal, Refusal
from cavegame.store.database import Database
from cavegame.store.games import Games
from cavegame.store.people import People, Preferences
from cavegame.tables import (
    access,
    banners,
    history,
    private_screens,
    seats,
    votes,
    words,
)
from cavegame.tables.actor import Actor, Address
from cavegame.tables.channels import Channels
from cavegame.tables.executor import off_loop
from cavegame.tables.finished import Finished, finished
from cavegame.tables.game import Game
from cavegame.tables.keepsakes import Keepsakes
from cavegame.tables.openings import Openings
from cavegame.tables.person_view import PersonView
from cavegame.tables.repository import Loaded, Repository
from cavegame.tables.slow_lane import SlowLane
from cavegame.tables.snapshot import Person
from cavegame.tables.subscriptions import Subscriptions
from cavegame.tables.thinking import Thinker
from cavegame.tables.timekeeper import Timekeeper
from cavegame.tables.views import Views

P = ParamSpec("P")
T = TypeVar("T")
Command = Callable[Concatenate[Game, Actor, P], T]


@dataclass(frozen=True)
class Done(Generic[T]):
    result: T
    told: list[Line]
    """What the command itself added to the story."""
    screen_taken: bool
    """Whether the actor's address is now the one at which their private screens are shown."""
    replaced: Address | None
    """Where they were shown before."""


class GameService:
    def __init__(self, database: Database, kits: Kits, now: Callable[[], float], lane: SlowLane) -> None:
        self.kits, self.now, self.people = kits, now, People(database)
        self._database, self._games = database, Games(database)
        self._repository = Repository(self._games, kits, now)
        self.subscriptions = Subscriptions(self._repository)
        self.timekeeper = Timekeeper(self._repository, self.subscriptions, Thinker(self._repository, lane))
        self._keepsakes = Keepsakes(self._repository, lane)
        self.channels = Channels(self._repository, self.subscriptions, self.people)
        self.openings = Openings(self._repository, self.channels, self.people)
        self.on_commit, self.on_ending = self._repository.on_commit, self._repository.on_ending
        self.on_close: list[Callable[[], Awaitable[None]]] = []
        """Each stops some work of its own, while the database is still open."""
        self.heralds = self._repository.heralds

    async def open(self) -> None:
        """Carry on from whatever is stored."""
        await self._database.open()
        await self.timekeeper.start()

    async def close(self) -> None:
        for stop in self.on_close:
            await stop()
        await self.timekeeper.stop()
        await self.subscriptions.stop()
        await self._database.close()

    async def do(
        self, id: str, actor: Actor, command: Command[P, T], *args: P.args, **more: P.kwargs
    ) -> Done[T]:
        """Run one of `access.COMMANDS`, and commit it. A `Refusal` leaves the game as it was."""
        _, kind = access.COMMANDS[command]

        def run(game: Game) -> Done[T]:
            access.admit(game, actor, command)
            before = game.addresses.get(actor.id)
            try:
                result = command(game, actor, *args, **more)
            except Illegal as illegal:
                raise Refusal(words.say(game, illegal.why)) from illegal
            if kind is access.Kind.MOVE:
                private_screens.open_screen(game, actor)
            taken = game.addresses.get(actor.id) != before
            return Done(result, history.story_of(game, game.entries), taken, before)

        if kind is access.Kind.CHECK:
            return run(await self._repository.read(id))
        return await self._repository.change(id, run)

    async def arrange(self, id: str, edit: Callable[[Game], None]) -> None:
        """Commit an edit from `matches` or `classes`, for whoever arranged the game. It checks no rights."""
        await self._repository.change(id, edit)

    async def recount(self, id: str, vote: int) -> None:
        """Store any ballots that were cast or withdrawn unheard."""
        loaded = await self._repository.load(id)
        counts = await self.subscriptions.recount(loaded, vote)
        if votes.take_recount(loaded.game, vote, counts):
            await self._repository.change(id, lambda game: votes.take_recount(game, vote, counts))

    async def views(self, id: str, actor: Actor) -> Views:
        return await self._repository.views(await self._load(id, actor))

    async def view(self, id: str, actor: Actor) -> PersonView:
        return await off_loop((await self.views(id, actor)).of, actor.id)

    async def story(self, id: str, actor: Actor) -> list[Line]:
        return await self._keepsakes.story((await self._load(id, actor)).game, actor.id)

    async def record(self, id: str, actor: Actor) -> Record:
        return await self._keepsakes.record((await self._load(id, actor)).game, actor.id)

    async def record_file(self, id: str, actor: Actor) -> tuple[bytes, bool]:
        """The record as it is downloaded, and whether it is of a finished game."""
        return await self._keepsakes.record_file((await self._load(id, actor)).game, actor.id)

    async def replay(self, id: str, actor: Actor) -> tuple[Replay, bytes]:
        """A finished game's high points, and its GIF. Hold a place in the slow lane for it."""
        return await self._keepsakes.replay((await self._load(id, actor)).game, actor.id)

    async def finished(self, id: str) -> tuple[Finished, int]:
        """A game that is over, as `on_ending` would be given it, and its stored version."""
        loaded, log = await self._repository.load(id), await self._repository.history(id)
        return await off_loop(finished, loaded.game, log), loaded.stored.version

    async def _load(self, id: str, actor: Actor) -> Loaded:
        loaded = await self._repository.load(id)
        access.require_access(loaded.game, actor)
        return loaded

    async def blank_banners(self, person: int, server: int, name: str) -> None:
        """In that server's stored games, give the person's banner this name and no drawing."""
        ids = await self.people.games_of(person, server)
        await self._repository.change_each(ids, lambda game: banners.blank(game, person, name))

    async def rename(self, person: Person) -> None:
        ids = await self.people.games_of(person.id)
        await self._repository.change_each(ids, partial(seats.rename_for_good, person=person))

    async def forget(self, person: int) -> None:
        ids = await self.people.games_of(person)
        await self._repository.change_each(ids, partial(seats.forget, person=person))
        await self.people.prefer(person, Preferences())
        await self._games.hands.forget(person)
