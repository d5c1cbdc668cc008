"""States that were saved by the release that wrote format 1."""

from pathlib import Path

from cavegame.games.steven.art.artist import StevensArtist
from cavegame.games.steven.rules.battlefield import Step
from cavegame.rules.facts import Worded
from cavegame.rules.prompts import Pick
from tests.games.steven.rules.toybox import NARRATOR, RULES, answer, fallen


def stored(name):
    state = RULES.load((Path(__file__).parent / "format_1" / f"{name}.json").read_bytes(), 1)
    assert RULES.load(RULES.save(state)) == state
    return state


def test_an_open_choice_is_still_asked_and_answered():
    state = stored("choosing")
    (prompt,) = RULES.prompts(state)
    question = NARRATOR.ask(state.table, prompt)
    assert (question.text, [option.key for option in question.options]) == (prompt.about.text, ["0", "1"])
    assert fallen(answer(state, Pick("1"))[0]) == ["Roman 2"]


def test_a_finished_battle_keeps_its_result_and_its_last_moves():
    table = stored("over").table
    assert (table.outcome.winner, type(table.outcome.why)) == (0, Worded)
    assert table.steps == (Step(0, (10, 10), (14, 10)),)
    assert table.outcome.why.text in StevensArtist().board(table, ["Ada", "Ben"]).alt
