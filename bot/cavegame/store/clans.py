"""Each person's clan, and the names and drawings that a server's moderators have reset."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, text, update

from cavegame.store.club_schema import clan_resets, clans
from cavegame.store.database import Database
from cavegame.store.schema import upsert
from cavegame.store.work import Steps, execute, fetch

_THEIRS = clans.c.person == bindparam("owner")
_THAT_ONE = _THEIRS & (clans.c.key == bindparam("clan"))
_ROWS = select(*clans.c["person", "key", "history", "name", "badge"])
_OF_PEOPLE = _ROWS.where(clans.c.person.in_(bindparam("ids", expanding=True)))
_OF_KEYS = _ROWS.where(clans.c.key.in_(bindparam("keys", expanding=True)))
_DRAWING = select(clans.c.drawing).where(_THEIRS)
_HISTORY = select(clans.c.history).where(_THAT_ONE).with_for_update()
_FOUND = text(
    "INSERT INTO clans (person, key, history) VALUES (:person, :key, :history) ON CONFLICT DO NOTHING"
)
_UPDATE = update(clans).where(_THEIRS)
_RETIRE = delete(clans).where(_THAT_ONE)
_FORGET = delete(clans).where(_THEIRS)
_RESET = upsert(clan_resets)
_RESETS = select(*clan_resets.c["person", "digest"]).where(
    clan_resets.c.person.in_(bindparam("ids", expanding=True)), clan_resets.c.guild == bindparam("guild")
)
_FORGET_RESETS = delete(clan_resets).where(clan_resets.c.person == bindparam("owner"))


class StoredClan(NamedTuple):
    person: int
    key: str
    history: bytes
    name: str | None
    badge: bytes | None


class ClanStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, people: Collection[int]) -> list[StoredClan]:
        return [StoredClan(*row) for row in await self._database.read(_OF_PEOPLE, ids=list(people))]

    async def with_keys(self, keys: Collection[str]) -> list[StoredClan]:
        return [StoredClan(*row) for row in await self._database.read(_OF_KEYS, keys=list(keys))]

    async def drawing(self, person: int) -> bytes | None:
        return next((row[0] for row in await self._database.read(_DRAWING, owner=person)), None)

    async def found(self, person: int, key: str, history: bytes) -> None:
        """Nothing is written if they have a clan already."""
        await self._database.write(_FOUND, person=person, key=key, history=history)

    async def name(self, person: int, name: str) -> None:
        await self._database.write(_UPDATE, owner=person, name=name)

    async def paint(self, person: int, drawing: bytes | None, badge: bytes | None) -> None:
        await self._database.write(_UPDATE, owner=person, drawing=drawing, badge=badge)

    async def retire(self, person: int, key: str) -> bool:
        return bool(await self._database.write(_RETIRE, owner=person, clan=key))

    async def reset(self, guild: int, person: int, digests: Iterable[str]) -> None:
        for digest in digests:
            await self._database.write(_RESET, person=person, guild=guild, digest=digest)

    async def resets(self, guild: int, people: Collection[int]) -> set[tuple[int, str]]:
        rows = await self._database.read(_RESETS, guild=guild, ids=list(people))
        return {(person, digest) for person, digest in rows}

    async def forget(self, person: int) -> None:
        await self._database.write(_FORGET, owner=person)
        await self._database.write(_FORGET_RESETS, owner=person)


def rewrite_history(person: int, key: str, edit: Callable[[bytes], bytes]) -> Steps[None]:
    """Nothing is written if that clan has been retired or forgotten."""
    for (history,) in (yield from fetch(_HISTORY, owner=person, clan=key)):
        yield from execute(_UPDATE, owner=person, history=edit(history))
