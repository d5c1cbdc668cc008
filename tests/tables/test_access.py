"""Who may do what. The expectations are written out here, apart from the engine's own table."""

import pytest

from cavegame.tables import access, clocks, ending, lobby, lobby_seats, umpire
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Why
from cavegame.tables.formats import FORMAT, read_snapshot
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Person
from scripts.write_rights import TARGET, with_rights
from tests.tables.table import ANN, BOB, CAT, DAN, KITS, MOD, Table

ACTORS = {"m": MOD, "h": ANN, "u": CAT, "p": BOB, "o": DAN}
"""Moderator, host (who has no seat), umpire, player and onlooker."""

MAY = {
    # In the lobby, in play, and afterwards.
    "mhupo//": "join add_seat change_side leave_lobby look",
    "p//": "name_seats move_seat set_trait shared_seats",
    "mhp//": "free_seat freeable",
    "mh//": "send_away",
    "hu//": "set_scenario set_switches shuffle surprise change retitle take_up take_back "
    "arrangement move_toy add_toy remove_toy resize_toy",
    "h//": "start",
    "/hup/": "resume pause",
    "/mhupo/": "cast change_ballot withdraw cheer",
    "mhupo/mhupo/": "call_for_board claim accept_seat decline_seat leave",
    "mh/mh/": "approve turn_down dismiss",
    "/u/": "rule hurry check_ruling",
    "mhu/mhu/": "offer_seat check_offer end check_end",
    "//hup": "rematch",
}
PLAYERS_IN_PLAY = "/p/"
"""Any other command."""


def at_each_stage():
    table = Table("quarrel", BOB, start=False)
    table.do(ANN, lobby_seats.free_seat, 0, lobby_seats.stamp(table.game))
    table.do(Actor(Person(5, "Eve")), lobby_seats.join)
    table.do(CAT, umpire.claim)
    table.do(ANN, umpire.approve, CAT.id)
    for command in (lobby.start, ending.end):
        yield table.game.save()
        table.do(ANN, command)
    yield table.game.save()


def test_every_command_admits_just_these_roles_at_each_stage():
    stages, named = list(at_each_stage()), {name: who for who, names in MAY.items() for name in names.split()}

    def admits(saved, actor, command):
        try:
            access.admit(Game(read_snapshot(saved, FORMAT), KITS, 0), actor, command)
        except Denied:
            return False
        return True

    assert named.keys() <= {command.__name__ for command in access.COMMANDS}
    for command in access.COMMANDS:
        found = "/".join(
            "".join(r for r, actor in ACTORS.items() if admits(s, actor, command)) for s in stages
        )
        assert found == named.get(command.__name__, PLAYERS_IN_PLAY), command.__name__


def test_the_manual_prints_the_table():
    manual = TARGET.read_text("utf-8")
    assert manual == with_rights(manual), "run scripts/write_rights.py"


def test_a_player_starts_only_once_the_host_has_gone_quiet():
    table = Table("quarrel", BOB, start=False)
    assert table.denied(BOB, lobby.start) is Why.MAY_NOT_START
    table.now = 5 * clocks.MINUTE
    assert table.denied(CAT, lobby.start) is Why.MAY_NOT_START
    table.do(BOB, lobby.start)


def test_an_umpire_who_takes_the_chair_in_the_lobby_has_no_say_until_approved():
    table = Table("quarrel", start=False)
    table.do(CAT, umpire.claim)
    assert table.denied(CAT, lobby.set_switches, {"pace": "slow"}) is Why.NO_SAY
    assert table.denied(CAT, ending.end) is Why.NO_AUTHORITY
    table.do(ANN, lobby.start)
    table.do(CAT, umpire.hurry)


def test_a_passer_by_who_claims_the_chair_in_mid_game_can_do_nothing_until_approved():
    table = Table("quarrel", BOB)
    table.do(ANN, clocks.pause)
    assert table.do(CAT, umpire.claim) is False
    assert table.game.table.paused
    assert table.denied(CAT, umpire.rule, "topple:0") is Why.CHAIR_EMPTY
    assert table.denied(BOB, umpire.approve, CAT.id) is Why.NOT_KEEPER
    table.do(ANN, umpire.approve, CAT.id)
    table.do(CAT, umpire.rule, "topple:0")


@pytest.mark.parametrize("approved_first", [False, True])
def test_someone_turned_down_or_dismissed_cannot_ask_again_but_a_moderator_needs_no_leave(approved_first):
    table = Table("quarrel")
    table.do(CAT, umpire.claim)
    if approved_first:
        table.do(ANN, umpire.approve, CAT.id)
    table.do(ANN, umpire.turn_down, CAT.id)
    assert table.denied(CAT, umpire.claim) is Why.BARRED_FROM_CHAIR
    assert table.do(MOD, umpire.claim) is True


def test_an_unanswered_claim_lapses_and_gives_no_place_in_the_rematch():
    table = Table("quarrel", pace="none")
    table.do(CAT, umpire.claim)
    table.now = clocks.next_wake(table.game)
    table.change(clocks.tick)
    assert table.denied(ANN, umpire.approve, CAT.id) is Why.NO_OFFER
    table.do(CAT, umpire.claim)
    table.do(ANN, ending.end)
    assert table.do(ANN, lobby.rematch).umpire is None
