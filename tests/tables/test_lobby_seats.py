import pytest

from cavegame.scenarios import catalogue
from cavegame.tables import ending, lobby, lobby_seats, offers, seats, umpire
from cavegame.tables.denials import Why
from cavegame.tables.game import Game
from tests.tables.table import ANN, BOB, CAT, DAN, KITS, Table


@pytest.fixture
def table():
    """Ann's phone has three named seats."""
    table = Table("festival", start=False)
    table.do(ANN, lobby_seats.add_seat, 0)
    table.do(ANN, lobby_seats.add_seat, 1)
    table.do(ANN, lobby_seats.name_seats, "🌾 Ann\n🌾 Mia\n🏹 Leo")
    return table


def seating(table):
    return [(name, seat.side) for name, seat in zip(table.game.names(), table.game.table.seats, strict=True)]


def test_playing_for_another_side_keeps_the_other_seats_and_their_names(table):
    table.do(ANN, lobby_seats.change_side, 1)
    assert seating(table) == [("Ann", 1), ("Mia", 0), ("Leo", 1)]


@pytest.mark.parametrize("command", [umpire.claim, seats.leave, seats.leave_lobby])
def test_giving_up_several_seats_takes_a_warning(table, command):
    assert table.denied(ANN, command) is Why.WOULD_DROP_SEATS


def test_one_seat_is_moved_or_freed_by_itself_and_a_second_tap_frees_no_other(table):
    table.do(ANN, lobby_seats.move_seat, 1, lobby_seats.stamp(table.game), 1)
    assert seating(table) == [("Ann", 0), ("Mia", 1), ("Leo", 1)]
    seen = lobby_seats.stamp(table.game)
    table.do(ANN, lobby_seats.free_seat, 1, seen)
    assert table.denied(ANN, lobby_seats.free_seat, 1, seen) is Why.SEATS_CHANGED
    assert seating(table) == [("Ann", 0), ("Leo", 1)]


def test_the_host_frees_a_passer_bys_seats_and_he_cannot_take_them_again(table):
    for _ in range(8):
        table.do(BOB, lobby_seats.add_seat, 1)
    assert table.denied(BOB, lobby_seats.free_seat, 0, lobby_seats.stamp(table.game)) is Why.NOT_YOUR_SEAT
    table.do(ANN, lobby_seats.free_seat, 3, lobby_seats.stamp(table.game))
    table.do(ANN, seats.send_away, BOB.id)
    assert table.game.names() == ["Ann", "Mia", "Leo"]
    assert table.denied(BOB, lobby_seats.join) is Why.BARRED
    assert table.denied(BOB, umpire.claim) is Why.BARRED_FROM_CHAIR


def test_a_seat_can_be_offered_in_the_lobby(table):
    table.do(ANN, offers.offer_seat, 2, CAT.person)
    table.do(CAT, offers.accept_seat)
    assert seating(table)[2] == ("Cat", 1)


def test_seats_that_are_called_alike_are_told_apart(table):
    table.do(ANN, lobby_seats.name_seats, "Sam\nsam\nComputer")
    assert table.game.names() == ["Sam", "sam (2)", "Computer (2)"]


def test_another_scenario_spreads_players_over_its_clans_and_keeps_the_house_rules():
    table = Table("quarrel", BOB, CAT, start=False, hit_chance="70")
    table.do(ANN, lobby.set_scenario, catalogue.built_in(KITS, "water-hole"))
    assert seating(table) == [("Ann", 0), ("Bob", 1), ("Cat", 2)]
    assert table.game.settings["hit_chance"] == "70"


def test_a_rematch_can_be_shuffled_into_other_teams_of_even_size():
    table = Table("clan-war", BOB, CAT, DAN)
    table.do(ANN, ending.end)
    table.game = Game(table.do(BOB, lobby.rematch), KITS, 0)
    for _ in range(5):
        before = seating(table)
        table.do(BOB, lobby_seats.shuffle)
        assert seating(table) != before
        assert table.game.names() == ["Ann", "Bob", "Cat", "Dan"]
        assert sorted(side for _, side in seating(table)) == [0, 0, 1, 1]
