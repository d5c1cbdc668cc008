"""What each kind of decision adds to the page."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Literal, TypeVar

from cachetools import LRUCache

from cavegame.narration.options import Option
from cavegame.narration.words import listed
from cavegame.rules.values import Value
from cavegame.tables.table_view import TableView
from cavegame_web.page import Act, Block, Button, Text

T = TypeVar("T")

_MOST_NAMED, _MOST_GAMES = 4, 64


class Parts(Value, frozen=True):
    say: str
    dock: tuple[Block, ...] = ()
    main: tuple[Block, ...] = ()


def button(option: Option, does: Act, tone: Literal["plain", "go", "bright"] = "plain") -> Button:
    return Button(option.label, does, option.emoji, tone)


def quiet(text: str) -> Text | None:
    return Text(text, "quiet") if text else None


def who(table: TableView, seat: int) -> str:
    return f"{table.side_of(seat).emoji} {table.names[seat]}"


def named(table: TableView, seats: Iterable[int]) -> str:
    names = list(dict.fromkeys(table.seats[seat].name for seat in seats))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return listed(names)


def once_a_version(make: Callable[[TableView], T]) -> Callable[[TableView], T]:
    """All who watch a game are given the same `TableView`. Call the result only on the event loop."""
    latest: LRUCache[str, tuple[TableView, T]] = LRUCache(_MOST_GAMES)

    @wraps(make)
    def recall(table: TableView) -> T:
        if table.id not in latest or latest[table.id][0] is not table:
            latest[table.id] = table, make(table)
        return latest[table.id][1]

    return recall
