"""A plan's likely gain and the likely answer, in positions simple enough to work out by hand."""

import pytest

from cavegame.games.steven.narration.outlook import Outlook, in_brief, in_full
from cavegame.games.steven.players.forecaster import outlook
from cavegame.rules.prompts import Plan
from tests.games.steven.rules.toybox import battle, go, shoot


def told(state, *orders):
    return outlook(state.table, 0, Plan(orders), state.table)


def test_a_shot_each_way_hits_one_time_in_six():
    likely = told(battle("10,10", "25,10"), shoot(0, 1))
    assert (likely.felled, likely.cost, likely.answer) == pytest.approx((1 / 6, 0, 1 / 6))


def test_a_fight_can_go_either_way():
    likely = told(battle("10,10", "16,10"), go(0, 13, 10))
    assert (likely.felled, likely.cost) == pytest.approx((15 / 36, 15 / 36))


def test_the_last_turn_has_no_answer():
    assert in_full(told(battle("10,10", "25,10", round=12, first=1))).endswith("This is the last turn.")
    assert told(battle("10,10", "25,10", round=12)).answer > 0


def test_the_words_are_short_sentences():
    likely = Outlook(felled=1.8, cost=0.4, answer=1.2)
    assert in_full(likely) == (
        "You will probably knock 2 men over. You might lose 1 man in a fight. "
        "On their turn, you will probably lose 1 man."
    )
    assert in_brief(likely) == "They lose about 2. You lose about 2."
