"""A PostgreSQL database, which several processes may share. Only this file and its locks need asyncpg."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import asyncpg
from platformdirs import user_data_path
from sqlalchemy import ClauseElement, Connection, NullPool, func, select, text
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine
from sqlalchemy.util import await_only

from cavegame.store import sqlite
from cavegame.store.backend import to_sql
from cavegame.store.copies import backup_name, copy, new_file
from cavegame.store.failures import CLOSED, StoreError
from cavegame.store.locks import Locks, lock_key
from cavegame.store.schema import games
from cavegame.store.upgrades import format_of, upgrade
from cavegame.store.work import Work

_DIALECT = PGDialect_asyncpg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_POOL_SIZE = 8
_ONE_UPGRADE_AT_A_TIME = text(f"SELECT pg_advisory_xact_lock({lock_key('the tables')})")
_MAY_CREATE = text("SELECT has_schema_privilege(current_schema(), 'CREATE')")
# The server drops the locks of a machine that has vanished after half a minute, and not after two hours.
_KEEPALIVES = {"tcp_keepalives_idle": "15", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3"}


class Postgres:
    name = "PostgreSQL"
    # The server itself syncs concurrent commits together, and groups of ours could deadlock with another
    # process's. Two connections are left for reading.
    lanes, group_size = _POOL_SIZE - 2, 1

    def __init__(self, url: str, patience: float) -> None:
        self._url, self._patience = url, patience
        self._pool: asyncpg.Pool[Any] | None = None
        self._locks = Locks(self._connect, patience)

    async def open(self) -> None:
        def back_up(reason: str) -> None:
            await_only(self.back_up(user_data_path("cavegame", False) / "backups" / backup_name(reason)))

        async with self._whole_database() as connection:
            await connection.execute(_ONE_UPGRADE_AT_A_TIME)
            await connection.run_sync(upgrade, back_up)
        self._pool = self._pool or await asyncpg.create_pool(
            self._url,
            min_size=1,
            max_size=_POOL_SIZE,
            reset=_nothing_to_reset,
            server_settings={
                **_KEEPALIVES,
                "lock_timeout": f"{self._patience * 1000:.0f}",
                "idle_in_transaction_session_timeout": "30s",
            },
        )

    async def close(self) -> None:
        self._locks.close()
        pool, self._pool = self._pool, None
        if pool is not None:
            # A close that is cancelled cuts the connections instead.
            with suppress(TimeoutError):
                await asyncio.wait_for(pool.close(), self._patience)

    async def check(self) -> str | None:
        async with self._whole_database() as connection:
            if not await connection.scalar(_MAY_CREATE):
                raise StoreError("This user may not create tables. Make it the owner of the database.")
            return await connection.run_sync(format_of)

    async def back_up(self, file: Path) -> None:
        def write(source: Connection) -> None:
            with new_file(file) as partial, sqlite.connect(partial, self._patience) as target:
                target.exec_driver_sql("BEGIN")
                copy(source, target)

        async with self._whole_database("REPEATABLE READ") as connection:
            await connection.run_sync(write)

    async def fill_from(self, source: Connection) -> int:
        async with self._whole_database() as connection:
            await connection.execute(_ONE_UPGRADE_AT_A_TIME)
            await connection.run_sync(lambda target: copy(source, target))
            return (await connection.execute(select(func.count()).select_from(games))).scalar_one()

    async def read(self, query: ClauseElement, values: Mapping[str, object]) -> Iterable[Sequence[Any]]:
        sql, arguments = to_sql(query, values, _DIALECT)
        async with self._borrow() as connection:
            return [tuple(row) for row in await connection.fetch(sql, *arguments)]

    async def commit(self, group: Sequence[Work[Any]], *, durable: bool) -> list[Any]:
        [work] = group
        async with self._borrow() as connection:
            await connection.execute("BEGIN" if durable else "BEGIN; SET LOCAL synchronous_commit = off")
            result = await _run(work, connection)
            await connection.execute("COMMIT")
        return [result]

    def alone(self, name: str) -> AbstractAsyncContextManager[None]:
        if self._pool is None:
            raise StoreError(CLOSED)
        return self._locks.hold(name)

    @asynccontextmanager
    async def _borrow(self) -> AsyncIterator["asyncpg.pool.PoolConnectionProxy[Any]"]:
        if self._pool is None:
            raise StoreError(CLOSED)
        async with asyncio.timeout(2 * self._patience), self._pool.acquire() as connection:
            try:
                yield connection
            except BaseException:
                # Hanging up rolls back, and needs no answer from a server that may be gone.
                with suppress(asyncpg.InterfaceError):
                    connection.terminate()
                raise

    @asynccontextmanager
    async def _whole_database(self, isolation: str = "READ COMMITTED") -> AsyncIterator[AsyncConnection]:
        """A transaction for work that may take long, on a connection of its own."""
        engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            poolclass=NullPool,
            isolation_level=isolation,
        )
        async with engine.begin() as connection:
            yield connection

    async def _connect(self) -> "asyncpg.Connection[Any]":
        try:
            return await asyncpg.connect(self._url, timeout=2 * self._patience, server_settings=_KEEPALIVES)
        except (ValueError, OverflowError, IndexError) as error:
            if isinstance(error, OSError):
                raise
            raise StoreError(
                "The database's URL cannot be read. Write it as postgresql://user:password@host/database, "
                "with any @ / ? # or % in the password percent-encoded."
            ) from None


async def _run(work: Work[Any], connection: "asyncpg.pool.PoolConnectionProxy[Any]") -> Any:
    steps = work()
    answer: object = None
    while True:
        try:
            step = steps.send(answer)
        except StopIteration as done:
            return done.value
        sql, arguments = to_sql(step.statement, step.values, _DIALECT)
        if step.fetches:
            answer = [tuple(row) for row in await connection.fetch(sql, *arguments)]
        else:
            answer = int((await connection.execute(sql, *arguments)).rpartition(" ")[2])


async def _nothing_to_reset(connection: object) -> None:
    """Borrowers leave no settings or locks behind, so the pool can spare the round trip."""
