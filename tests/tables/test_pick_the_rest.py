from cavegame.rules.events import TURN
from cavegame.rules.prompts import Form
from cavegame.tables import play
from cavegame.tables.denials import Why
from cavegame.tables.snapshot import Stage
from tests.tables.table import ANN, BOB, Table


def until_a_hand(table):
    while table.game.awaited()[0].form is not Form.HAND:
        table.move(ANN)
    return table.game.awaited()[0]


def test_the_rest_of_a_turn_is_picked_and_a_later_turn_asks_again():
    table = Table("quarrel")
    prompt, before = until_a_hand(table), len(table.log)
    table.do(ANN, play.pick_the_rest, prompt.id)
    made = table.log[before:]
    assert (prompt.id, prompt.default) in [(entry.prompt, entry.action) for entry in made]
    assert all(entry.unasked for entry in made)
    assert table.hands == {}
    while not any(event.kind == TURN for entry in table.log[before:] for event in entry.events):
        assert table.game.awaited()[0].form is Form.CHOICE
        table.move(ANN)
    assert until_a_hand(table).seat == 0


def test_the_other_person_still_picks_and_only_their_hands_are_theirs():
    table = Table("rps", BOB)
    hers, his = table.game.prompts
    assert table.denied(ANN, play.pick_the_rest, his.id) is Why.NOT_YOUR_CHOICE
    table.do(ANN, play.pick_the_rest, hers.id)
    while table.game.table.stage is not Stage.OVER:
        assert table.game.awaited_people() == [BOB.id]
        table.move(BOB, hand="rock")
    assert list(table.hands) == [BOB.id]
    assert [entry.unasked for entry in table.log if entry.seat == 0] == [True] * len(table.game.board.throws)


def test_a_plan_cannot_be_left_to_chance():
    table = Table("first-hunt")
    assert table.denied(ANN, play.pick_the_rest, table.game.awaited()[0].id) is Why.PASSED
