"""Totems, dances, chants and poultices."""

from enum import StrEnum

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.games.caveman.rules.pieces import Health


class Spell(StrEnum):
    HASTE = "haste"
    RETHROW = "rethrow"
    CANCEL = "cancel"


class TotemSpent(CavemanFact, frozen=True):
    clan: int
    spell: Spell
    figures: tuple[int, ...]
    """Those whom it helps."""


class GoodMagic(CavemanFact, frozen=True):
    """A second try succeeded, and earned a totem."""

    clan: int


class Danced(CavemanFact, frozen=True):
    shaman: int
    variety: int


class DanceVote(CavemanFact, frozen=True):
    dance: Danced


class DanceJudged(CavemanFact, frozen=True):
    shaman: int
    totems: int


class Chanted(CavemanFact, frozen=True):
    healer: int


class ChantVote(CavemanFact, frozen=True):
    chant: Chanted


class ChantJudged(CavemanFact, frozen=True):
    healer: int
    blessed: bool


class Treated(CavemanFact, frozen=True):
    healer: int
    patient: int
    health: Health
    """The patient's, afterwards."""
    blessed: bool
    variety: int
