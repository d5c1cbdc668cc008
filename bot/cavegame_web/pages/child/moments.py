"""The story as it plays out for a child, with a sentence before the dice and another after them."""

from collections.abc import Iterator

from cavegame.games.steven.narration import child as words
from cavegame.games.steven.touch.touch import StevensTouch
from cavegame.tables.table_view import TableView
from cavegame.touch.beats import Dice, Walk
from cavegame_web.page import Moment


def moments(table: TableView) -> Iterator[Moment]:
    for at, line in enumerate(table.story):
        key, fact = f"{table.page}.{at}", line.event.fact
        beats = StevensTouch().beats(table.board, line.event)
        first = tuple(beat for beat in beats if isinstance(beat, Walk | Dice))
        if first:
            yield Moment(key, words.before(table.board, fact), first)
        if result := words.after(table.board, fact):
            yield Moment(f"{key}.after", result, beats[len(first) :])
