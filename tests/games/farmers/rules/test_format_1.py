"""States that were saved by the release that wrote format 1."""

from pathlib import Path

from cavegame.games.farmers.rules.field import FARMERS
from cavegame.rules.facts import Worded
from cavegame.rules.prompts import Pick
from tests.games.farmers.rules.meadow import NARRATOR, RULES, answer, places


def stored(name):
    state = RULES.load((Path(__file__).parent / "format_1" / f"{name}.json").read_bytes(), 1)
    assert RULES.load(RULES.save(state)) == state
    return state


def test_a_round_that_was_half_chosen_plays_on():
    assert places(answer(stored("choosing"), 1, Pick("down"))[0]) == {1: "B2", 2: "D4"}


def test_a_finished_game_keeps_its_result():
    state = stored("over")
    outcome = RULES.outcome(state)
    assert (outcome.winner, type(outcome.why)) == (FARMERS, Worded)
    assert NARRATOR.status(RULES.view(state, None))[0] == outcome.why.text
