"""How often a new player's question finds its page."""

import random
from pathlib import Path

from cavegame.rulebook import search


def questions(name):
    rows = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [tuple(row.split(" | ")) for row in rows if not row.startswith("#")]


def misses(asked):
    found = {row: [page.key for page in search(row[1], row[0].strip("-"))[:1]] for row in asked}
    return {row: keys for row, keys in found.items() if not set(keys) & set(row[2].split())}


SHUFFLED = random.Random(1).sample(questions("questions.txt"), 40)
TUNING, HELD_OUT = SHUFFLED[:20], SHUFFLED[20:]
