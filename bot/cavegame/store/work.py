"""What one write does in its transaction, written once for both kinds of database.

It is a generator of statements, so SQLite's thread can run a whole group without coming back to the event
loop, while PostgreSQL's driver awaits each:

    def pay() -> Steps[None]:
        [(coins,)] = yield from fetch(_PURSE.with_for_update(), id=5)
        yield from execute(_SET_PURSE, id=5, coins=coins - 1)

    await database.transact(pay)

It may be run on another thread, and again after a rollback, so it must touch nothing but the database.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar, cast

from sqlalchemy import ClauseElement

T = TypeVar("T")


class Step(NamedTuple):
    statement: ClauseElement
    values: Mapping[str, object]
    fetches: bool


Steps = Generator[Step, Any, T]
Work = Callable[[], Steps[T]]


def execute(statement: ClauseElement, /, **values: object) -> Steps[int]:
    """The number of rows that a statement changed."""
    return cast(int, (yield Step(statement, values, fetches=False)))


def fetch(query: ClauseElement, /, **values: object) -> Steps[list[Sequence[Any]]]:
    """A query's rows. Ask `with_for_update` for those that will be written back, in a fixed order."""
    return cast(list[Sequence[Any]], (yield Step(query, values, fetches=True)))
