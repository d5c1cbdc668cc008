"""What has happened, in lines."""

from collections.abc import Iterable, Sequence
from functools import partial

from cavegame.rules.dice import BLACK, OCHRE, Die
from cavegame.rules.events import DETAIL, TIP, TURN, Event
from cavegame.tables.game import PROMISE, Game
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Screen, leaf
from cavegame_cogs.screens.text import lines, pages, plain, small

ROCKS = {OCHRE: "🔶", BLACK: "🔳"}
ENDED = Screen.of("The toys are back in the box.")
_ON_THE_BOARD, _ON_A_PAGE = 1900, 3600


def public(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.audience is None]


def line(event: Event) -> str:
    text = plain(event.text)
    if event.kind == TURN:
        return f"**{text}**"
    if event.kind == PROMISE:
        return small(text)
    if event.kind == TIP:
        return f"💡 *{text}*"
    rocks = "".join(ROCKS[roll.face] for roll in event.rolls if roll.die is Die.ROCK)
    return f"{text} {rocks}".rstrip()


def latest(game: Game) -> str:
    """As much of the present story as the board has room for."""
    told = [line(event) for event in public(game.table.story) if event.kind != DETAIL or event.rolls]
    *earlier, last = pages(told, _ON_THE_BOARD)
    return f"{small('Much more happened first. Press Story to read it all.')}\n{last}" if earlier else last


def whole(game: Game, events: Sequence[Event], page: int) -> Screen:
    """Pages count from 1, and any that is not there gives the latest."""
    book = pages([line(event) for event in public(events)], _ON_A_PAGE)
    book = [f"### The story of {plain(game.scenario.title)}\n{told or 'Nothing yet.'}" for told in book]
    return leaf(book, page if 1 <= page <= len(book) else len(book), partial(Do.STORY.id, game.table.id))


def news(game: Game, person: int) -> str:
    """What this person must be told privately: the rules' whispers, and why the board may be silent."""
    seats = set(game.seats_of(person))
    told = [event.text for event in game.table.story if seats.intersection(event.audience or ())]
    if game.table.hindrance:
        told.append(f"The game is paused. {game.table.hindrance}")
    return lines(told, "📣 ")
