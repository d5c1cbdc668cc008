"""Who is giving a command, and from where."""

import secrets
from dataclasses import dataclass

from cavegame.rules.values import Value
from cavegame.tables.snapshot import Person


class Address(Value, frozen=True):
    """Where a person's private screen is. Only their front end knows what it means."""

    id: int
    token: str
    touched_at: float
    is_new: bool = False
    """Whether the press opened this screen, rather than being made on it."""
    is_follow_up: bool = False
    """Whether the press was on a public message, and the screen is to be sent after it."""


@dataclass(frozen=True)
class Actor:
    person: Person
    front_end: str = ""
    channel: int | None = None
    moderator: bool = False
    """Whether the front end vouches that they keep order in that place."""
    at_screen: bool = False
    """Whether they are at a private screen, which should show their next decision."""
    address: Address | None = None
    """Of that screen, if the front end cannot find it again by itself."""

    @property
    def id(self) -> int:
        return self.person.id


def guest(name: str) -> Person:
    """Someone with no account. Accounts have positive ids, so a guest's is negative."""
    return Person(-1 - secrets.randbits(52), name)
