"""Each person's latest hands of rock, paper, scissors, as text with the newest first."""

from collections.abc import Collection, Mapping

from sqlalchemy import bindparam, delete, select, text

from cavegame.store.database import Database
from cavegame.store.schema import hands
from cavegame.store.work import Steps, execute

LONGEST = 120
"""In characters."""

_RECENT = select(*hands.c["person", "recent"]).where(hands.c.person.in_(bindparam("ids", expanding=True)))
_FORGET = delete(hands).where(hands.c.person == bindparam("id"))
# The database does the joining, so two games of one person cannot overwrite each other's hands.
_ADD = text(
    "INSERT INTO hands (person, game, recent) VALUES (:person, :game, :recent) ON CONFLICT (person) "
    f"DO UPDATE SET game = excluded.game, recent = substr(excluded.recent || hands.recent, 1, {LONGEST})"
)


class Hands:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, people: Collection[int]) -> dict[int, str]:
        rows = await self._database.read(_RECENT, ids=list(people)) if people else []
        return {row[0]: row[1] for row in rows}

    async def forget(self, person: int) -> None:
        await self._database.write(_FORGET, id=person)


def add_hands(game: str, shown: Mapping[int, str]) -> Steps[None]:
    # In a fixed order, so that two games of the same people cannot deadlock.
    for person in sorted(shown):
        yield from execute(_ADD, person=person, game=game, recent=shown[person])
