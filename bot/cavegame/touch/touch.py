"""What a game gives a front end whose figures are moved with a finger."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from cavegame.render.brush import XY
from cavegame.render.scene import Focus
from cavegame.rules.events import Event
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.touch.beats import Beat
from cavegame.touch.layout import Layout

V_contra = TypeVar("V_contra", contravariant=True)

Goal = int | XY
"""What a figure was dropped on, or what was tapped after it: a piece or a place."""


class Touch(Protocol[V_contra]):
    def layout(self, view: V_contra, names: Sequence[str], focus: Focus | None = None) -> Layout:
        """The board. With a focus, it has the plan as marks, and a handle on each figure to order."""

    def beats(self, view: V_contra, event: Event) -> tuple[Beat, ...]:
        """How a public event plays out, in order. The view may be a much later one."""

    def order(
        self, view: V_contra, seat: int, plan: Plan, figure: int, goal: Goal, verb: str | None
    ) -> tuple[str, str | Point | None]:
        """The planner's verb and target that a gesture means. `verb` is one that waits for its target.

        It raises `Refusal` if the gesture means nothing.
        """
