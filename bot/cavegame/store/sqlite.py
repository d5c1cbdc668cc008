"""A SQLite file, which a process uses through one reader and one writer."""

import asyncio
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    contextmanager,
    nullcontext,
)
from pathlib import Path
from typing import Any

from sqlalchemy import ClauseElement, Connection, NullPool, create_engine, text

from cavegame.store.copies import backup_name, new_file
from cavegame.store.failures import CLOSED, DAMAGED, Busy, StoreError, explained, explained_for_file
from cavegame.store.sqlite_connection import SqliteConnection
from cavegame.store.upgrades import format_of, is_current, upgrade
from cavegame.store.work import Work

_EMPTY_LOG = text("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def connect(file: Path, patience: float, *, mode: str = "rw") -> Iterator[Connection]:
    """A plain blocking connection, for work on a whole database. The caller says BEGIN."""
    uri = f"{file.absolute().as_uri()}?mode={mode}"
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(uri, uri=True, timeout=patience, isolation_level=None),
        poolclass=NullPool,
    )
    with engine.begin() as connection:
        yield connection


class Sqlite:
    lanes, group_size = 1, 256

    def __init__(self, file: Path, patience: float) -> None:
        self.name = str(file)
        self._file, self._patience = file, patience
        self._reader: SqliteConnection | None = None
        self._writer: SqliteConnection | None = None

    async def open(self) -> None:
        await asyncio.to_thread(self._prepare)
        self._writer = self._writer or await self._connect()
        self._reader = self._reader or await self._connect()

    async def close(self) -> None:
        connections = (self._reader, self._writer)
        self._reader = self._writer = None
        for connection in filter(None, connections):
            await connection.close()

    async def check(self) -> str | None:
        return await asyncio.to_thread(self._check)

    async def back_up(self, file: Path) -> None:
        await asyncio.to_thread(self._back_up, file)

    async def read(self, query: ClauseElement, values: Mapping[str, object]) -> Iterable[Sequence[Any]]:
        if self._reader is None:
            raise StoreError(CLOSED)
        return await self._reader.read(query, values)

    async def commit(self, group: Sequence[Work[Any]], *, durable: bool) -> list[Any]:
        if self._writer is None:
            raise StoreError(CLOSED)
        return await self._writer.commit(group, durable=durable)

    async def empty_log(self) -> None:
        """Deleted rows are overwritten in the file, but their old pages stay in its log until this."""
        if self._writer is not None:
            await self._writer.read(_EMPTY_LOG, {})

    def alone(self, name: str) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    @contextmanager
    def reserved(self) -> Iterator[Connection]:
        """The database, as long as nothing else has it open."""
        self._require_file()
        with connect(self._file, patience=0) as connection:
            connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
            try:
                with explained():
                    connection.exec_driver_sql("BEGIN EXCLUSIVE")
            except Busy:
                raise StoreError(
                    "The database is in use. Stop the bot first, so that no move is left behind."
                ) from None
            yield connection

    async def _connect(self) -> SqliteConnection:
        return await asyncio.to_thread(SqliteConnection, self._file, self._patience)

    def _prepare(self) -> None:
        with explained_for_file(self._file):
            if not self._file.exists():
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.touch(0o600)
        with self._look() as connection:
            if is_current(format_of(connection)):
                return
        with connect(self._file, self._patience) as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(
                connection, lambda reason: self._back_up(self._file.parent / "backups" / backup_name(reason))
            )

    def _check(self) -> str | None:
        with explained_for_file(self._file):
            folder = next(folder for folder in self._file.parents if folder.exists())
            exists = self._file.exists()
        if (
            not folder.is_dir()
            or not os.access(folder, os.W_OK)
            or (exists and not os.access(self._file, os.W_OK))
        ):
            raise StoreError(f"This user may not write to {self._file}. Check its folder, and who owns it.")
        if not exists:
            return None
        with self._look() as connection:
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise StoreError(DAMAGED)
            return format_of(connection)

    def _back_up(self, file: Path) -> None:
        with self._look() as connection, new_file(file) as partial:
            connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))

    def _look(self) -> AbstractContextManager[Connection]:
        """A connection that leaves the files as it finds them."""
        self._require_file()
        # A writable connection would fold a crashed bot's log into the file, and a read-only one would
        # leave an empty log where there was none.
        has_log = Path(f"{self._file.resolve()}-wal").exists()
        return connect(self._file, self._patience, mode="ro" if has_log else "rw")

    def _require_file(self) -> None:
        with explained_for_file(self._file):
            if not self._file.exists():
                raise StoreError(f"There is no database at {self._file}. Check CAVEGAME_DATABASE.")
