"""The order of play, moves, tips and the umpire's rulings."""

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.geometry import Point
from cavegame.rules.values import Value


class Stride(Value, frozen=True, array_like=True):
    """One piece's move."""

    piece: int
    start: Point
    to: Point


class SkullDrawn(CavemanFact, frozen=True):
    order: tuple[int, ...]


class TurnBegan(CavemanFact, frozen=True):
    round: int
    clan: int | None
    """None is the beasts."""


class Marched(CavemanFact, frozen=True):
    clan: int
    strides: tuple[Stride, ...]
    """As ordered. A figure stops short if he is felled in mid-charge, or finds his spot taken."""
    variety: int


class Skidded(CavemanFact, frozen=True):
    """Runs ended against scenery. Each who tripped has a `Fell` to follow."""

    runners: tuple[int, ...]
    tripped: tuple[int, ...]


class WomenRoused(CavemanFact, frozen=True):
    women: tuple[int, ...]


class ChildWhined(CavemanFact, frozen=True):
    child: int
    variety: int
    strides: tuple[Stride, ...] = ()
    """Of the children who toddled after their mothers."""


class TookTheBeasts(CavemanFact, frozen=True):
    seat: int
    clan: int
    """Its own, which has fled."""


class RuleCameUp(CavemanFact, frozen=True):
    tip: Tip


class UmpireGaveTotems(CavemanFact, frozen=True):
    clan: int
    totems: int


class UmpireBlessed(CavemanFact, frozen=True):
    healer: int


class UmpireSetTalk(CavemanFact, frozen=True):
    talk: Talk
