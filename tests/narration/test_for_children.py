"""What the narrators of Farmers and Steven's Rules both owe a child."""

import re

import pytest

from cavegame.narration.recap import MOST_LINES
from cavegame.narration.stock import stock
from cavegame.tables.actor import Actor
from cavegame.tables.snapshot import Person, Stage
from cavegame.tables.table_view import table_view
from cavegame_cogs.screens.board import board_screen
from tests.narration.reading import Reading
from tests.tables.table import ANN, Table


@pytest.mark.parametrize("scenario", ["festival", "romans-and-britons"])
@pytest.mark.parametrize("seed", "abc")
def test_a_page_is_a_headline_and_a_few_lines_and_no_joke_comes_twice(scenario, seed):
    game = Reading(scenario, seed)
    assert all(recap.headline and len(recap.lines) <= MOST_LINES for _, _, recap in game.pages)
    assert set(game.jokes().values()) == {1}
    assert len(game.saga) in (3, 4)


@pytest.mark.parametrize("game", ["farmers", "steven"])
def test_sentences_are_short_and_name_the_doer_first(game):
    for line in (line for lines in stock(game).values() for line in lines):
        assert max(len(sentence.split()) for sentence in re.split(r"[.!?] ", line)) <= 10
        assert not re.search("{victim}.*{doer}", line)


def test_a_live_board_keeps_within_14_lines_with_twenty_players():
    others = [Actor(Person(920_000 + at, f"A player with a long name {at}")) for at in range(19)]
    table, pages = Table("festival", *others), set()
    while table.game.table.stage is not Stage.OVER and table.game.round < 5:
        if table.game.round not in pages:
            pages.add(table.game.round)
            text = [part for part in board_screen(table_view(table.game, ())).parts if isinstance(part, str)]
            assert len("\n".join(text).splitlines()) <= 14
        table.move(ANN, *others)
    assert len(pages) > 2
