from fractions import Fraction

import msgspec
import pytest

from cavegame.games.farmers.rules.facts import (
    BadAnswer,
    Fault,
    NoPlayers,
    NotAtHome,
    Placed,
    TooManyPlayers,
)
from cavegame.games.farmers.rules.field import FARMERS, HOMES, HUNTERS
from cavegame.rules.prompts import Pick, Plan
from tests.enumeration import odds
from tests.games.farmers.rules.meadow import (
    RULES,
    SCENARIO,
    answer,
    facts_of,
    opening,
    places,
    plan,
    refused,
    settings,
)


def test_teams_are_ten_a_side_unless_the_house_says_otherwise():
    assert opening().board.strengths == (10, 10)
    assert opening(farmers=7, hunters=2).board.strengths == (7, 2)
    assert [side.seats for side in RULES.sides(SCENARIO, settings(farmers=7, hunters=2))] == [7, 2]


def test_people_share_their_teams_pieces_evenly():
    state = opening((FARMERS, HUNTERS, FARMERS, FARMERS), hunters=2)
    assert [p.figures for p in RULES.prompts(state)] == [(1, 2, 3, 4), (11, 12), (5, 6, 7), (8, 9, 10)]


def test_the_computer_takes_an_empty_team_and_gaps_only_if_asked():
    assert RULES.spare_seats(SCENARIO, settings(), [FARMERS, FARMERS]) == (HUNTERS,)
    gaps = settings(gaps="computer", farmers=4)
    assert RULES.spare_seats(SCENARIO, gaps, [FARMERS, FARMERS]) == (FARMERS, FARMERS, HUNTERS)


@pytest.mark.parametrize(
    ("sides", "reason"), [((0, 0, 1), TooManyPlayers(FARMERS)), ((0,), NoPlayers(HUNTERS))]
)
def test_every_player_needs_a_piece_and_every_team_a_player(sides, reason):
    assert refused(opening, sides, farmers=1) == reason


def test_players_choose_their_starting_squares(script):
    script()
    state, _ = answer(opening(farmers=2, hunters=1), 0, plan({1: "B3", 2: "A5"}))
    assert places(state) == {}
    state, _ = answer(state, 1, plan({3: "D1"}))
    assert places(state) == {1: "B3", 2: "A5", 3: "D1"}
    assert RULES.round(state) == 1


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (plan({1: "C3"}), NotAtHome(FARMERS)),
        (plan({1: "D3"}), NotAtHome(FARMERS)),
        (plan({1: "A1", 2: "A1"}), BadAnswer(Fault.SHARED_START)),
        (Pick("up"), BadAnswer(Fault.STEP_WHILE_PLACING)),
    ],
)
def test_a_team_starts_in_its_own_two_columns_one_to_a_square(action, reason):
    assert refused(answer, opening(), 0, action) == reason


def test_stragglers_are_placed_by_lot():
    def start_of_the_straggler(choose):
        state, _ = answer(opening(farmers=2, hunters=1), 0, plan({1: "A1"}))
        return answer(state, 1, plan({3: "E1"}))[0].board.squares[2]

    assert odds(start_of_the_straggler) == dict.fromkeys(HOMES[FARMERS][1:], Fraction(1, 9))


def test_lots_and_not_speed_settle_a_starting_square_that_two_want(script):
    script(2, 1)
    state = opening((FARMERS, FARMERS, HUNTERS), farmers=2, hunters=1)
    for seat, square in enumerate(("B3", "B3", "E1")):
        state, events = answer(state, seat, plan({seat + 1: square}))
    assert places(state) == {1: "A1", 2: "B3", 3: "E1"}
    assert facts_of(events, "place") == [
        Placed(
            tuple(state.board.squares.items()),
            stragglers=(1,),
            outdrawn=((state.board.pieces[0], state.board.squares[2]),),
        )
    ]


def test_full_teams_leave_only_the_middle_column_empty():
    state, _ = answer(answer(opening(), 0, Plan())[0], 1, Plan())
    for side in (FARMERS, HUNTERS):
        assert {state.board.squares[piece.number] for piece in state.board.team(side)} == set(HOMES[side])
    assert not any(name.startswith("C") for name in places(state).values())


@pytest.mark.parametrize("keys", [{"rounds": 0}, {"rounds": 21}, {"house_rules": {"hunters": 11}}])
def test_a_scenario_is_bounded(keys):
    with pytest.raises(msgspec.ValidationError, match=next(iter(keys))):
        RULES.read_scenario({"game": "farmers", "title": "Mine", "blurb": "A game.", **keys}, {})
