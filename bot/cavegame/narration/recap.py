"""A page of the story as a narrator is given it, and the few lines that it is boiled down to."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import NamedTuple

from cavegame.rules.events import DETAIL, RULING, TIP, Event
from cavegame.rules.values import Value

MOST_LINES = 5
"""Under a headline."""

People = Mapping[int, str]
"""The name of whoever held each seat when a thing happened. The computer's seats are left out."""


class Line(Value, frozen=True):
    """An event with its words."""

    event: Event
    text: str
    caption: str = ""
    """A few characters to set under its rolls in a picture."""


class Moment(NamedTuple):
    """One public event of the rules."""

    at: int
    """Its place among all the events of the game."""
    line: Line
    people: People

    @property
    def event(self) -> Event:
        return self.line.event

    @property
    def is_news(self) -> bool:
        """Tips and rulings reach the board by themselves, and a later event sums up a detail."""
        return self.event.kind not in (TIP, RULING) and (self.event.kind != DETAIL or bool(self.event.rolls))


class Recap(Value, frozen=True):
    """Plain text. A `Line` is shown as it is under Story, with its rocks."""

    headline: str = ""
    lines: tuple[str | Line, ...] = ()
    cut: bool = False
    """Whether earlier lines were dropped unread, for want of room."""


class Deed(NamedTuple):
    """A high point, for the replay."""

    weight: int
    """From 1 to about 100."""
    text: str


@dataclass
class Page:
    """All that has happened since a person last gave orders or, for a saga, since the game began."""

    moments: Sequence[Moment]
    fingerprint: str
    memory: Counter[str] = field(default_factory=Counter)
    """As the last page left it. A narrator updates it while reading this one. Keys never name a person."""
    jokes: dict[str, str] = field(default_factory=dict)
    """The occasion on which each was told. Both are digests, since an occasion may hold a typed name."""

    def joke(self, stock: Iterable[str], occasion: object) -> str | None:
        """A line that this game has not had on any other occasion, or None when all are used.

        An occasion, such as a moment's `at`, keeps its joke while the page grows. Ask only for what is shown.
        """
        when, lines = _digest(str(occasion)), {_digest(line): line for line in stock}
        kept = [key for key in lines if self.jokes.get(key) == when]
        fresh = [key for key in lines if key not in self.jokes]
        key = min(kept or fresh, key=lambda key: _digest(self.fingerprint + key), default=None)
        if key is None:
            return None
        self.jokes[key] = when
        return lines[key]


def plain_recap(page: Page) -> Recap:
    """The latest lines, in their plain words."""
    news = [moment.line for moment in page.moments if moment.is_news]
    return Recap(lines=tuple(news[-MOST_LINES:]), cut=len(news) > MOST_LINES)


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=4).hexdigest()
