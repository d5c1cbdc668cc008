"""Outguessing a person at rock, paper, scissors, from the hands that they have shown before.

A hand is its place among a prompt's options, so each beats the one before it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import NamedTuple

_HANDS = 3
_FADING = 0.85
"""What is left of a theory's record after each further hand, so that a change of habit is noticed."""
_BLUFF = 0.1
"""How often it picks blindly all the same, so that it cannot be led by the nose for certain."""


class Shown(NamedTuple):
    hand: int
    after: int | None
    """The person's hand before it in the same bout, if there was one."""


Theory = Callable[[Sequence[int], int | None], tuple[Hashable, int]]
"""Given all earlier hands and the last of this bout: the situation, and the hand from which a step counts."""

_THEORIES: tuple[Theory, ...] = (
    lambda hands, after: (None, hands[-1] if hands else 0),  # Steps on from the last hand, or stays.
    lambda hands, after: (after is None, after or 0),  # Does so afresh in each bout.
    lambda hands, after: (None, 0),  # Has a favourite.
    lambda hands, after: (after, 0),  # Has a routine for a bout.
    lambda hands, after: (tuple(hands[-1:]), 0),  # Follows one hand with another.
    lambda hands, after: (tuple(hands[-2:]), 0),  # Follows two with a third.
)


def outguess(past: Sequence[Shown], after: int | None, whim: Random) -> int:
    """The hand that beats what the best theory so far expects, or any hand if all do worse than chance."""
    record, expected = max((_tried(theory, past, after) for theory in _THEORIES), key=lambda each: each[0])
    if not past or record < 0 or whim.random() < _BLUFF:
        return whim.randrange(_HANDS)
    return (expected + 1) % _HANDS


def _tried(theory: Theory, past: Sequence[Shown], after: int | None) -> tuple[float, int]:
    """How much better than chance a theory would have done lately, and the hand that it expects next."""
    steps: defaultdict[Hashable, Counter[int]] = defaultdict(Counter)
    hands: list[int] = []
    record = 0.0
    for shown in past:
        situation, start = theory(hands, shown.after)
        step, seen = (shown.hand - start) % _HANDS, steps[situation]
        if seen:
            record = record * _FADING + (_likeliest(seen) == step) - 1 / _HANDS
        # An old habit gives way to a new one that is as common.
        seen[step] += len(hands) + 1
        hands.append(shown.hand)
    situation, start = theory(hands, after)
    return record, (start + _likeliest(steps[situation])) % _HANDS


def _likeliest(steps: Counter[int]) -> int:
    return max(range(_HANDS), key=steps.__getitem__)
