"""Exact odds, found by playing a rule once for every way that its dice and hands can fall."""

from collections import Counter
from fractions import Fraction
from unittest.mock import patch

from cavegame.rules import dice


def odds(play):
    """The chance of each result of `play(choose)`, where `choose(options)` is one more even chance."""
    chances = Counter()
    paths = [()]
    while paths:
        result, chance = _follow(play, paths.pop(), paths)
        chances[result] += chance
    return dict(chances)


def _follow(play, path, unexplored):
    taken = []
    chance = Fraction(1)

    def choose(options):
        nonlocal chance
        if len(taken) < len(path):
            index = path[len(taken)]
        else:
            index = 0
            unexplored.extend((*taken, other) for other in range(1, len(options)))
        taken.append(index)
        chance /= len(options)
        return options[index]

    with patch.object(dice, "face", lambda seed, index, sides: choose(range(1, sides + 1))):
        result = play(choose)
    return result, chance
