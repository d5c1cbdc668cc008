"""How each level of player values the squares. Farmers seek a clash, and hunters shun one.

A piece whose move can be guessed is easily caught or dodged, so every level adds some whim.
"""

from collections.abc import Callable, Sequence
from random import Random

from cavegame.games.farmers.players.spreading import Worth, spread
from cavegame.games.farmers.rules.field import FARMERS, REACH, SQUARES, steps_between
from cavegame.rules.geometry import Point

Team = Sequence[Point]
Tactic = Callable[[int, Team, Team, Random], Worth]
"""From a side, where it stands and where its enemies stand."""

_GUESSES = 48
"""How many times the cunning player imagines the enemy's move."""
_DOUBT = 0.25
"""The weight that it gives to an enemy who is not sensible at all."""
_PULL = (0.6, 0.1)
"""How much each side cares for the whole enemy team, beside those who are a step away."""
_ELBOW_ROOM = 0.03
"""The worth of each way out of a square."""
_NEARNESS = {a: {b: 1 / (1 + steps_between(a, b)) for b in SQUARES} for a in SQUARES}


def careless(side: int, friends: Team, enemies: Team, rng: Random) -> Worth:
    """Has the right idea, and is easily distracted."""
    return _weigh(side, _anywhere(enemies), enemies, (1.0, 1.3)[side], rng)


def sensible(side: int, friends: Team, enemies: Team, rng: Random) -> Worth:
    """Takes each enemy to be as likely to go one way as another."""
    return _weigh(side, _anywhere(enemies), enemies, (0.1, 0.25)[side], rng)


def cunning(side: int, friends: Team, enemies: Team, rng: Random) -> Worth:
    """Works out what a sensible enemy would do, and answers that."""
    expected = {square: _DOUBT * count for square, count in _anywhere(enemies).items()}
    for _ in range(_GUESSES):
        for square in spread(enemies, sensible(1 - side, enemies, friends, rng)).values():
            expected[square] += (1 - _DOUBT) / _GUESSES
    return _weigh(side, expected, enemies, (0.03, 0.08)[side], rng)


def _anywhere(team: Team) -> dict[Point, float]:
    """How many of a team would make for each square, if they all moved at random."""
    expected = dict.fromkeys(SQUARES, 0.0)
    for start in team:
        for square in REACH[start]:
            expected[square] += 1 / len(REACH[start])
    return expected


def _weigh(side: int, expected: Worth, enemies: Team, whim: float, rng: Random) -> Worth:
    appetite = 1 if side == FARMERS else -1
    pull = _PULL[side] / len(enemies)
    return {
        square: appetite * (expected[square] + pull * sum(map(_NEARNESS[square].__getitem__, enemies)))
        + _ELBOW_ROOM * len(REACH[square])
        + whim * rng.random()
        for square in SQUARES
    }
