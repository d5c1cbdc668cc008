"""What a front end may see of the daily hunt."""

from collections.abc import Sequence
from dataclasses import dataclass

from cavegame.render.scene import Scene
from cavegame.store.daily import Entry, Tries

MOST_TRIES = 5
"""In a day, the first included."""


@dataclass(frozen=True)
class Day:
    """A day's hunt, as one server sees it."""

    number: int
    title: str
    blurb: str
    scene: Scene
    par: int
    is_today: bool
    seed: str | None
    """Only once the day has closed."""
    best: Sequence[Entry] | None
    """The highest scores first. None outside a server."""


@dataclass(frozen=True)
class Visit:
    """A day, as one person finds it."""

    day: Day
    tries: Tries | None
    streak: int
    has_yesterday: bool
    """Whether the day before has anything to show them."""


@dataclass(frozen=True)
class Summary:
    score: int | None
    """Today's, and so is the place."""
    place: int | None
    streak: int


def place_of(person: int, best: Sequence[Entry]) -> int | None:
    """Equal scores share a place."""
    scores = [entry.score for entry in best]
    return next((scores.index(entry.score) + 1 for entry in best if entry.person == person), None)
