from cavegame.games.registry import KITS
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.tables import ending, lobby, lobby_seats, play, results, umpire, volunteers
from cavegame.tables.denials import Why
from cavegame.tables.snapshot import Stage
from tests.tables.table import ANN, BOB, CAT, MOD, Table


def sides(table):
    return [table.game.sides[seat.side].name for seat in table.game.table.seats]


def with_bob_as_beasts(scenario, *others):
    table = Table(scenario, BOB, *others, start=False, pace="none")
    table.do(BOB, lobby_seats.change_side, len(table.game.sides) - 1)
    return table


def topple(table, clan):
    for figure in table.game.board.field.members(clan):
        if table.game.table.stage is Stage.PLAYING and f"topple:{figure.id}" in table.game.rules.rulings(
            table.game.state
        ):
            table.do(MOD, umpire.rule, f"topple:{figure.id}")


def play_until_bob_has_chosen(table, *others):
    while not (asked := [prompt for prompt in table.game.prompts_of(BOB.id) if prompt.form is Form.CHOICE]):
        table.move(*others, BOB)
    table.do(BOB, play.pick, asked[0].id, asked[0].options[-1])


def test_neither_join_nor_the_computer_takes_the_beasts():
    assert sides(Table("first-hunt", BOB, CAT)) == ["Red"] * 3


def test_the_computer_hunts_someone_who_plays_the_beasts_alone():
    table = Table("first-hunt", start=False)
    table.do(ANN, lobby_seats.change_side, 1)
    table.do(ANN, lobby.start)
    assert (sides(table), table.game.awaited_people()) == (["Beasts", "Red"], [ANN.id])
    table.move(ANN)
    assert table.game.table.page == 1


def test_the_beasts_keep_their_player_and_gain_no_other_as_the_lobby_changes():
    table = with_bob_as_beasts("water-hole", CAT)
    table.do(CAT, lobby_seats.change_side, 1)
    table.do(ANN, lobby.set_switches, {"clans": "3"})
    assert sides(table) == ["Red", "Beasts", "Ash"]
    table.do(ANN, lobby_seats.shuffle)
    table.do(ANN, lobby.set_scenario, catalogue.built_in(KITS, "one-million-bc"))
    assert sides(table) == ["Red", "Beasts", "Red"]


def test_the_beasts_player_wins_a_hunt_that_the_hunters_lose():
    table = with_bob_as_beasts("first-hunt")
    table.do(ANN, lobby.start)
    table.do(MOD, umpire.claim)
    play_until_bob_has_chosen(table, ANN)
    topple(table, 0)
    table.finish(ANN, BOB)
    assert (table.result(ANN), table.result(BOB)) == ("lost", "won")


def test_in_a_war_the_beasts_player_has_no_result_and_is_nobodys_opponent():
    table = with_bob_as_beasts("water-hole")
    table.do(ANN, lobby.start)
    play_until_bob_has_chosen(table, ANN)
    assert not results.quitting_loses(table.game, BOB.id)
    assert not table.do(ANN, ending.check_end)
    table.finish(ANN, BOB)
    assert (table.result(ANN) is None, table.result(BOB)) == (False, None)


def test_someone_whose_clan_has_fled_may_play_the_beasts_and_keeps_the_loss():
    table = Table("water-hole", BOB, CAT, pace="none", clans="3")
    table.do(MOD, umpire.claim)
    assert table.denied(BOB, volunteers.volunteer) is Why.NOT_INVITED
    while not table.game.board.field.clans[1].broken:
        topple(table, 1)
        table.move(ANN, BOB, CAT)
    assert volunteers.invited(table.game) == (1,)
    assert BOB.id not in table.game.awaited_people()
    table.do(BOB, volunteers.volunteer)
    play_until_bob_has_chosen(table, ANN, CAT)
    table.finish(ANN, BOB, CAT)
    assert table.result(BOB) == "lost"
