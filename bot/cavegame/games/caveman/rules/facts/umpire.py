"""The umpire playing god."""

from cavegame.games.caveman.rules.facts import CavemanFact
from cavegame.games.caveman.rules.pieces import Steer
from cavegame.rules.geometry import Point


class ActOfGod(CavemanFact, frozen=True):
    pass


class BeastReleased(ActOfGod, frozen=True):
    beast: int
    at: Point


class BeastSteered(ActOfGod, frozen=True):
    beasts: tuple[int, ...]
    """One beast, or a herd."""
    steer: Steer


class Erupted(ActOfGod, frozen=True):
    """Each lump has a `LavaFell` to follow."""

    lumps: int
    """For each side."""


class LavaFell(ActOfGod, frozen=True):
    """A figure who is hit has a `Fell` to follow."""

    target: int
    at: Point
    hit: bool
    hits: int = 0
    """What it cost a beast."""
