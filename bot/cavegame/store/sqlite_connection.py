"""A connection to a SQLite file with a thread of its own, on which a whole group of writes is one visit."""

import asyncio
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import ClauseElement
from sqlalchemy.dialects import sqlite

from cavegame.store.backend import to_sql
from cavegame.store.work import Work

T = TypeVar("T")

_DIALECT = sqlite.dialect()
_PRAGMAS = """
    PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;
    PRAGMA journal_size_limit=16000000;
"""


class SqliteConnection:
    def __init__(self, file: Path, patience: float) -> None:
        """It blocks."""
        self.raw = sqlite3.connect(file, timeout=patience, isolation_level=None, check_same_thread=False)
        try:
            self.raw.executescript(_PRAGMAS)
        except BaseException:
            self.raw.close()
            raise
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._durable = True

    async def close(self) -> None:
        await self._visit(self.raw.close)
        self._thread.shutdown(wait=False)

    async def read(self, query: ClauseElement, values: Mapping[str, object]) -> list[Sequence[Any]]:
        return await self._visit(lambda: self.raw.execute(*to_sql(query, values, _DIALECT)).fetchall())

    async def commit(self, group: Sequence[Work[Any]], *, durable: bool) -> list[Any]:
        return await self._visit(lambda: self._commit(group, durable))

    def commit_durably(self) -> None:
        """The one place that waits for the disk to sync."""
        self.raw.commit()

    def _visit(self, job: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._thread, job)

    def _commit(self, group: Sequence[Work[Any]], durable: bool) -> list[Any]:
        if durable != self._durable:
            # An unsynced commit outlives a killed process. A power cut can undo it, but damages nothing.
            self.raw.execute(f"PRAGMA synchronous={'FULL' if durable else 'NORMAL'}")
            self._durable = durable
        failed: dict[int, Exception] = {}
        try:
            while (outcomes := self._attempt(group, failed)) is None:
                self.raw.rollback()
            if durable:
                self.commit_durably()
            else:
                self.raw.commit()
        except BaseException:
            self.raw.rollback()
            raise
        return outcomes

    def _attempt(self, group: Sequence[Work[Any]], failed: dict[int, Exception]) -> list[Any] | None:
        """Each one's outcome, or None if one more has failed and the rest must begin again.

        Savepoints would double the statements of every move, and a full disk undoes more than the last one.
        """
        self.raw.execute("BEGIN IMMEDIATE")
        outcomes = []
        for at, work in enumerate(group):
            try:
                outcomes.append(failed[at] if at in failed else self._run(work))
            except Exception as error:
                failed[at] = error
                return None
        return outcomes

    def _run(self, work: Work[Any]) -> Any:
        steps = work()
        answer: object = None
        while True:
            try:
                step = steps.send(answer)
            except StopIteration as done:
                return done.value
            cursor = self.raw.execute(*to_sql(step.statement, step.values, _DIALECT))
            answer = cursor.fetchall() if step.fetches else cursor.rowcount
