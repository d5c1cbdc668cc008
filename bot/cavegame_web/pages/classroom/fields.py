"""The fields of a class's latest deal, and what came of every deal."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache

from cavegame.games.farmers.experiment import Trial, trial
from cavegame.narration.words import listed
from cavegame.tables.denials import Unavailable
from cavegame.tables.snapshot import Occasion, Stage
from cavegame.tables.table_view import TableView
from cavegame_web.visit import Visit

STYLE, _KIND = "field", "class"
_TRIALS: LRUCache[str, Trial | None] = LRUCache(5000)
"""By game. How one ended never changes."""


@dataclass(frozen=True)
class Field:
    deal: int
    number: int
    table: TableView

    @classmethod
    def of(cls, table: TableView) -> "Field | None":
        if table.occasion is None or table.occasion.kind != _KIND:
            return None
        deal, number = map(int, table.occasion.key.split("/"))
        return cls(deal, number, table)

    @property
    def name(self) -> str:
        return f"Field {self.number}"

    @property
    def path(self) -> str:
        return f"{STYLE}/{self.table.id}"

    @property
    def is_open(self) -> bool:
        return self.table.stage is not Stage.OVER

    @property
    def standing(self) -> str:
        table = self.table
        if not self.is_open:
            return table.ending
        names = dict.fromkeys(table.seats[each.seat].name for each in table.awaited)
        waiting = f"Waiting for {listed(names)}." if names else "The computer is thinking."
        return f"Round {table.round}. {waiting}" if table.round else waiting


def occasion(deal: int, number: int) -> Occasion:
    return Occasion(_KIND, f"{deal}/{number}")


async def latest_fields(visit: Visit) -> list[Field]:
    fields: list[Field] = []
    for game in await visit.room_games():
        with suppress(Unavailable):
            if field := Field.of((await visit.views(game.id)).public):
                if fields and field.deal != fields[0].deal:
                    break
                fields.append(field)
    return sorted(fields, key=lambda field: field.number)


def field_of(fields: Sequence[Field], person: int) -> Field | None:
    """Where they have a seat, and of two the later."""
    return next((field for field in reversed(fields) if field.table.seats_of(person)), None)


async def trials(visit: Visit) -> list[Trial]:
    """The earliest first."""
    found = []
    for game in reversed(await visit.room_games()):
        if game.open:
            visit.watcher.topics.add(game.id)
            continue
        with suppress(Unavailable):
            if game.id not in _TRIALS:
                _TRIALS[game.id] = trial((await visit.views(game.id)).public)
            found.append(_TRIALS[game.id])
    return [each for each in found if each]
