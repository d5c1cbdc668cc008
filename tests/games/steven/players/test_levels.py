from random import Random

from cavegame.games.steven.players.levels import PLAYERS
from cavegame.games.steven.rules.orders import after_moves
from tests.games.steven.rules.toybox import RULES, answer, battle, fallen, play


def choice(player, state):
    return PLAYERS[player](state.table, RULES.prompts(state)[0], Random(0))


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
