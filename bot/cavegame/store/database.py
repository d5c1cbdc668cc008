"""Connections and transactions."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Executable, Row, event, make_url
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from cavegame.store.failures import StoreError, explained

__all__ = ["Database", "StoreError"]

_DRIVERS = {"sqlite": "sqlite+aiosqlite"}


def database_url(where: str) -> URL:
    """The URL for a file path, or for a URL that may not name its driver."""
    if "://" not in where:
        return URL.create(_DRIVERS["sqlite"], database=str(Path(where).expanduser().absolute()))
    url = make_url(where)
    return url.set(drivername=_DRIVERS.get(url.get_backend_name(), url.drivername))


def _tune_sqlite(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "cavegame.store:migrations")
    command.upgrade(config, "head")


class Database:
    def __init__(self, where: str) -> None:
        self.url = database_url(where)
        self.shared = self.url.get_backend_name() != "sqlite"
        self._engine = create_async_engine(self.url, hide_parameters=True)
        event.listen(self._engine.sync_engine, "connect", _tune_sqlite)
        # SQLite has one writer. Queueing here is fairer and quicker than its own busy-waiting.
        self._writer = asyncio.Lock()

    async def open(self) -> None:
        """Create the tables, or bring them up to date."""
        if self.url.database:
            Path(self.url.database).parent.mkdir(parents=True, exist_ok=True)
        async with self.writing() as connection:
            # The driver begins a transaction for rows but not for tables, and half a migration is worse than none.
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
            await connection.run_sync(_migrate)

    async def close(self) -> None:
        await self._engine.dispose()

    async def read(self, query: Executable) -> list[Row[Any]]:
        with explained():
            async with self._engine.connect() as connection:
                return list(await connection.execute(query))

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, which is on disk by the time that the block ends."""
        with explained():
            async with self._writer, self._engine.begin() as connection:
                yield connection

    @asynccontextmanager
    async def alone(self, name: str) -> AsyncIterator[None]:
        """Keep other processes out of a block of the same name. SQLite serves only one process."""
        yield
