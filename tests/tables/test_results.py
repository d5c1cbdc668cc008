"""A deed, and a result, belongs to whoever earned it."""

from dataclasses import replace
from functools import partial

import msgspec
import pytest

from cavegame.records.record import names_at
from cavegame.tables import clocks, ending, history, lobby, offers, seats, words
from cavegame.tables.denials import Why
from cavegame.tables.snapshot import Person
from tests.tables.table import ANN, BOB, CAT, DAN, MOD, Table


@pytest.fixture
def table():
    """Ann and Bob have each moved."""
    table = Table("quick-battle", BOB)
    table.move(ANN, BOB)
    table.move(ANN, BOB)
    return table


def test_someone_who_never_moves_has_no_result():
    table = Table("quick-battle", BOB)
    while not table.game.table.ending:
        if table.game.awaited_people() == [ANN.id]:
            table.move(ANN)
        else:
            table.now += 5 * clocks.MINUTE
            table.change(clocks.tick)
    assert table.result(ANN) in ("won", "lost", "drew")
    assert table.result(BOB) is None


def test_leaving_a_game_against_people_is_a_loss_after_a_warning(table):
    assert table.denied(BOB, seats.leave) is Why.WOULD_LOSE
    table.do(BOB, seats.leave, warned=True)
    table.finish(ANN)
    assert table.result(BOB) == "lost"


def test_leaving_before_a_first_move_or_against_the_computer_costs_nothing():
    table = Table("quick-battle", BOB)
    table.do(BOB, seats.leave)
    table.move(ANN)
    table.do(ANN, ending.end)
    assert {table.result(ANN), table.result(BOB)} <= {None, "outside"}


def test_a_host_who_ends_a_game_against_people_loses_it(table):
    assert table.denied(ANN, ending.end) is Why.WOULD_LOSE
    table.do(ANN, ending.end, warned=True)
    assert (table.result(ANN), table.result(BOB)) == ("lost", "won")


def test_handing_your_own_seat_to_a_friend_is_quitting_too(table):
    assert table.denied(ANN, offers.offer_seat, 0, CAT.person) is Why.WOULD_LOSE
    table.do(ANN, offers.offer_seat, 0, CAT.person, warned=True)
    assert table.result(ANN) is None
    table.do(CAT, offers.accept_seat)
    assert table.result(ANN) == "lost"


def test_a_host_cannot_be_rid_of_an_opponent_who_is_playing(table):
    assert table.denied(ANN, offers.offer_seat, 1, CAT.person) is Why.RIVAL_IS_PLAYING


def test_ending_by_agreement_or_by_a_moderator_is_no_result(table):
    table.do(ANN, ending.agree_to_stop)
    table.do(BOB, ending.refuse_to_stop)
    table.do(BOB, ending.agree_to_stop)
    assert table.game.table.ending is None
    table.do(ANN, ending.agree_to_stop)
    assert "agreed" in words.ending(table.game)
    assert (table.result(ANN), table.result(BOB)) == (None, None)
    other = Table("quick-battle", BOB)
    other.move(ANN, BOB)
    other.do(MOD, ending.end)
    assert (other.result(ANN), other.result(BOB)) == (None, None)


def test_a_seat_changes_hands_only_when_the_newcomer_accepts(table):
    table.do(MOD, offers.offer_seat, 1, CAT.person)
    assert table.game.names() == ["Ann", "Bob"]
    assert table.denied(DAN, offers.accept_seat) is Why.NO_OFFER
    table.do(CAT, offers.decline_seat)
    assert table.denied(CAT, offers.accept_seat) is Why.NO_OFFER


@pytest.fixture
def handed_over():
    """Bob shows rock in six tied hands and leaves. Cat takes his seat, and loses with scissors."""
    table = Table("rps", BOB)
    for _ in range(12):
        table.move(ANN, BOB, hand="rock")
    table.do(BOB, seats.leave, warned=True)
    table.do(ANN, offers.offer_seat, 1, CAT.person)
    table.do(CAT, offers.accept_seat)
    table.finish(ANN, CAT)
    return table


def test_hands_belong_to_whoever_showed_them_and_the_record_shows_the_change(handed_over):
    game, log = handed_over.game, handed_over.log
    picks = {who.split()[1]: keys for who, keys in history._picks(game, log).items()}
    assert picks["Bob"] == ["rock"] * 6
    assert len(picks["Cat"]) == len(picks["Ann"]) - 6 - 1, "the computer showed one hand in between"
    record = history.record_of(game, log)
    assert [holder.name for holder in record.earlier_holders] == ["Bob", "Computer"]
    assert (names_at(record, 1), names_at(record, len(record.story))) == (["Ann", "Bob"], ["Ann", "Cat"])
    assert "🚶 Bob of Ash has left. The computer takes the seat." in handed_over.story
    assert "🪑 Cat takes a seat with Ash." in handed_over.story


@pytest.mark.parametrize("actor", [ANN, BOB, CAT], ids=lambda actor: actor.person.name)
def test_forgetting_someone_leaves_a_former_player_and_everyone_elses_result(handed_over, actor):
    others = {other: handed_over.result(other) for other in (ANN, BOB, CAT) if other != actor}
    handed_over.change(partial(seats.forget, person=actor.id))
    record = msgspec.json.encode(history.record_of(handed_over.game, handed_over.log))
    kept = handed_over.game.save() + msgspec.json.encode(handed_over.log) + record
    assert actor.person.name.encode() not in kept
    assert str(actor.id).encode() not in kept
    assert seats.FORMER.encode() in record
    assert {other: handed_over.result(other) for other in others} == others


def test_a_new_nickname_shows_from_the_next_press_and_in_the_rematch(table):
    robert = replace(BOB, person=Person(BOB.id, "Robert"))
    table.finish(ANN, robert)
    assert table.game.names() == ["Ann", "Robert"]
    assert table.do(ANN, lobby.rematch).seats[1].person.name == "Robert"
