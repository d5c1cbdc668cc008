"""What each kind of database provides, and the compiling of statements for its driver.

SQLAlchemy writes the SQL, but the drivers run it: its own asyncio layer visits SQLite's thread several times
for each statement, and each visit costs more than the query does.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, cast

from sqlalchemy import ClauseElement, Dialect
from sqlalchemy.sql.compiler import SQLCompiler

from cavegame.store.work import Work


class Backend(Protocol):
    name: str
    """For showing to the host, so never with a password."""
    lanes: int
    """How many transactions it can have open at once."""
    group_size: int
    """How many writes may share one."""

    async def open(self) -> None: ...

    async def close(self) -> None: ...

    async def check(self) -> str | None: ...

    async def back_up(self, file: Path) -> None: ...

    async def read(self, query: ClauseElement, values: Mapping[str, object]) -> Iterable[Sequence[Any]]: ...

    async def commit(self, group: Sequence[Work[Any]], *, durable: bool) -> list[Any]:
        """Each work's result, or the error for which it alone was left out."""

    def alone(self, name: str) -> AbstractAsyncContextManager[None]: ...


def to_sql(
    statement: ClauseElement, values: Mapping[str, object], dialect: Dialect
) -> tuple[str, Sequence[Any]]:
    """A statement's text and its arguments in order. Build a statement once, and it is compiled once."""
    expanded = _compile(statement, tuple(values), dialect).construct_expanded_state(values)
    return expanded.statement, expanded.positional_parameters


@lru_cache(maxsize=256)
def _compile(statement: ClauseElement, names: tuple[str, ...], dialect: Dialect) -> SQLCompiler:
    return cast(SQLCompiler, statement.compile(dialect=dialect, column_keys=list(names)))
