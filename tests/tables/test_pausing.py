import pytest

from cavegame.tables import clocks, drafts, offers, private_screens, seats, umpire
from cavegame.tables.denials import Why
from tests.tables.table import ANN, CAT, MOD, Table


@pytest.fixture
def table():
    table = Table("first-hunt")
    table.do(MOD, umpire.claim)
    table.do(ANN, clocks.pause)
    return table


def test_looking_drafting_ruling_and_seating_leave_a_pause_alone(table):
    table.do(ANN, private_screens.sit_down)
    table.do(ANN, drafts.take_stance, table.game.awaited()[0].id, "hold")
    table.do(MOD, umpire.rule, "talk:free")
    table.do(MOD, offers.offer_seat, 0, CAT.person)
    table.do(CAT, offers.accept_seat)
    assert table.denied(MOD, umpire.hurry) is Why.PAUSED
    assert table.game.table.paused
    assert table.game.table.clocks == {}


@pytest.mark.parametrize("how", [lambda table: table.do(ANN, seats.resume), lambda table: table.move(ANN)])
def test_carrying_on_or_a_move_ends_a_pause_and_the_story_says_so(table, how):
    how(table)
    assert not table.game.table.paused
    assert table.game.table.clocks
    assert "▶️ The pause is over, and play goes on." in table.story
