"""One database of either kind: opening it, reading, and transactions."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from sqlalchemy import ClauseElement

from cavegame.store.backend import Backend
from cavegame.store.failures import StoreError, explained
from cavegame.store.notes import Note, Notes
from cavegame.store.sqlite import Sqlite
from cavegame.store.upgrades import is_current
from cavegame.store.work import Work, execute
from cavegame.store.writer import Rank, Writer

if TYPE_CHECKING:
    from cavegame.store.postgres import Postgres

__all__ = ["Database", "StoreError"]

T = TypeVar("T")


class Database:
    """Every failure is a StoreError. No move is tried twice: a failed commit may have taken effect."""

    def __init__(self, where: str, *, patience: float = 5) -> None:
        """`where` is a file path or a URL. `patience` is the seconds to wait for another program's lock."""
        self._backend: Backend = _backend(where, patience)
        self._patience = patience
        self.name = self._backend.name
        self.shared = not isinstance(self._backend, Sqlite)
        """Whether other processes may be writing to the same games."""
        self._writer = Writer(self._backend, patience)
        self.notes = Notes(self._write_note)

    async def open(self) -> None:
        """Create the tables, or back them up and bring them up to date."""
        with explained():
            await self._backend.open()

    async def close(self) -> None:
        await self.notes.flush()
        await self._writer.finish()
        with explained():
            await self._backend.close()

    async def check(self) -> str | None:
        """Raise if the bot could not use this database. Gives its format, or None if it is blank."""
        with explained():
            return await self._backend.check()

    async def require_no_older_user(self) -> None:
        """Refuse if opening would upgrade the tables under an older release that may be running."""
        format = await self.check()
        if format is None or is_current(format):
            return
        if isinstance(self._backend, Sqlite):
            with suppress(StoreError), self._backend.reserved():
                return
        raise StoreError(
            f"{self.name} belongs to an older release, which may be running. "
            "Upgrade the bot first, or set CAVEGAME_DATABASE to another file."
        )

    async def back_up(self, file: Path) -> None:
        """Write one moment of the database to a new SQLite file, holding up nobody. It need not be open."""
        with explained():
            await self._backend.back_up(file)

    async def move_to(self, url: str) -> int:
        """Copy a SQLite database that is not in use into an empty PostgreSQL one, and count the games."""
        source, target = self._backend, _backend(url, self._patience)
        if not isinstance(source, Sqlite):
            raise StoreError("Only a SQLite database can be moved. Set CAVEGAME_DATABASE to its file.")
        if isinstance(target, Sqlite):
            raise StoreError("Give the URL to move to as postgresql://user:password@host/database.")
        with explained(), source.reserved() as connection:
            return await target.fill_from(connection)

    async def read(self, query: ClauseElement, /, **values: object) -> list[Sequence[Any]]:
        with explained():
            return list(await self._backend.read(query, values))

    async def transact(self, work: Work[T], rank: Rank = Rank.MOVE) -> T:
        """The work's result, once all of it is committed. Every write goes through here."""
        with explained():
            return await self._writer.write(work, rank)

    async def write(self, statement: ClauseElement, /, **values: object) -> int:
        """Commit one statement, and count the rows that it changed."""
        return await self.transact(lambda: execute(statement, **values))

    async def scrub(self) -> None:
        """Leave nothing that was deleted in SQLite's files. PostgreSQL clears its own in its own time."""
        if isinstance(self._backend, Sqlite):
            with explained():
                await self._backend.empty_log()

    async def _write_note(self, note: Note) -> None:
        await self.transact(lambda: execute(note.statement, **note.values), Rank.NOTE)

    def alone(self, name: str) -> AbstractAsyncContextManager[None]:
        """Keep other processes out of any block of the same name."""
        return self._backend.alone(name)


def _backend(where: str, patience: float) -> "Sqlite | Postgres":
    scheme, is_url, rest = where.partition("://")
    kind = scheme.partition("+")[0].lower()
    if is_url and kind in ("postgresql", "postgres"):
        try:
            from cavegame.store.postgres import Postgres
        except ModuleNotFoundError:
            raise StoreError(
                "PostgreSQL needs the asyncpg package. Install Cavegame with its postgres extra: "
                "pip install '.[postgres]'"
            ) from None
        return Postgres(f"postgresql://{rest}", patience)
    file = rest.removeprefix("/").partition("?")[0] if is_url else where
    mistyped_url = not is_url and where.lower().startswith(("postgres:", "postgresql:", "sqlite:"))
    if (is_url and kind != "sqlite") or mistyped_url or file in ("", ":memory:"):
        raise StoreError(
            "A database is a file path, sqlite:///path or postgresql://user:password@host/database."
        )
    return Sqlite(Path(file).expanduser().absolute(), patience)
