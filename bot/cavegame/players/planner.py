"""What a game offers to the order panel, and what a computer player is."""

from collections.abc import Callable
from random import Random
from typing import Protocol, TypeVar

from cavegame.narration.options import Option
from cavegame.rules.dice import draw
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Action, Plan, Prompt
from cavegame.rules.values import Value

V = TypeVar("V")
V_contra = TypeVar("V_contra", contravariant=True)

Player = Callable[[V, Prompt, Random], Action]
"""Answers any prompt of its own seat, from that seat's view."""


def whim(seed: str, prompt: int) -> Random:
    """A player's randomness for one prompt. It is a stream apart, so thinking never moves the dice."""
    return Random(draw(seed, f"player {prompt}"))


class Band(Value, frozen=True):
    """One figure or several, as an entry in a menu."""

    option: Option
    figures: tuple[int, ...]


class Verb(Value, frozen=True):
    """An order that can be given. With neither kind of target, it takes effect at once."""

    option: Option
    named_target: bool = False
    spot_target: bool = False


class Planner(Protocol[V_contra]):
    """Writes and amends a seat's plan. Every plan that it returns is complete and legal."""

    def stances(self, view: V_contra, seat: int) -> tuple[Option, ...]:
        """Up to five ways to rewrite the whole plan in one tap."""

    def plan(self, view: V_contra, seat: int, stance: str | None = None) -> Plan:
        """The plan for a stance, or with none the ready plan. The same view gives the same plan."""

    def bands(self, view: V_contra, seat: int, plan: Plan) -> tuple[Band, ...]:
        """Useful groups, then each figure that can take an order, with its present order as the hint."""

    def verbs(self, view: V_contra, seat: int, plan: Plan, figures: tuple[int, ...]) -> tuple[Verb, ...]:
        """The orders that one at least of these figures can obey: ten at most."""

    def targets(
        self, view: V_contra, seat: int, plan: Plan, figures: tuple[int, ...], verb: str
    ) -> tuple[Option, ...]:
        """Every named target for an order, the likeliest first."""

    def amend(
        self,
        view: V_contra,
        seat: int,
        plan: Plan,
        figures: tuple[int, ...],
        verb: str,
        target: str | Point | None,
    ) -> Plan:
        """Give an order to those of the figures that can obey it, or raise `Refusal` if none can."""

    def describe(self, view: V_contra, seat: int, plan: Plan) -> list[str]:
        """The plan in a few short lines of plain text, with its odds and any warning."""
