from collections import Counter
from random import Random

import pytest

from cavegame.games.farmers.players.levels import PLAYERS
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, name_of
from cavegame.rules.prompts import Pick, Plan
from tests.games.farmers.rules.meadow import RULES, answer, field, opening


def choices(player, state, seat, times):
    prompt = next(prompt for prompt in RULES.prompts(state) if prompt.seat == seat)
    plans = (PLAYERS[player](RULES.view(state, seat), prompt, Random(n)) for n in range(times))
    return Counter(name_of(order.to) for plan in plans for order in plan.orders)


def test_random_picks_evenly_among_staying_and_the_steps_on_the_field():
    picks = choices("random", field("A1", "E5"), 0, 900)
    assert set(picks) == {"A1", "A2", "B1"}
    assert all(250 < count < 350 for count in picks.values())


def test_random_starts_on_any_square_of_its_own_side():
    assert set(choices("random", opening(hunters=1), 1, 100)) == {f"{c}{r}" for c in "DE" for r in "12345"}


@pytest.mark.parametrize("player", ["computer", "hard"])
def test_a_hunter_keeps_out_of_a_farmers_reach(player):
    assert not {"B3", "C3"} & set(choices(player, field("B3", "C3"), 1, 10))


@pytest.mark.parametrize("player", ["easy", "computer", "hard"])
def test_the_computer_keeps_off_its_team_mates_squares(player):
    state, _ = answer(field("B2, B3, C3", "D2 D3"), 0, Pick("right"))
    assert not {"C2", "B3"} & set(choices(player, state, 2, 10))


def test_the_computer_lets_team_mates_choose_their_starting_squares_first():
    state = opening((FARMERS, FARMERS, HUNTERS))
    assert PLAYERS["computer"](RULES.view(state, 1), RULES.prompts(state)[1], Random(0)) == Plan()
