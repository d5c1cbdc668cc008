"""All that a front end can ask of the engine: open a game, give a command, get a view."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Concatenate, Generic, ParamSpec, TypeVar

from cavegame.kit import COMPUTER, Kits
from cavegame.narration.narrator import Line
from cavegame.records.record import Record
from cavegame.rules.refusals import Illegal, Refusal
from cavegame.rules.settings import Settings
from cavegame.scenarios.catalogue import Playable
from cavegame.store.database import Database
from cavegame.store.games import Games
from cavegame.store.people import People, Preferences
from cavegame.tables import (
    access,
    clocks,
    history,
    lobby,
    lobby_seats,
    offers,
    play,
    private_screens,
    seats,
    votes,
    words,
)
from cavegame.tables.actor import Actor, Address
from cavegame.tables.denials import Denied, Unavailable, Why
from cavegame.tables.executor import off_loop
from cavegame.tables.facts import Stop
from cavegame.tables.game import Game
from cavegame.tables.person_view import PersonView
from cavegame.tables.repository import Loaded, Repository
from cavegame.tables.snapshot import Person, Place, Snapshot
from cavegame.tables.subscriptions import Subscriptions
from cavegame.tables.timekeeper import Timekeeper
from cavegame.tables.views import Views

P = ParamSpec("P")
T = TypeVar("T")
Command = Callable[Concatenate[Game, Actor, P], T]

MOST_OPEN_GAMES = 2000
"""In one server. Discord allows it 500 channels and 1,000 active threads."""
MOST_BOUTS = 20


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
    def __init__(self, database: Database, kits: Kits, now: Callable[[], float]) -> None:
        self.kits, self.now, self.people = kits, now, People(database)
        self._database, self._games = database, Games(database)
        self._repository = Repository(self._games, kits, now)
        self.subscriptions = Subscriptions(self._repository)
        self.timekeeper = Timekeeper(self._repository, self.subscriptions)

    async def open(self) -> None:
        """Carry on from whatever is stored."""
        await self._database.open()
        await self.timekeeper.start()

    async def close(self) -> None:
        await self.timekeeper.stop()
        await self.subscriptions.stop()
        await self._database.close()

    async def open_lobby(self, host: Actor, place: Place | None, playable: Playable, chosen: Settings) -> str:
        """The id of a new game, in which the host has the first seat."""
        traits = (await self.people.preferences_of(host.id)).traits

        def prepare(game: Game) -> None:
            lobby.set_switches(game, host, chosen)
            lobby_seats.join(game, host, traits)

        return await self._create(lobby.new_table(playable, place, host.person, self.now()), prepare)

    async def open_bout(
        self, host: Actor, place: Place | None, playable: Playable, foe: Person | None, level: str = COMPUTER
    ) -> str:
        """The id of a new bout on the side, which the foe must accept. With none, it is the computer."""
        await self._require_room_for_a_bout(host, playable.kit.rules.name, foe)
        table = lobby.new_table(playable, place, host.person, self.now())
        table.exclusive, table.level = False, lobby.LEVEL.read(level)
        return await self._create(table, lambda game: offers.challenge(game, host, foe))

    async def _require_room_for_a_bout(self, host: Actor, ruleset: str, foe: Person | None) -> None:
        theirs = [
            each.game
            for each in await self.people.memberships(host.id)
            if each.open and each.ruleset == ruleset
        ]
        if len(theirs) >= MOST_BOUTS:
            raise Denied(Why.TOO_MANY_BOUTS, most=MOST_BOUTS)
        if foe is not None:
            for id in set(theirs).intersection(await self.people.games_of(foe.id)):
                if any(offer.person.id == foe.id for offer in (await self._repository.read(id)).table.offers):
                    raise Denied(Why.CHALLENGED, name=foe.name)

    async def rematch(self, id: str, actor: Actor) -> str:
        """The id of a new lobby with the same people, or of a new challenge."""
        table = (await self.do(id, actor, lobby.rematch)).result
        if table.exclusive:
            return await self._create(table, lambda game: None)
        people = [seat.person for seat in table.seats if seat.person]
        foe = next(
            (person for person in people if person.id != actor.id), actor.person if people[1:] else None
        )
        await self._require_room_for_a_bout(actor, table.ruleset, foe)
        # A bout on the side claims no channel, so this is what stops two presses from making two.
        await self.do(id, actor, lobby.supersede)
        table.seats = []
        return await self._create(table, lambda game: offers.challenge(game, actor, foe))

    async def _create(self, table: Snapshot, prepare: Callable[[Game], object]) -> str:
        place = table.place
        if place and place.guild and len(await self._games.open_in_guild(place.guild)) >= MOST_OPEN_GAMES:
            raise Denied(Why.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
        await self._repository.create(table, prepare)
        if place and table.exclusive and (last := await self.last_played(place.channel)):
            with suppress(Refusal):
                await self._repository.change(last, lobby.mark_superseded)
        return table.id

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
        game = (await self._load(id, actor)).game
        return await off_loop(history.story_of, game, await self._repository.history(id))

    async def record(self, id: str, actor: Actor) -> Record:
        game = (await self._load(id, actor)).game
        return await off_loop(history.record_of, game, await self._repository.history(id))

    async def _load(self, id: str, actor: Actor) -> Loaded:
        loaded = await self._repository.load(id)
        access.require_access(loaded.game, actor)
        return loaded

    async def game_in(self, channel: int) -> str | None:
        return await self._games.holding(channel)

    async def bouts_in(self, channel: int, person: int) -> list[str]:
        """The bouts on the side that a person is in, in a channel."""
        main, theirs = await self.game_in(channel), await self.people.memberships(person)
        return [each.game for each in theirs if each.open and each.channel == channel and each.game != main]

    async def last_bout(self, channel: int, person: int) -> str | None:
        """The person's bout that was fought last in a channel, unless a whole game has finished since."""
        for id in await self._games.last_ended(channel):
            with suppress(Unavailable):
                game = await self._repository.read(id)
                if game.state is not None and (game.table.exclusive or game.seats_of(person)):
                    return None if game.table.exclusive else id
        return None

    async def last_played(self, channel: int) -> str | None:
        """The game that was finished last in a channel. Mere lobbies and bouts on the side do not count."""
        for id in await self._games.last_ended(channel):
            with suppress(Unavailable):
                game = await self._repository.read(id)
                if game.table.exclusive and game.state is not None:
                    return id
        return None

    async def forget(self, person: int) -> None:
        ids = await self.people.games_of(person)
        await self._repository.change_each(ids, partial(seats.forget, person=person))
        await self.people.prefer(person, Preferences())
        await self._games.hands.forget(person)

    async def republish_channel(self, channel: int) -> None:
        for id in await self._games.open_in_channel(channel):
            self.subscriptions.republish(id)

    async def hinder_channel(self, channel: int, why: str) -> None:
        ids = await self._games.open_in_channel(channel)
        await self._repository.change_each(ids, partial(clocks.hinder, why=why))

    async def lose_channel(self, channel: int) -> None:
        ids = await self._games.open_in_channel(channel)
        await self._repository.change_each(ids, partial(play.stop, why=Stop.CHANNEL_GONE))

    async def lose_guild(self, guild: int, why: str) -> None:
        await self._repository.change_each(
            await self._games.open_in_guild(guild), partial(clocks.exile, why=why)
        )
