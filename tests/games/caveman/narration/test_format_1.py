"""Games that format 1 stored keep their words, and play on."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.rules.prompts import Pick

DATABASE = Path(__file__).parents[3] / "bot" / "stored" / "format-1.db.gz"
ONE_HAND_IN = (
    b'{"seed":"s","sides":[1,0],"shown":{"lost":[1,0],"throws":[{"hands":["rock","paper"]}]},'
    b'"hidden":[null,"rock"]}'
)


def stored_states():
    with closing(sqlite3.connect(":memory:")) as database:
        copy = bytearray(gzip.decompress(DATABASE.read_bytes()))
        # SQLite opens nothing in memory whose header asks for a write-ahead log.
        copy[18:20] = 1, 1
        database.deserialize(copy)
        rows = database.execute("SELECT snapshot FROM games WHERE ruleset = 'caveman'")
        return [json.loads(snapshot)["state"] for (snapshot,) in rows]


def test_a_stored_prompt_is_asked_as_it_was_and_the_game_plays_to_its_end():
    rules, narrator, forms = CAVEMAN.rules, CAVEMAN.narrator, set()
    for old in stored_states():
        state = rules.load(json.dumps(old).encode(), 1)
        for was, prompt in zip(old["prompts"], state.prompts, strict=True):
            question = narrator.ask(rules.view(state, None), prompt)
            assert question.text == was["text"]
            assert [each.label for each in question.options] == [each["label"] for each in was["options"]]
            forms.add(prompt.form)
        while prompt := next((prompt for prompt in state.prompts if prompt.waiting), None):
            state, _ = rules.apply(state, prompt.seat, prompt.id, prompt.default)
        assert state.outcome
    assert forms == {"orders", "hand", "choice", "vote"}


def test_a_stored_outcome_keeps_its_sentence():
    old = stored_states()[0] | {"prompts": [], "outcome": {"winner": 0, "text": "Red wins! Ug."}}
    view = CAVEMAN.rules.view(CAVEMAN.rules.load(json.dumps(old).encode(), 1), None)
    assert (view.outcome.winner, CAVEMAN.narrator.say(view, view.outcome.why)) == (0, "Red wins! Ug.")


def test_a_stored_duel_keeps_its_seats_its_score_and_its_hidden_hand():
    state = DUEL.rules.load(ONE_HAND_IN, 1)
    first, second = DUEL.rules.prompts(state)
    assert (first.answer, second.answer) == (Pick("rock"), None)
    assert DUEL.narrator.ask(DUEL.rules.view(state, 0), first).text == "⚪ Ash v 🔴 Red: 1-0"
