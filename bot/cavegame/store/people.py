"""What is kept about a person between games."""

from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from sqlalchemy import delete, insert, select

from cavegame.store.database import Database
from cavegame.store.schema import games, members, people


class Preferences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    picks_by_dm: bool = True
    pings: bool = True
    traits: dict[str, str] = msgspec.field(default_factory=dict)
    """What they last chose for a seat of theirs, such as their hand size."""


@dataclass(frozen=True)
class Membership:
    game: str
    ruleset: str
    channel: int
    open: bool
    result: str | None


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, ids: Collection[int]) -> dict[int, Preferences]:
        rows = await self._database.read(select(people).where(people.c.id.in_(ids))) if ids else []
        stored = {id: msgspec.json.decode(saved, type=Preferences) for id, saved in rows}
        return {id: stored.get(id, Preferences()) for id in ids}

    async def preferences_of(self, id: int) -> Preferences:
        return (await self.preferences([id]))[id]

    async def prefer(self, id: int, preferences: Preferences) -> None:
        """The defaults need no row, so choosing them leaves no trace of the person."""
        async with self._database.writing() as connection:
            await connection.execute(delete(people).where(people.c.id == id))
            if preferences != Preferences():
                await connection.execute(
                    insert(people).values(id=id, preferences=msgspec.json.encode(preferences))
                )

    async def memberships(self, id: int) -> list[Membership]:
        columns = (games.c.id, games.c.ruleset, games.c.channel, games.c.ended_at.is_(None), members.c.result)
        query = select(*columns).join(members).where(members.c.person == id).order_by(games.c.opened_at)
        return [Membership(*row) for row in await self._database.read(query)]
