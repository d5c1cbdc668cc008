from random import Random

import pytest

from cavegame.games import KITS
from cavegame.players.steven.levels import PLAYERS
from cavegame.rules.steven.orders import after_moves
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from tests.rules.steven.toybox import RULES, answer, battle, fallen, play

SEED = 1971


def choice(player, state):
    return PLAYERS[player](state.table, RULES.prompts(state)[0], Random(0))


def wins(scenario, players, games, seed=SEED):
    match = Match(catalogue.built_in(KITS, scenario), players, {})
    return match.tally(match.series(games, seed)).wins


def test_the_computer_gives_up_a_footman_before_a_rider(script):
    script(1, 1, 6)
    state, _ = play(battle("17,10 h24,10", "20,10", reserves=True))
    assert fallen(answer(state, choice("computer", state))[0]) == ["Roman 1"]


def test_the_computer_sends_in_its_best_two(script):
    script()
    state, _ = play(battle("20,13 h16,9 h24,9", "20,10"))
    assert fallen(answer(state, choice("computer", state))[0]) == ["Briton 1"]


def test_hard_rides_a_footman_down_with_two_horsemen():
    state = battle("h10,8 h10,14", "20,11")
    table = after_moves(state.table, choice("hard", state))
    assert len(table.touching(table.men[2])) == 2


def test_some_of_the_easy_players_men_daydream():
    state = battle(" ".join(f"10,{3 * row}" for row in range(1, 12)), "25,18")
    assert 0 < len(choice("easy", state).orders) < len(choice("computer", state).orders)


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", catalogue.names("steven"))
def test_neither_side_wins_more_than_three_games_in_five(scenario):
    won = wins(scenario, ["computer"], 1000)
    assert max(won) <= 0.6 * sum(won)


@pytest.mark.sweep
@pytest.mark.parametrize(("better", "worse"), [("computer", "easy"), ("hard", "computer")])
def test_each_level_wins_three_games_in_five_against_the_one_below(better, worse):
    as_romans = wins("romans-and-britons", [better, worse], 300)
    as_britons = wins("romans-and-britons", [worse, better], 300, SEED + 1)
    assert as_romans[0] + as_britons[1] >= 0.6 * sum(as_romans + as_britons)
