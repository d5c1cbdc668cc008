"""Dice that anyone can check: each roll is a keyed hash of a secret seed and a counter."""

import hashlib
import hmac
from enum import StrEnum

from msgspec import Struct

from cavegame.rules.values import Value

BLACK, OCHRE = 1, 2
"""The two faces of a rock die."""


class Die(StrEnum):
    """What a roll looks like on the table."""

    ROCK = "rock"
    """Two sides, `BLACK` and `OCHRE`."""
    PIPS = "pips"
    """An ordinary six-sided die."""
    FALL = "fall"
    """A figure knocked over, on six sides: 1 is his chest, 2 to 5 his back and 6 his feet."""
    BONE = "bone"
    """A twirled bone: the face is the hour that it points to, with 12 at the top of the table."""
    LOT = "lot"
    """Any other even draw. It has no picture, so its event says what came of it."""


SIDES = {Die.ROCK: 2, Die.PIPS: 6, Die.FALL: 6, Die.BONE: 12}


class Roll(Value, frozen=True, array_like=True):
    die: Die
    index: int
    sides: int
    face: int
    side: int | None = None
    """Whose die it is, where one event holds the dice of two sides."""


def face(seed: str, index: int, sides: int) -> int:
    """Roll number `index` of a game, from 1 to `sides`."""
    return draw(seed, str(index)) % sides + 1


def draw(seed: str, name: str) -> int:
    """A 256-bit number that depends on the seed and a name, and betrays neither."""
    return int.from_bytes(hmac.digest(seed.encode(), name.encode(), "sha256"))


def fingerprint(seed: str) -> str:
    """Shown before play, to prove afterwards that the seed was never changed."""
    return hashlib.sha256(seed.encode()).hexdigest()


class Dice(Struct, forbid_unknown_fields=True):
    """The seed and how often it has been used. It lives in the state, and in no view."""

    seed: str
    rolled: int = 0

    def roll(self, die: Die, sides: int | None = None, *, side: int | None = None) -> Roll:
        sides = sides or SIDES[die]
        roll = Roll(die, self.rolled, sides, face(self.seed, self.rolled, sides), side)
        self.rolled += 1
        return roll
