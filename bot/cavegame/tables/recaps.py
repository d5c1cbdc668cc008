"""The present page of the story in a few lines, and what the narrator remembers of earlier pages."""

from collections import Counter
from collections.abc import Sequence

from cavegame.narration.recap import Moment, Page, Recap, plain_recap
from cavegame.rules.dice import fingerprint
from cavegame.rules.events import PROMISE, RULING, Event
from cavegame.rules.facts import Worded
from cavegame.tables import words
from cavegame.tables.facts import TableFact
from cavegame.tables.game import Game

_LONGEST_PAGE = 500


def recap(game: Game) -> Recap:
    return _read(game, page_of(game, game.table.story))


def is_notice(event: Event) -> bool:
    """Whether it happened at the table or by the umpire's word. The board tells those beside the recap."""
    return event.kind in ("table", RULING) or (isinstance(event.fact, TableFact) and event.kind != PROMISE)


def page_of(game: Game, latest: Sequence[Event]) -> Page:
    """The game's latest events for its narrator, with a copy of its memory."""
    table = game.table
    moments = [moment for moment in words.moments(game, latest) if _of_the_rules(moment)]
    return Page(moments, fingerprint(table.seed), Counter(table.memory), dict(table.jokes))


def turn_page(game: Game) -> None:
    _forget(game, len(game.table.story))
    game.table.page += 1


def keep_up(game: Game) -> None:
    """Note the jokes that this commit will show, so that none of them comes again."""
    if not game.entries:
        return
    if len(game.table.story) > _LONGEST_PAGE:
        _forget(game, len(game.table.story) - _LONGEST_PAGE)
    page = page_of(game, game.table.story)
    _read(game, page)
    game.table.jokes = page.jokes


def _of_the_rules(moment: Moment) -> bool:
    event = moment.event
    return event.kind not in ("table", PROMISE) and not isinstance(event.fact, TableFact)


def _read(game: Game, page: Page) -> Recap:
    if game.board is None or any(isinstance(moment.event.fact, Worded) for moment in page.moments):
        return plain_recap(page)
    return game.kit.narrator.recap(game.board, page)


def _forget(game: Game, count: int) -> None:
    """Drop the page's oldest events, leaving only what the narrator remembers of them."""
    table, page = game.table, page_of(game, game.table.story)
    table.story = table.story[count:]
    page.moments = [moment for moment in page.moments if moment.at < table.events - len(table.story)]
    _read(game, page)
    table.memory = {key: count for key, count in page.memory.items() if count}
