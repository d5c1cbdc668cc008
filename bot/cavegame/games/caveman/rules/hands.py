"""Rock, paper, scissors, and the one routine that scores every bout between people and dogs."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from cavegame.rules.dice import draw
from cavegame.rules.events import Hands
from cavegame.rules.prompts import Pick
from cavegame.rules.values import Value

FEEBLE, STURDY, HEROIC = 1, 2, 3
"""Toughness: how many lost throws beat a dog or shaman, anyone ordinary, and a hero."""
THROWS = 3

Score = tuple[int, int]
"""The throws that each fighter has lost."""


class Hand(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


HANDS = tuple(hand.value for hand in Hand)
_BEATS = {Hand.ROCK: Hand.SCISSORS, Hand.PAPER: Hand.ROCK, Hand.SCISSORS: Hand.PAPER}


class Throw(Value, frozen=True, omit_defaults=True):
    hands: tuple[Hand, Hand]
    cancelled: bool = False

    @property
    def loser(self) -> int | None:
        first, second = self.hands
        return None if first is second else int(_BEATS[first] is second)

    def between(self, sides: Sequence[int | None]) -> Hands | None:
        """The fighters' sides with the winner's first, or None for a tie."""
        return None if self.loser is None else (sides[1 - self.loser], sides[self.loser])


class Defeat(NamedTuple):
    loser: int
    fatal: bool
    """Dead outright. Otherwise he takes the casualty fall."""


def after_loss(lost: Score, loser: int) -> Score:
    return (lost[0] + 1, lost[1]) if loser == 0 else (lost[0], lost[1] + 1)


def defeat(toughness: tuple[int, int], lost: Score) -> Defeat | None:
    """How the bout has ended, or None if there is another throw to play."""
    # The one further behind is looked at first, as the third throw cannot hurt whoever led 2-0.
    for loser in (0, 1) if lost[0] >= lost[1] else (1, 0):
        if lost[loser] < toughness[loser]:
            continue
        if toughness[loser] != STURDY:
            return Defeat(loser, fatal=toughness[loser] == FEEBLE)
        return Defeat(loser, fatal=lost[loser] == THROWS) if sum(lost) >= THROWS else None
    return None


def late_hand(seed: str, prompt: int, options: Sequence[str] = HANDS) -> Pick:
    """The hand of someone who shows none. It is off the dice's counter, since it is seldom used."""
    return Pick(options[draw(seed, f"hand {prompt}") % len(options)])
