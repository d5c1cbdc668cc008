import pytest

from cavegame.games.steven.rules.facts import (
    BattleBegan,
    BattleEnded,
    Ending,
    RolledForFirst,
    TurnBegan,
)
from cavegame.games.steven.rules.refusals import BadAction, Fault
from cavegame.rules.prompts import Pick, Plan
from cavegame.rules.ruleset import Outcome, Seating
from tests.games.steven.rules.toybox import RULES, battle, document, go, play, refused, shoot

FOUR = "10,5 10,10 10,15 10,20", "25,5 25,10 25,15 25,20"


def test_the_higher_die_goes_first_and_a_draw_is_rolled_again(script):
    script(3, 3, 2, 5)
    settings = {"easy_shots": "off", "last_man": "on"}
    state, events = RULES.setup(RULES.read_scenario(document(), {}), settings, [Seating(0), Seating(1)], "s")
    assert [prompt.seat for prompt in RULES.prompts(state)] == [1]
    assert [event.fact for event in events] == [
        BattleBegan(),
        RolledForFirst((3, 3), None),
        RolledForFirst((2, 5), 1),
        TurnBegan(1, 1),
    ]
    assert (state.table.house_rules.easy_shots, state.table.house_rules.last_man) == (False, True)


def test_sides_move_one_after_the_other():
    state, turns = battle("10,10", "44,30"), []
    for _ in range(4):
        turns.append((RULES.round(state), RULES.prompts(state)[0].seat))
        state, _ = play(state)
    assert turns == [(1, 0), (1, 1), (2, 0), (2, 1)]


def test_a_side_moves_then_shoots_then_fights(script):
    script(1, 4, 4)
    _, events = play(battle("10,10 10,20", "18,10 25,20"), shoot(1, 3), go(0, 15, 10))
    assert [event.kind for event in events] == ["move", "shoot", "fight", "turn"]


def test_only_an_open_prompt_is_answered_by_its_own_seat_with_a_plan():
    state = battle("10,10", "44,30")
    assert refused(RULES.apply, state, 0, 2, Plan()) == BadAction(Fault.PROMPT_CLOSED)
    assert refused(RULES.apply, state, 1, 1, Plan()) == BadAction(Fault.OTHER_SEAT)
    assert refused(RULES.apply, state, 0, 1, Pick("0")) == BadAction(Fault.NOT_A_PLAN)


def test_friends_share_an_army_and_nothing_moves_until_all_have_planned():
    start = battle(*FOUR, sides=(0, 0, 1))
    first, second = RULES.prompts(start)
    assert (first.figures, second.figures) == ((0, 2), (1, 3))
    state, events = play(start, go(0, 12, 5))
    assert (state.table, events) == (start.table, [])
    assert refused(RULES.apply, state, 0, first.id, Plan()) == BadAction(Fault.ALREADY_PLANNED)
    assert play(state)[0].table.men[0].at == (12, 5)


@pytest.mark.parametrize(
    ("dice", "last_man", "over"), [((6, 1), False, 0), ((6, 6), False, 1), ((6, 6), True, 0)]
)
def test_a_side_loses_at_half_strength_unless_it_fights_to_the_last_man(script, dice, last_man, over):
    script(*dice)
    outcome = RULES.outcome(play(battle(*FOUR, last_man=last_man), shoot(0), shoot(1))[0])
    assert outcome == (Outcome(0, BattleEnded(Ending.HALF_DOWN, 0, (4, 2))) if over else None)


def test_the_last_man_falls(script):
    script(6, 6, 6, 6)
    state, _ = play(battle(*FOUR, last_man=True), *map(shoot, range(4)))
    assert RULES.outcome(state).why == BattleEnded(Ending.ALL_DOWN, 0, (4, 0))


def test_when_both_sides_break_at_once_the_heads_are_counted(script):
    script(6, 1, 1, 6)
    outcome = RULES.outcome(play(battle("10,10 10,20", "13,10 13,20"))[0])
    assert (outcome.winner, outcome.why) == (None, BattleEnded(Ending.BOTH_BEATEN, None, (1, 1)))


@pytest.mark.parametrize(
    ("britons", "winner"), [("44,30", 0), ("44,30 44,20", None), ("44,30 44,20 44,9", 1)]
)
def test_after_twelve_whole_rounds_the_most_survivors_win(britons, winner):
    state, _ = play(battle("4,4 4,10", britons, round=12))
    assert RULES.outcome(state) is None
    outcome = RULES.outcome(play(state)[0])
    assert (outcome.winner, outcome.why.how) == (winner, Ending.OUT_OF_ROUNDS)


@pytest.mark.parametrize(("round", "over"), [(35, False), (36, True)])
def test_a_fight_to_the_last_man_has_three_times_the_rounds(round, over):
    state, _ = play(battle("4,4", "44,30", round=round, first=1, last_man=True))
    assert (RULES.outcome(state) is not None) == over
