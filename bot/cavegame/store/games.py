"""Stored games: version-checked commits, and the ways to find a game."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from cavegame.store.database import Database
from cavegame.store.failures import Duplicate
from cavegame.store.schema import games, log, members, posts


class ChannelTaken(Exception):
    """Another game has the channel."""


@dataclass(frozen=True)
class Stored:
    id: str
    version: int
    format: int
    snapshot: bytes
    posts: bytes | None


@dataclass(frozen=True)
class Revision:
    """All that one change writes, in one transaction."""

    format: int
    snapshot: bytes
    claim: int | None
    ended_at: float | None
    wakes_at: float | None
    entries: bytes | None
    members: Mapping[int, str | None] | None
    """Each person's result, or None if neither the people nor the results have changed."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(
        self, id: str, first: Revision, *, ruleset: str, guild: int | None, channel: int, opened_at: float
    ) -> None:
        row = insert(games).values(id=id, ruleset=ruleset, guild=guild, channel=channel, opened_at=opened_at)
        try:
            async with self._database.writing() as connection:
                await connection.execute(row.values(_columns(first, 1)))
                await _write_rest(connection, id, first, 1)
        except Duplicate as error:
            raise ChannelTaken from error

    async def load(self, id: str) -> Stored | None:
        columns = (games.c.id, games.c.version, games.c.format, games.c.snapshot, posts.c.posts)
        rows = await self._database.read(select(*columns).outerjoin(posts).where(games.c.id == id))
        return Stored(*rows[0]) if rows else None

    async def commit(self, over: Stored, revision: Revision) -> bool:
        """Write the next version, unless someone else has written it first."""
        version = over.version + 1
        unchanged = update(games).where(games.c.id == over.id, games.c.version == over.version)
        async with self._database.writing() as connection:
            if not (await connection.execute(unchanged.values(_columns(revision, version)))).rowcount:
                return False
            await _write_rest(connection, over.id, revision, version)
        return True

    async def save_posts(self, id: str, saved: bytes, *, showing: int | None = None) -> None:
        """Remember a game's messages, and which version they show if all are up to date."""
        async with self._database.writing() as connection:
            changed = await connection.execute(update(posts).where(posts.c.game == id).values(posts=saved))
            if not changed.rowcount:
                await connection.execute(insert(posts).values(game=id, posts=saved))
            if showing is not None:
                shown = update(games).where(games.c.id == id, games.c.version == showing)
                await connection.execute(shown.values(unpublished=None))

    async def set_aside(self, id: str) -> None:
        """Stop a game's clock and free its channel. Its snapshot and log are left as they are."""
        async with self._database.writing() as connection:
            aside = update(games).where(games.c.id == id)
            await connection.execute(aside.values(claim=None, wakes_at=None, unpublished=None))

    def publishing(self, id: str) -> AbstractAsyncContextManager[None]:
        """Be the only process that is publishing a game."""
        return self._database.alone(id)

    async def delete_ended_before(self, moment: float) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(games).where(games.c.ended_at < moment))

    async def delete_guild(self, guild: int) -> None:
        async with self._database.writing() as connection:
            await connection.execute(delete(games).where(games.c.guild == guild))

    async def history(self, id: str) -> list[bytes]:
        return await self._column(select(log.c.entries).where(log.c.game == id).order_by(log.c.version))

    async def holding(self, channel: int) -> str | None:
        """The game that has a channel now."""
        return next(iter(await self._ids(games.c.claim == channel)), None)

    async def open_in_channel(self, channel: int) -> list[str]:
        return await self._ids(games.c.channel == channel, games.c.ended_at.is_(None))

    async def open_in_guild(self, guild: int) -> list[str]:
        return await self._ids(games.c.guild == guild, games.c.ended_at.is_(None))

    async def last_ended(self, channel: int, *, other_than: str = "") -> str | None:
        """The game that ended last in a channel, leaving out those of one ruleset."""
        ended = (games.c.channel == channel, games.c.ended_at.is_not(None), games.c.ruleset != other_than)
        query = select(games.c.id).where(*ended).order_by(games.c.ended_at.desc()).limit(1)
        return next(iter(await self._column(query)), None)

    async def unpublished(self) -> list[str]:
        return await self._ids(games.c.unpublished > 0)

    async def due(self, now: float) -> list[str]:
        return await self._ids(games.c.wakes_at <= now)

    async def next_wake(self, after: float) -> float | None:
        [earliest] = await self._column(select(func.min(games.c.wakes_at)).where(games.c.wakes_at > after))
        return None if earliest is None else float(earliest)

    async def _ids(self, *conditions: ColumnElement[bool]) -> list[str]:
        return await self._column(select(games.c.id).where(*conditions))

    async def _column(self, query: Select[Any]) -> list[Any]:
        return [row[0] for row in await self._database.read(query)]


def _columns(revision: Revision, version: int) -> dict[str, object]:
    return {
        "version": version,
        "unpublished": version,
        "format": revision.format,
        "snapshot": revision.snapshot,
        "claim": revision.claim,
        "ended_at": revision.ended_at,
        "wakes_at": revision.wakes_at,
    }


async def _write_rest(connection: AsyncConnection, id: str, revision: Revision, version: int) -> None:
    if revision.entries is not None:
        await connection.execute(insert(log).values(game=id, version=version, entries=revision.entries))
    if revision.members is not None:
        await connection.execute(delete(members).where(members.c.game == id))
        rows = [
            {"game": id, "person": person, "result": result} for person, result in revision.members.items()
        ]
        if rows:
            await connection.execute(insert(members), rows)
