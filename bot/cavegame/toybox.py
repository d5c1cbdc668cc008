"""What a game gives the lobby, so that a table can be laid with no file."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import ClassVar, Generic, NamedTuple, ParamSpec, TypeVar

from cavegame.narration.options import Option
from cavegame.rules.ruleset import Scenario
from cavegame.rules.settings import Settings

C = TypeVar("C", bound=Scenario)
P = ParamSpec("P")


class Tray(NamedTuple, Generic[C]):
    """A menu of changes to one thing, such as the landscape. It has 25 at most."""

    key: str
    label: str
    changes: Mapping[Option, Callable[[Random], C]]
    """Each gives the changed scenario, which has yet to be checked, or raises `NoRoom`."""


def fixed(make: Callable[P, C], *args: P.args, **more: P.kwargs) -> Callable[[Random], C]:
    """A change that leaves nothing to luck."""
    return lambda luck: make(*args, **more)


class NoRoom(Exception):
    """The table is too full for a change."""


class Toybox(ABC, Generic[C]):
    party_rules: ClassVar[tuple[str, ...]] = ()
    """The switches that would override a change to a party."""

    @abstractmethod
    def surprise(self, seed: str, *, rivals: bool) -> C:
        """A fresh table, the same for the same seed. With `rivals`, it has two sides for people."""

    @abstractmethod
    def trays(self, scenario: C) -> list[Tray[C]]:
        """Every change that is on offer."""

    @abstractmethod
    def settled(self, scenario: C, chosen: Settings) -> C:
        """The scenario with these house rules as its own."""

    @abstractmethod
    def as_own(self, scenario: C) -> C:
        """The scenario with a title and a blurb that are true of it, however it has been changed."""
