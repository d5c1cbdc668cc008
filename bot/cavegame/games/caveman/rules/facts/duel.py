"""What a bout on its own reports. Every pair is in the order of the sides."""

from cavegame.games.caveman.rules.hands import Score, Throw
from cavegame.rules.facts import Fact
from cavegame.rules.values import Value


class DuelFact(Fact, Value, frozen=True, omit_defaults=True, tag="rps.{}".format):
    pass


class DuelThrown(DuelFact, frozen=True):
    throw: Throw


class DuelFought(DuelFact, frozen=True):
    winner: int
    throws: tuple[Throw, ...]


class DuelWon(DuelFact, frozen=True):
    winner: int
    lost: Score
    fatal: bool


class NotAHand(DuelFact, frozen=True):
    pass
