"""Opening a game: a lobby, a bout on the side, or a rematch of either."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from cavegame.kit import COMPUTER
from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import Settings
from cavegame.scenarios.catalogue import Playable
from cavegame.store.people import People
from cavegame.store.work import Work
from cavegame.tables import (
    access,
    lobby,
    lobby_seats,
    offers,
)
from cavegame.tables.actor import Actor
from cavegame.tables.channels import Channels
from cavegame.tables.denials import Denied, Why
from cavegame.tables.game import Game
from cavegame.tables.repository import Repository
from cavegame.tables.snapshot import Pace, Person, Place, Snapshot

MOST_OPEN_GAMES = 2000
"""In one server. Discord allows it 500 channels and 1,000 active threads."""
MOST_BOUTS = 20

Filing = Callable[[str], Work[None]]
"""Given a new game's id, the rows by which its front end will find it."""


class Openings:
    def __init__(self, repository: Repository, channels: Channels, people: People) -> None:
        self._repository, self._channels, self._people = repository, channels, people

    async def open_lobby(
        self, host: Actor, place: Place | None, playable: Playable, chosen: Settings, *filings: Filing
    ) -> str:
        """The id of a new game, in which the host has the first seat."""
        traits = (await self._people.preferences_of(host.id)).traits

        def prepare(game: Game) -> None:
            lobby.set_switches(game, host, chosen)
            lobby_seats.join(game, host, traits)

        table = lobby.new_table(playable, place, host.person, self._repository.now())
        return await self._create(table, prepare, [filing(table.id) for filing in filings])

    async def open_occasion(
        self, table: Snapshot, prepare: Callable[[Game], object], also: Sequence[Work[None]] = ()
    ) -> str:
        """Store a table that the caller has laid, with rows of its own in the same transaction.

        An id or a row that is there already is refused as `Why.CHANNEL_TAKEN`, and nothing is written.
        """
        return await self._create(table, prepare, also)

    async def open_bout(
        self,
        host: Actor,
        place: Place | None,
        playable: Playable,
        foe: Person | None,
        level: str = COMPUTER,
        *filings: Filing,
        pace: Pace = Pace.LIVE,
    ) -> str:
        """The id of a new bout on the side, which the foe must accept. With none, it is the computer."""
        await self._require_room_for_a_bout(host, playable.kit.rules.name, foe)
        table = lobby.new_table(playable, place, host.person, self._repository.now())
        table.exclusive, table.level, table.pace = False, lobby.LEVEL.read(level), pace
        also = [filing(table.id) for filing in filings]
        return await self._create(table, lambda game: offers.challenge(game, host, foe), also)

    async def _require_room_for_a_bout(self, host: Actor, ruleset: str, foe: Person | None) -> None:
        theirs = [
            each.game
            for each in await self._people.memberships(host.id)
            if each.open and each.ruleset == ruleset
        ]
        if len(theirs) >= MOST_BOUTS:
            raise Denied(Why.TOO_MANY_BOUTS, most=MOST_BOUTS)
        if foe is not None:
            for id in set(theirs).intersection(await self._people.games_of(foe.id)):
                if any(offer.person.id == foe.id for offer in (await self._repository.read(id)).table.offers):
                    raise Denied(Why.CHALLENGED, name=foe.name)

    async def rematch(self, id: str, actor: Actor, *filings: Filing) -> str:
        """The id of a new lobby with the same people, or of a new challenge."""
        last = await self._repository.read(id)
        access.admit(last, actor, lobby.rematch)
        table = lobby.rematch(last, actor)
        also = [filing(table.id) for filing in filings]
        if table.exclusive:
            if table.place is None:
                await self._repository.change(id, lambda game: lobby.supersede(game, table.id))
            return await self._create(table, lambda game: None, also)
        people = [seat.person for seat in table.seats if seat.person]
        foe = next(
            (person for person in people if person.id != actor.id), actor.person if people[1:] else None
        )
        await self._require_room_for_a_bout(actor, table.ruleset, foe)
        # A bout on the side claims no channel, so this is what stops two presses from making two.
        await self._repository.change(id, lambda game: lobby.supersede(game, table.id))
        table.seats = []
        return await self._create(table, lambda game: offers.challenge(game, actor, foe), also)

    async def _create(
        self, table: Snapshot, prepare: Callable[[Game], object], also: Sequence[Work[None]] = ()
    ) -> str:
        place = table.place
        if (
            place
            and place.guild
            and len(await self._repository.games.open_in_guild(place.guild)) >= MOST_OPEN_GAMES
        ):
            raise Denied(Why.TOO_MANY_GAMES, most=MOST_OPEN_GAMES)
        await self._repository.create(table, prepare, also)
        if place and table.exclusive and (last := await self._channels.last_played(place.channel)):
            with suppress(Refusal):
                await self._repository.change(last, lobby.supersede)
        return table.id
