import pytest

from cavegame.games.farmers.players.planner import FarmersPlanner
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, name_of
from cavegame.rules.prompts import Pick, Plan
from cavegame.rules.refusals import Refusal
from tests.games.farmers.rules.meadow import RULES, answer, field, opening, plan

PLANNER = FarmersPlanner()


def squares(plan):
    return [name_of(order.to) for order in plan.orders]


def test_the_ready_plan_keeps_off_the_square_that_a_team_mate_chose():
    start = field("B3, C2", "D3")
    assert squares(PLANNER.plan(RULES.view(start, 0), 0)) == ["C3"]
    assert squares(PLANNER.plan(RULES.view(answer(start, 1, Pick("down"))[0], 0), 0)) != ["C3"]


def test_the_ready_plan_does_not_change_when_an_opponent_chooses():
    start = field("B2 B3 B4", "D2 D3 C5")
    assert PLANNER.plan(RULES.view(answer(start, 1, Pick("up"))[0], 0), 0) == PLANNER.plan(
        RULES.view(start, 0), 0
    )


def test_the_panel_reopens_on_the_move_already_chosen():
    view = RULES.view(answer(field("B3", "D3"), 0, Pick("left"))[0], 0)
    assert squares(PLANNER.plan(view, 0)) == ["A3"]
    assert squares(PLANNER.plan(view, 0, "advice")) == ["C3"]


@pytest.mark.parametrize(("stance", "square"), [("chase", "C3"), ("stay", "B3"), ("dodge", "B2")])
def test_a_stance_rewrites_the_plan(stance, square):
    assert squares(PLANNER.plan(RULES.view(field("B3", "E3"), 0), 0, stance)) == [square]


def test_only_steps_on_the_field_are_offered_or_taken():
    view = RULES.view(field("A1 B2", "E5"), 0)
    assert [verb.option.key for verb in PLANNER.verbs(view, 0, Plan(), (1,))] == ["stay", "right", "down"]
    assert squares(PLANNER.amend(view, 0, plan({1: "A2"}), (1, 2), "up", None)) == ["A2", "B1"]
    with pytest.raises(Refusal, match="off the field"):
        PLANNER.amend(view, 0, Plan(), (1,), "up", None)
    with pytest.raises(Refusal, match="your own"):
        PLANNER.amend(view, 0, Plan(), (3,), "up", None)


def test_each_piece_is_listed_with_its_order():
    bands = PLANNER.bands(RULES.view(field("A1 B2", "E5"), 0), 0, plan({2: "C2"}))
    assert [(band.figures, band.option.hint) for band in bands] == [
        ((1, 2), ""),
        ((1,), "stays on A1"),
        ((2,), "steps right to C2"),
    ]


def test_a_plan_warns_of_a_bump_and_of_a_clash():
    lines = PLANNER.describe(RULES.view(field("B3, C3", "D3"), 0), 0, plan({1: "C3"}))
    assert lines[0] == "Farmer 1 steps right to C3."
    assert "bump on C3" in lines[1]
    assert "can reach C3" in lines[2]
    assert PLANNER.describe(RULES.view(field("A1", "E5"), 0), 0, Plan()) == ["Farmer 1 stays on A1."]


def test_starting_squares_that_team_mates_chose_are_not_offered():
    state, _ = answer(opening((FARMERS, FARMERS, HUNTERS), farmers=2), 1, plan({2: "B3"}))
    view = RULES.view(state, 0)
    offered = {option.key for option in PLANNER.targets(view, 0, Plan(), (1,), "start")}
    assert offered == {f"{column}{row}" for column in "AB" for row in "12345"} - {"B3"}
    with pytest.raises(Refusal, match="not free"):
        PLANNER.amend(view, 0, Plan(), (1,), "start", "B3")


def test_starting_on_your_other_pieces_square_swaps_them():
    view = RULES.view(opening(farmers=2), 0)
    assert squares(PLANNER.amend(view, 0, plan({1: "A1", 2: "B5"}), (1,), "start", "B5")) == ["B5", "A1"]


def test_several_pieces_gather_round_one_starting_square():
    view = RULES.view(opening(farmers=3), 0)
    assert squares(PLANNER.amend(view, 0, PLANNER.plan(view, 0), (1, 2, 3), "start", "A1")) == [
        "A1",
        "A2",
        "B1",
    ]
