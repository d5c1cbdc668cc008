"""What has happened, in lines."""

from collections.abc import Sequence
from functools import partial

from cavegame.narration.narrator import Line
from cavegame.rules.dice import BLACK, OCHRE, Die
from cavegame.rules.events import DETAIL, PROMISE, TIP, TURN
from cavegame.tables.person_view import PersonView
from cavegame.tables.table_view import TableView
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Screen, leaf
from cavegame_cogs.screens.text import lines, pages, plain, small

ROCKS = {OCHRE: "🔶", BLACK: "🔳"}
_ON_THE_BOARD, _ON_A_PAGE = 1900, 3600


def markdown(line: Line) -> str:
    text, event = plain(line.text), line.event
    if event.kind == TURN:
        return f"**{text}**"
    if event.kind == PROMISE:
        return small(text)
    if event.kind == TIP:
        return f"💡 *{text}*"
    rocks = "".join(ROCKS[roll.face] for roll in event.rolls if roll.die is Die.ROCK)
    return f"{text} {rocks}".rstrip()


def latest(table: TableView) -> str:
    """As much of the present story as the board has room for."""
    told = [markdown(line) for line in table.story if line.event.kind != DETAIL or line.event.rolls]
    *earlier, last = pages(told, _ON_THE_BOARD)
    return f"{small('Much more happened first. Press Story to read it all.')}\n{last}" if earlier else last


def whole(table: TableView, story: Sequence[Line], page: int) -> Screen:
    """Pages count from 1, and any that is not there gives the latest."""
    book = pages([markdown(line) for line in story], _ON_A_PAGE)
    book = [f"### The story of {plain(table.title)}\n{told or 'Nothing yet.'}" for told in book]
    return leaf(book, page if 1 <= page <= len(book) else len(book), partial(Do.STORY.id, table.id))


def news(view: PersonView) -> str:
    """What this person must be told privately: the rules' whispers, and why the board may be silent."""
    hindrance = view.table.hindrance
    return lines([*view.news, f"The game is paused. {hindrance}"] if hindrance else view.news, "📣 ")
