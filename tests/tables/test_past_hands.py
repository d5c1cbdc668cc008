"""What is kept of people's hands, and what the hard computer makes of it."""

from itertools import cycle
from random import Random

import pytest

from cavegame.games.registry import KITS
from cavegame.players.reading import Shown
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.store.hands import Hands
from cavegame.tables import clocks, lobby, lobby_seats, play
from cavegame.tables.past_hands import decoded
from cavegame.tables.snapshot import Stage
from tests.tables.table import ANN, BOB, Table

HANDS = ["rock", "paper", "scissors"]


def hards_share(habit, bouts, hands, *, afresh=False):
    """Of the decided throws, from its first bout against someone new."""
    winners = []
    for _ in range(bouts):
        table = Table("rps", hands=hands, level="hard")
        shown = cycle(habit) if afresh else habit
        while table.game.table.stage is not Stage.OVER:
            table.move(ANN, hand=next(shown))
        winners += [event.hands[0] for entry in table.log for event in entry.events if event.hands]
    return sum(winners) / len(winners)


@pytest.mark.parametrize("afresh", [False, True], ids=["on and on", "afresh in each bout"])
@pytest.mark.parametrize(
    "habit", [["rock"], ["scissors"], HANDS, HANDS[::-1], ["paper", "rock"]], ids="-".join
)
def test_hard_takes_four_throws_in_five_from_someone_who_repeats_or_cycles(habit, afresh):
    assert hards_share(habit if afresh else cycle(habit), 20, {}, afresh=afresh) >= 0.8


def test_hard_takes_half_from_random_play():
    rng = Random(1)
    assert hards_share(iter(lambda: rng.choice(HANDS), None), 200, {}) == pytest.approx(0.5, abs=0.05)


def test_hard_notices_a_change_of_habit():
    hands = {}
    hards_share(cycle(["rock"]), 20, hands)
    assert hards_share(cycle(HANDS), 20, hands) >= 0.7


def test_hard_has_fixed_its_hand_before_the_person_is_asked():
    table = Table("rps", hands={ANN.id: "00" * 9}, level="hard")
    hers, its = table.game.prompts
    assert (hers.waiting, its.answer.key) == (True, "paper")
    table.move(ANN, hand="scissors")
    assert table.game.board.throws[0].hands == ("scissors", "paper")


def test_hard_reads_a_person_in_a_war():
    table = Table("quarrel", hands={ANN.id: "2-" * 60}, level="hard", paper_ball="off")
    while not (its := [p for p in table.game.prompts if p.form is Form.HAND and p.seat == 1]):
        table.move(ANN)
    assert {prompt.answer.key for prompt in its} == {"rock"}


def test_a_hand_is_kept_once_it_is_shown_and_only_if_the_person_picked_it():
    table = Table("rps", BOB)
    table.move(ANN, hand="paper")
    assert table.hands == {}
    table.move(BOB, hand="paper")
    table.move(ANN, hand="scissors")
    table.now += clocks.ALLOWANCES[table.game.table.pace].pick
    table.change(clocks.tick)
    assert decoded(table.hands[ANN.id]) == [Shown(1, None), Shown(2, 1)]
    assert decoded(table.hands[BOB.id]) == [Shown(1, None)]


def test_someone_else_on_the_same_phone_is_not_taken_for_its_owner():
    table = Table("rps", start=False)
    table.do(ANN, lobby_seats.add_seat, 1)
    table.do(ANN, lobby.start)
    table.move(ANN, hand="rock")
    table.move(ANN, hand="paper")
    assert decoded(table.hands[ANN.id]) == [Shown(0, None)]


async def test_hands_outlast_their_game_until_the_person_is_forgotten(room):
    service, rps, opening = room.service, catalogue.built_in(KITS, "rps"), []
    for level in ("easy", "computer", *["hard"] * 5):
        room.id = await service.openings.open_bout(room.ann, None, rps, None, level)
        await service.subscriptions.finished(room.id)
        while room.table.awaited:
            await room.do(room.ann, play.pick, room.table.awaited[0].prompt, "paper")
        opening.append(room.table.board.throws[0].hands[1])
    assert opening[2:].count("scissors") >= 4
    kept = Hands(service._database)
    assert {shown.hand for shown in decoded((await kept.of([room.ann.id]))[room.ann.id])} == {1}
    await service.forget(room.ann.id)
    assert await kept.of([room.ann.id]) == {}
