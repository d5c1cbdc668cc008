import pytest

from cavegame.games.farmers.rules.facts import (
    BadAnswer,
    Fault,
    OffTheField,
    OutOfReach,
)
from cavegame.games.farmers.rules.field import FARMERS
from cavegame.games.farmers.rules.state import Piece
from cavegame.rules.prompts import UMPIRE, Order, Pick, Plan
from cavegame.rules.refusals import NotOpen
from tests.games.farmers.rules.meadow import (
    RULES,
    SQUARE,
    answer,
    field,
    places,
    plan,
    play,
    refused,
)

FARMER = Piece(1, FARMERS, 0)


def test_every_seat_with_a_piece_is_asked_at_once_on_the_same_pad():
    state = field("A1, , B2 B3", "E5")
    prompts = RULES.prompts(state)
    assert [(prompt.seat, prompt.figures) for prompt in prompts] == [(0, (1,)), (2, (2, 3)), (3, (4,))]
    assert {p.options for p in prompts} == {("up", "left", "stay", "right", "down")}
    (topic,) = {prompt.topic for prompt in prompts}
    assert RULES.prompts(play(state, {})[0])[0].topic != topic


@pytest.mark.parametrize(
    ("key", "square"), [("up", "C2"), ("left", "B3"), ("stay", "C3"), ("right", "D3"), ("down", "C4")]
)
def test_a_move_is_one_square_forwards_back_or_sideways(key, square):
    state, _ = answer(field("C3", "E5"), 0, Pick(key))
    assert places(answer(state, 1, Pick("stay"))[0])[1] == square


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Pick("up"), OffTheField((FARMER,))),
        (plan({1: "B2"}), OutOfReach(FARMER, SQUARE["A1"])),
        (plan({1: "C1"}), OutOfReach(FARMER, SQUARE["A1"])),
        (plan({2: "E4"}), BadAnswer(Fault.NOT_ONE_ORDER_EACH)),
        (Plan((Order(1), Order(1))), BadAnswer(Fault.NOT_ONE_ORDER_EACH)),
        (Plan((Order(1, verb="throw"),)), BadAnswer(Fault.NOT_A_MOVE)),
        (Pick("north"), BadAnswer(Fault.NO_SUCH_WAY)),
    ],
)
def test_nobody_leaves_the_field_cuts_corners_leaps_or_moves_another(action, reason):
    assert refused(answer, field("A1", "E5"), 0, action) == reason


def test_the_pad_steps_every_piece_that_can():
    state, _ = answer(field("A1 B3", "E5"), 0, Pick("up"))
    assert places(answer(state, 1, Pick("stay"))[0]) == {1: "A1", 2: "B2", 3: "E5"}


def test_a_time_out_stays():
    state = before = field("B2 B3", "D3")
    for prompt in RULES.prompts(state):
        state, _ = answer(state, prompt.seat, prompt.default)
    assert (places(state), RULES.round(state)) == (places(before), 2)


def test_a_move_can_be_changed_until_the_round_closes():
    state, _ = answer(field("B2", "E5"), 0, Pick("up"))
    mine = RULES.prompts(state)[0]
    assert (mine.answer, mine.revisable) == (Pick("up"), True)
    state, _ = answer(answer(state, 0, Pick("down"))[0], 1, Pick("stay"))
    assert places(state)[1] == "B3"
    assert refused(RULES.apply, state, 0, mine.id, Pick("up")) == NotOpen()


def test_team_mates_see_a_move_and_others_only_that_it_was_made():
    start = field("B2, A5", "E5")
    (up, events), (down, _) = answer(start, 0, Pick("up")), answer(start, 0, Pick("down"))
    assert events == []
    assert RULES.view(up, 1).intentions == {1: SQUARE["B1"]}
    for outsider in (2, None, UMPIRE):
        assert RULES.view(up, outsider) == RULES.view(down, outsider)
        assert RULES.view(up, outsider).waiting == (1, 2)


def test_the_umpire_sees_no_hunters_move_either():
    assert RULES.view(answer(field("B2", "E5"), 1, Pick("up"))[0], UMPIRE).intentions == {}
