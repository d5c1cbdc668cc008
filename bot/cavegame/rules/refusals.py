"""The ways of saying no."""

from cavegame.rules.facts import Fact
from cavegame.rules.values import Value


class Refusal(Exception):
    """Something may not be done. The message tells a person why, and what to do instead."""


class Illegal(Refusal):
    """The rules forbid an action or a scenario. It has no message until a narrator words its fact."""

    def __init__(self, why: Fact, *more: Fact) -> None:
        """A scenario may have several mistakes. They are all in `args`."""
        super().__init__(why, *more)
        self.why = why


class NotOpen(Fact, Value, frozen=True, tag="not-open"):
    """The prompt is closed, answered, or another seat's."""
