"""The paper ball at a table: when it is on, and that its picks are kept as hands are."""

import pytest

from cavegame.rules.prompts import Form
from cavegame.tables import clocks, lobby, lobby_seats, play, private_screens
from cavegame.tables.person_view import HandoverView, person_view
from cavegame.tables.table_view import table_view
from cavegame_cogs.screens.board import board_screen
from cavegame_cogs.screens.picker import picker_screen, spent_picker_screen
from tests.tables.table import ANN, BOB, Table


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ([], "on"),
        ([{"pace": "slow"}], "off"),
        ([{"cover": "off"}, {"pace": "none"}], "off"),
        ([{"pace": "slow"}, {"pace": "live"}], "on"),
        ([{"pace": "slow", "paper_ball": "on"}], "on"),
        ([{"paper_ball": "on"}, {"pace": "slow"}], "on"),
        ([{"pace": "slow"}, {"paper_ball": "off"}, {"pace": "live"}], "off"),
    ],
)
def test_the_default_war_has_it_at_live_pace_unless_the_host_has_chosen(changes, expected):
    table = Table("quarrel", start=False)
    for chosen in changes:
        table.do(ANN, lobby.set_switches, chosen)
    assert lobby.settings(table.game)["paper_ball"] == expected
    table.do(ANN, lobby.start)
    assert table.game.board.field.house_rules.paper_ball == (expected == "on")


def until_the_ball(table, *actors):
    while table.game.awaited()[0].form is not Form.GUESS:
        table.move(*actors)
    return table.game.awaited()


def picker(table, actor):
    return person_view(table.game, table_view(table.game, ()), actor.id).picker


def test_it_has_its_own_words_and_a_deadline_picks_for_the_late():
    table = Table("quarrel", BOB)
    until_the_ball(table, ANN, BOB)
    public = table_view(table.game, ())
    shown = repr(picker_screen(public, picker(table, ANN), None))
    assert "Ann, the paper ball!" in shown
    assert "Aim and dodge are secret" in shown
    assert "ONWARD" not in shown
    assert "Aim or dodge" in repr(board_screen(public))
    table.move(ANN)
    table.now += clocks.ALLOWANCES[table.game.table.pace].pick
    table.change(clocks.tick)
    assert any("An aim or a dodge was picked at random." in line for line in table.story)
    assert " aims " in repr(spent_picker_screen(table_view(table.game, ()), 1))


def test_a_shared_phone_is_passed_between_the_aim_and_the_dodge():
    table = Table("quarrel", start=False)
    table.do(ANN, lobby_seats.add_seat, 1)
    table.do(ANN, lobby.start)
    aim, dodge = until_the_ball(table, ANN)
    table.do(ANN, private_screens.sit_down)
    assert picker(table, ANN) == HandoverView(aim.id, aim.seat, {})
    table.do(ANN, private_screens.take_phone, aim.id)
    table.do(ANN, play.pick, aim.id, "high")
    assert picker(table, ANN) == HandoverView(dodge.id, dodge.seat, {})
    table.do(ANN, private_screens.take_phone, dodge.id)
    assert [(each.prompt, each.answer) for each in picker(table, ANN).asked] == [(dodge.id, None)]
