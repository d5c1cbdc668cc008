"""Each person's saga: beginning a year, setting out on a venture, and taking in what its game did."""

import hashlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace

from cavegame.club import saga_year
from cavegame.club.clans import Clans, banner
from cavegame.club.saga_ventures import ventures
from cavegame.club.saga_year import Year
from cavegame.games.caveman.kit import CAVEMAN
from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Value
from cavegame.scenarios.catalogue import Playable
from cavegame.store import sagas as stored
from cavegame.store.database import Database
from cavegame.store.failures import Duplicate
from cavegame.store.work import Work
from cavegame.tables import lobby, lobby_seats
from cavegame.tables.actor import Actor
from cavegame.tables.facts import Stop, Stopped
from cavegame.tables.finished import Finished
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Banner, Occasion, Pace, Place, Snapshot

SAGA = "saga"
_BLAMELESS = (Stopped(Stop.CHANNEL_GONE), Stopped(Stop.NOBODY_CAME))


class MovedOn(Refusal):
    def __init__(self) -> None:
        super().__init__("Your saga has moved on since you looked, so nothing was changed.")


class Outing(Value, frozen=True):
    """A venture whose game is open."""

    venture: str
    game: str
    channel: int


class Saga(Value, frozen=True):
    id: str
    year: Year
    step: int = 1
    """Counts its changes. A choice names the step at which it was offered, and so is made only once."""
    outing: Outing | None = None
    winters: int = 0
    """Those of its years that have been survived."""


class Sagas:
    def __init__(self, database: Database, service: GameService, clans: Clans) -> None:
        self._stored, self._service, self._clans = stored.StoredSagas(database), service, clans
        service.on_ending.append(_on_ending)
        clans.on_retiring.append(self.forget)
        self._usual_banners = service.heralds[CAVEMAN.rules.name]
        service.heralds[CAVEMAN.rules.name] = self._banners

    async def summary(self, person: int) -> Saga | None:
        saved = await self._stored.of(person)
        return None if saved is None else _read(saved)

    async def with_id(self, id: str) -> tuple[int, Saga] | None:
        """Whose it is, and the saga."""
        found = await self._stored.with_id(id)
        return None if found is None else (found[0], _read(found[1]))

    async def begin(self, person: int, step: int) -> None:
        """A new year, in place of any other. If the saga is no longer at that step, nothing happens."""
        year, before = Year(lobby.new_seed()), await self.summary(person)
        if before is None:
            first = Saga(lobby.new_id(), year)
            with suppress(Duplicate):
                await self._stored.add(person, first.id, msgspec.json.encode(first))
        else:
            await self._stored.change(
                before.id,
                _edit(lambda saga: replace(saga, year=year, outing=None) if saga.step == step else saga),
            )

    async def set_out(self, host: Actor, place: Place, step: int, choice: str) -> str:
        """The id of a new lobby, in which friends can join the host's clan."""
        saga = await self.summary(host.id)
        if saga is None or saga.step != step or saga.outing or saga.year.over:
            raise MovedOn
        venture = next((each for each in saga_year.choices(saga.year) if each.key == choice), None)
        if venture is None:
            raise MovedOn
        playable = Playable(SAGA, CAVEMAN, saga_year.table(saga.year, venture))
        table = lobby.new_table(playable, place, host.person, self._service.now())
        # Two presses at once make the same id, so only one is stored.
        table.id = hashlib.sha256(f"{saga.id}/{step}".encode()).hexdigest()[: len(table.id)]
        table.occasion, table.pace = Occasion(SAGA, saga.id, together=True), Pace.NONE
        outing = Outing(choice, table.id, place.channel)
        go = _edit(lambda now: replace(now, outing=outing) if now.step == step else now)
        traits = (await self._service.people.preferences_of(host.id)).traits
        return await self._service.openings.open_occasion(
            table, partial(lobby_seats.join, actor=host, traits=traits), [partial(stored.change, saga.id, go)]
        )

    async def forget(self, person: int) -> None:
        await self._stored.forget(person)

    async def _banners(self, table: Snapshot) -> Mapping[int, Banner]:
        """Whoever leads a saga's game leads that saga's clan, without its wounded."""
        occasion = table.occasion
        found = await self.with_id(occasion.key) if occasion and occasion.kind == SAGA else None
        if found is None:
            return await self._usual_banners(table)
        chief, saga = found
        clan = await self._clans.of(chief, table.place.guild if table.place else None)
        wounded = {each.name for each in saga.year.resting}
        flown = banner(clan, [member.id for member in clan.history.people if member.name in wounded])
        return {seat.person.id: flown for seat in table.seats if seat.person}


def _on_ending(game: Finished) -> Work[None] | None:
    if game.occasion is None or game.occasion.kind != SAGA:
        return None
    return partial(stored.change, game.occasion.key, _edit(partial(_come_home, game)))


def _come_home(game: Finished, saga: Saga) -> Saga:
    """A game that never began, or that was taken from its players, leaves the choice to be made again."""
    if saga.outing is None or saga.outing.game != game.id:
        return saga
    if game.board is None or game.outcome.why in _BLAMELESS:
        return replace(saga, outing=None)
    won = game.played_out and game.outcome.winner == 0
    year = saga_year.after(saga.year, ventures()[saga.outing.venture], game.board.field, won=won)
    return replace(saga, year=year, outing=None, winters=saga.winters + year.survived)


def _read(saved: bytes) -> Saga:
    return msgspec.json.decode(saved, type=Saga)


def _edit(change: Callable[[Saga], Saga]) -> Callable[[bytes], bytes]:
    def edit(saved: bytes) -> bytes:
        before = _read(saved)
        after = change(before)
        return saved if after is before else msgspec.json.encode(replace(after, step=before.step + 1))

    return edit
