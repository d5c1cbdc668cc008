"""The stock is held to conventions, so that a sentence cannot say the opposite of its key."""

import re
from string import Formatter

import pytest

from cavegame.narration.stock import stock

STOCK = stock("caveman")
MUST_SAY = {
    "landing.standing": "unhurt",
    "landing.wounded": "wounded",
    "landing.dead": "dead",
    "landing.dog": "dead",
    "poultice.standing": "cure",
    "poultice.wounded": "no better",
    "poultice.dead": "dies",
    "blow.by_rock": "rock",
    "blow.by_paper": "paper",
    "blow.by_scissors": "scissors|snip",
    "blow.high": "high.*jump",
    "blow.low": "low.*duck",
    "miss.duck": "high.*duck",
    "miss.jump": "low.*jump",
    "miss.spoiled": "misses",
    "miss.streak": "miss",
    "magic.flop": "nothing|no totems",
    "magic.blessed": "is blessed",
    "magic.off_key": "no blessing",
    "saga.bruised": "nobody died",
}


def slots(line):
    return [slot for _, slot, _, _ in Formatter().parse(line) if slot]


@pytest.mark.parametrize("key", MUST_SAY)
def test_every_way_of_telling_a_result_names_it(key):
    assert [line for line in STOCK[key] if not re.search(MUST_SAY[key], line.lower())] == []


def test_whoever_does_a_thing_is_named_before_whoever_suffers_it():
    pairs = [line for lines in STOCK.values() for line in lines if {"doer", "victim"} <= set(slots(line))]
    assert len(pairs) > 100
    assert [line for line in pairs if line.index("{doer}") > line.index("{victim}")] == []


def test_a_joke_about_a_blow_names_everyone_whom_the_plain_line_names():
    for key, (plain, *jokes) in STOCK.items():
        if key.startswith(("blow.", "miss.", "poultice.", "score.", "saga.")):
            assert [joke for joke in jokes if not set(slots(plain)) <= set(slots(joke))] == []


def test_no_joke_is_in_two_lists_of_one_game():
    jokes = [joke for key, lines in STOCK.items() if not key.startswith("duel.") for joke in lines[1:]]
    assert len(jokes) == len(set(jokes))
