"""A game's story, record and replay, made so that a long game holds up no other."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from cavegame.kit import Kits
from cavegame.narration.narrator import Line
from cavegame.records.film import Drawn, Film
from cavegame.records.record import Record, write
from cavegame.records.replay import Replay, replay_of
from cavegame.render.render_queue import render_queue
from cavegame.tables import history
from cavegame.tables.executor import off_loop
from cavegame.tables.fair_turns import Asker, FairTurns
from cavegame.tables.formats import read_log
from cavegame.tables.game import Game
from cavegame.tables.repository import Repository
from cavegame.tables.slow_lane import SlowLane
from cavegame.tables.snapshot import Entry, Snapshot

T = TypeVar("T")
Reader = Callable[[Game, Sequence[Entry]], T]

LONG_GAME = 400
"""In events. The record of a shorter game is no more work than a press."""
_FILMS_AT_ONCE = 4
"""Each is held in memory until it is whole."""


class Keepsakes:
    def __init__(self, repository: Repository, lane: SlowLane) -> None:
        self._repository, self._lane = repository, lane
        self._filming = FairTurns(_FILMS_AT_ONCE)

    async def story(self, game: Game, person: int) -> list[Line]:
        return await self._read(game, person, history.story_of)

    async def record(self, game: Game, person: int) -> Record:
        return await self._read(game, person, history.record_of)

    async def record_file(self, game: Game, person: int) -> tuple[bytes, bool]:
        return await self._read(game, person, _record_file)

    async def replay(self, game: Game, person: int) -> tuple[Replay, bytes]:
        lane, asker, film = self._lane, _asker(game, person), Film()
        async with self._filming.turn(asker):
            rows, kits = await self._repository.games.history(game.table.id), self._repository.kits
            replay = await lane.run(asker, _replay, game.table, kits, rows, game.now)
            for shot in replay.shots:
                drawn = await render_queue.run(shot.draw, owner=asker.group)
                film = await lane.run(asker, _with_shot, film, drawn)
        return replay, film.finish()

    async def _read(self, game: Game, person: int, reader: Reader[T]) -> T:
        table, repository = game.table, self._repository
        if table.events < LONG_GAME:
            return await off_loop(reader, game, await repository.history(table.id))
        with self._lane.place_for(person):
            rows = await repository.games.history(table.id)
            return await self._lane.run(
                _asker(game, person), _from_log, reader, table, repository.kits, rows, game.now
            )


def _asker(game: Game, person: int) -> Asker:
    return Asker(game.table.place.guild if game.table.place else None, person)


def _from_log(
    reader: Reader[T], table: Snapshot, kits: Kits, rows: Sequence[tuple[bytes, int]], now: float
) -> T:
    return reader(Game(table, kits, now), read_log(rows))


def _record_file(game: Game, log: Sequence[Entry]) -> tuple[bytes, bool]:
    record = history.record_of(game, log)
    return write(record), record.seed is not None


def _replay(table: Snapshot, kits: Kits, rows: Sequence[tuple[bytes, int]], now: float) -> Replay:
    return replay_of(_from_log(history.record_of, table, kits, rows, now), kits)


def _with_shot(film: Film, drawn: Drawn) -> Film:
    film.add(drawn)
    return film
