"""Someone who takes the ready plan every time soon finishes a game against the computer."""

import pytest

from cavegame.games.registry import KITS
from cavegame.players.planner import whim
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

START, OPEN_AND_GO = 1, 2


def taps(scenario, person, seed):
    match = Match(catalogue.built_in(KITS, scenario), ["computer"], {})
    kit, state, count = match.playable.kit, match.opening(seed)[0], START
    while prompt := next((prompt for prompt in kit.rules.prompts(state) if prompt.waiting), None):
        view = kit.rules.view(state, prompt.seat)
        if prompt.seat == person and prompt.form is not Form.CHOICE:
            action, count = kit.planner.plan(view, person), count + OPEN_AND_GO
        else:
            action = kit.players["computer"](view, prompt, whim(seed, prompt.id))
        state, _ = kit.rules.apply(state, prompt.seat, prompt.id, action)
    return count


@pytest.mark.parametrize(
    ("scenario", "most"), [("festival", 36), ("quick-battle", 42), ("romans-and-britons", 42)]
)
def test_green_buttons_alone_finish_a_game(scenario, most, sweep):
    counts = [taps(scenario, game % 2, f"taps/{game}") for game in range(1000 if sweep else 6)]
    assert START < min(counts) <= max(counts) <= most
