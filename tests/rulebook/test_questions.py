"""How often a new player's question finds its page."""

import random
from pathlib import Path

from cavegame.rulebook import pages, search


def questions(name):
    rows = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [tuple(row.split(" | ")) for row in rows if not row.startswith("#")]


def misses(asked):
    found = {row: [page.key for page in search(row[1], row[0].strip("-"))[:1]] for row in asked}
    return {row: keys for row, keys in found.items() if not set(keys) & set(row[2].split())}


SHUFFLED = random.Random(1).sample(questions("questions.txt"), 40)
TUNING, HELD_OUT = SHUFFLED[:20], SHUFFLED[20:]


def test_both_halves_of_the_first_forty_questions_find_their_pages():
    assert len(misses(TUNING)) <= 2
    assert len(misses(HELD_OUT)) <= 1


def test_twenty_fresh_questions_do_as_well_as_the_manual_says():
    asked = questions("fresh_questions.txt")
    assert len(asked) == 20
    assert len(misses(asked)) <= 3


def test_every_label_is_a_page():
    labels = {key for row in SHUFFLED + questions("fresh_questions.txt") for key in row[2].split()}
    assert labels <= {page.key for page in pages()}
