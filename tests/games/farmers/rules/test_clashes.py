from fractions import Fraction

import pytest

from cavegame.games.farmers.rules.facts import (
    Clashed,
    Converted,
    Recruited,
)
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.state import Clash, Piece
from cavegame.rules.dice import Die
from cavegame.rules.events import FIGHT, TURN
from tests.enumeration import odds
from tests.games.farmers.rules.meadow import RULES, SQUARE, field, places, play

MEET = {1: "right", 2: "left"}


def told(events, seat):
    return [event.fact for event in events if event.audience == (seat,)]


def test_the_exact_odds_of_a_clash():
    chances = odds(lambda choose: play(field("B3", "D3"), MEET)[0].board.strengths)
    assert chances == {(1, 0): Fraction(5, 12), (0, 1): Fraction(5, 12), (2, 0): Fraction(1, 6)}


@pytest.mark.parametrize(("dice", "left", "loser"), [((5, 3), 1, 2), ((3, 5), 2, 1)])
def test_the_lower_roll_is_out_and_both_dice_are_shown(script, dice, left, loser):
    script(*dice)
    state, events = play(field("B3", "D3"), MEET)
    assert places(state) == {left: "C3"}
    assert [event.side for event in events if event.kind == TURN] == [None]
    (fight,) = (event for event in events if event.kind == FIGHT)
    assert [(roll.die, roll.face) for roll in fight.rolls] == [(Die.PIPS, face) for face in dice]
    assert fight.fact == Clashed(Clash(SQUARE["C3"], 1, 2, *dice), (Piece(1, 0, 0), Piece(2, 1, 1)))
    assert fight.fact.clash.loser == loser


def test_stayers_fight_too(script):
    script(6, 1)
    assert places(play(field("B3", "C3"), {1: "right"})[0]) == {1: "C3"}


def test_enemies_who_swap_squares_pass(script):
    script()
    assert places(play(field("B3", "C3"), MEET)[0]) == {1: "C3", 2: "B3"}


def test_team_mates_are_settled_first_so_every_clash_is_one_against_one(script):
    script(2, 1, 6)
    assert places(play(field("B3 C2", "C3"), {1: "right", 2: "down"})[0]) == {1: "B3", 3: "C3"}


def test_one_who_is_sent_back_fights_whoever_stepped_in_behind(script):
    script(6, 1)
    assert places(play(field("B3 A3", "C3"), {1: "left", 3: "left"})[0]) == {1: "B3", 2: "A3"}


def test_a_tie_makes_the_hunter_a_farmer_on_his_old_square(script):
    script(4, 4)
    state, _ = play(field("B3", "D3 E5"), MEET)
    assert places(state) == {1: "C3", 2: "D3", 3: "E5"}
    assert state.board.strengths == (2, 1)


def test_a_convert_whose_old_square_is_taken_goes_to_the_nearest_empty_one(script):
    script(4, 4)
    assert places(play(field("D1", "E1 E2"), {1: "right"})[0]) == {1: "E1", 2: "D1", 3: "E2"}


def test_a_convert_never_takes_the_old_square_of_another(script):
    script(4, 4, 2, 2)
    state, _ = play(field("E2 C2", "E1 D1"), {1: "up", 2: "right", 4: "down"})
    assert places(state) == {1: "E1", 2: "D2", 3: "E2", 4: "D1"}


def test_a_player_changes_team_with_their_last_hunter(script):
    script(4, 4)
    state, events = play(field("B3", "D3, E5"), MEET)
    assert [RULES.side_of(state, seat) for seat in range(3)] == [FARMERS, FARMERS, HUNTERS]
    assert state.board.hand(1) == [Piece(2, FARMERS, 1)]
    assert told(events, 1) == [Converted(2, SQUARE["D3"], old_seat=1, new_seat=1)]


def test_a_player_whose_other_hunter_falls_in_the_same_round_follows_too(script):
    script(4, 4, 6, 1)
    state, _ = play(field("B3 B4", "C3 C4, E5"), {1: "right", 2: "right"})
    assert RULES.side_of(state, 1) == FARMERS


def test_any_other_convert_goes_to_the_farmer_with_the_fewest_pieces(script):
    script(4, 4)
    state, events = play(field("B3, ", "D3 E5"), MEET)
    assert RULES.side_of(state, 2) == HUNTERS
    assert [prompt.figures for prompt in RULES.prompts(state)] == [(1,), (2,), (3,)]
    assert told(events, 2) == [Converted(2, SQUARE["D3"], old_seat=2, new_seat=1)]
    assert told(events, 1) == [Recruited(2, seat=1)]
