"""Counts, lists and suggestions, for the slots of sentences."""

import math
from collections.abc import Iterable
from difflib import get_close_matches

from cavegame.rules.geometry import Obstacle

OBSTACLES = {
    Obstacle.EDGE: "that is off the table",
    Obstacle.TAKEN: "someone is already there",
    Obstacle.ENEMY: "an enemy is in the way",
}


def listed(things: Iterable[object], last_join: str = "and") -> str:
    """Such as "1, 2 and 3"."""
    *most, last = map(str, things)
    return f"{', '.join(most)} {last_join} {last}" if most else last


def counted(number: int, noun: str) -> str:
    """Such as "no hits", "1 hit" or "2 hits"."""
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def nearest(word: str, words: Iterable[str]) -> str:
    """A sentence that points from a wrong word to the right ones."""
    known = list(words)
    guess = "".join(f"Did you mean {close}? " for close in get_close_matches(word.lower(), known, 1, 0.65))
    return f"{guess}The choices are: {', '.join(known)}." if known else "There are none to choose from."


def percent(chance: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    whole = math.floor(chance * 100 + 0.5)
    return f"{min(99, max(1, whole)) if 0 < chance < 1 else whole}%"
