"""Each person's saga, as one value. Its games know it by its own id, so they name nobody."""

from collections.abc import Callable

from sqlalchemy import bindparam, delete, insert, select, update

from cavegame.store.club_schema import sagas
from cavegame.store.database import Database
from cavegame.store.work import Steps, execute, fetch

_THEIRS, _IT = sagas.c.person == bindparam("who"), sagas.c.id == bindparam("which")
_ROW = select(sagas.c.person, sagas.c.saga)
_OF_PERSON, _WITH_ID = _ROW.where(_THEIRS), _ROW.where(_IT)
_LOCKED = _WITH_ID.with_for_update()
_ADD, _SAVE, _FORGET = insert(sagas), update(sagas).where(_IT), delete(sagas).where(_THEIRS)


def change(id: str, edit: Callable[[bytes], bytes]) -> Steps[None]:
    """Nothing happens to a saga that has been forgotten."""
    for _, saga in (yield from fetch(_LOCKED, which=id)):
        yield from execute(_SAVE, which=id, saga=edit(bytes(saga)))


class StoredSagas:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, person: int) -> bytes | None:
        rows = await self._database.read(_OF_PERSON, who=person)
        return bytes(rows[0][1]) if rows else None

    async def with_id(self, id: str) -> tuple[int, bytes] | None:
        """Whose it is, and the saga."""
        rows = await self._database.read(_WITH_ID, which=id)
        return (rows[0][0], bytes(rows[0][1])) if rows else None

    async def add(self, person: int, id: str, saga: bytes) -> None:
        """Raises `Duplicate` if they have one."""
        await self._database.write(_ADD, person=person, id=id, saga=saga)

    async def change(self, id: str, edit: Callable[[bytes], bytes]) -> None:
        await self._database.transact(lambda: change(id, edit))

    async def forget(self, person: int) -> None:
        await self._database.write(_FORGET, who=person)
