import pytest
from hypothesis import given
from hypothesis import strategies as st

from cavegame.games.farmers.rules.facts import (
    Outlasted,
    WipedOut,
)
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, REACH
from cavegame.rules.prompts import Order, Plan
from tests.games.farmers.rules.meadow import RULES, SQUARE, answer, field, play


def test_hunters_win_if_any_remain_after_ten_rounds():
    state = field("A1 A2 A3", "E5")
    for _ in range(10):
        assert RULES.outcome(state) is None
        state, _ = play(state, {})
    assert (RULES.outcome(state).winner, RULES.round(state), RULES.prompts(state)) == (HUNTERS, 10, ())
    assert RULES.outcome(state).why == Outlasted(hunters=1, rounds=10)


@pytest.mark.parametrize("round", [1, 10])
@pytest.mark.parametrize(("dice", "winner"), [((6, 1), FARMERS), ((3, 3), FARMERS), ((1, 6), HUNTERS)])
def test_the_game_stops_as_soon_as_a_side_is_empty(script, round, dice, winner):
    script(*dice)
    state, _ = play(field("B3", "C3", round=round), {1: "right"})
    assert (RULES.outcome(state).winner, RULES.round(state)) == (winner, round)
    assert RULES.outcome(state).why == WipedOut(1 - winner)


@st.composite
def rounds(draw):
    """Teams mingled anywhere on the field, shared among seats, with an answer for each seat."""
    rng = draw(st.randoms(use_true_random=True))
    names = rng.sample(sorted(SQUARE), rng.randint(2, 20))
    split = rng.randint(1, len(names) - 1)
    teams = (
        "".join(name + rng.choice(" ,") for name in team).rstrip(",")
        for team in (names[:split], names[split:])
    )
    state = field(*teams)
    state.dice.seed = str(rng.random())
    squares = state.board.squares
    return state, [
        (prompt.seat, Plan(tuple(Order(n, rng.choice(REACH[squares[n]])) for n in prompt.figures)))
        for prompt in RULES.prompts(state)
    ]


def close(state, answers):
    events = []
    for seat, action in answers:
        state, more = answer(state, seat, action)
        events += more
    return state, events


@given(rounds())
def test_no_square_holds_two_pieces(round):
    board = close(*round)[0].board
    assert sorted(board.squares) == [piece.number for piece in board.pieces]
    assert len(set(board.squares.values())) == len(board.pieces)
    assert set(board.squares.values()) <= set(SQUARE.values())


@given(rounds())
def test_nobody_vanishes_or_changes_side_without_a_clash(round):
    state, events = close(*round)
    before, after = ({piece.number: piece.side for piece in s.board.pieces} for s in (round[0], state))
    for event in events:
        if event.kind == "fight":
            (farmer, hunter), (farmer_die, hunter_die) = event.figures, (roll.face for roll in event.rolls)
            if farmer_die == hunter_die:
                before[hunter] = FARMERS
            else:
                del before[farmer if farmer_die < hunter_die else hunter]
    assert after == before


@given(rounds())
def test_nobody_is_on_both_teams(round):
    board = close(*round)[0].board
    assert all(piece.side == board.sides[piece.seat] for piece in board.pieces)


@given(rounds(), st.data())
def test_the_order_in_which_moves_arrive_makes_no_difference(round, data):
    state, answers = round
    assert close(state, data.draw(st.permutations(answers))) == close(state, answers)
