"""What a game gives the lobby, so that a table can be laid with no file."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, ParamSpec, TypeVar

from cavegame.narration.options import Option
from cavegame.rules.geometry import Disc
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


class Toy(NamedTuple):
    """One thing that a hand can put on the table."""

    label: str
    base: Disc
    entry: object
    """What its own game knows it by."""
    side: int | None = None
    solid: bool = True
    """Or else it is ground, which other toys can stand on."""
    radii: tuple[float, ...] = ()
    """The sizes that it comes in, if there are several."""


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

    @abstractmethod
    def toys(self, scenario: C) -> list[Toy]:
        """All that is on the table, in an order that moving them does not change."""

    @abstractmethod
    def spares(self, scenario: C) -> dict[str, list[Toy]]:
        """One of each toy that could be added, by the name of its shelf."""

    @abstractmethod
    def holding(self, scenario: C, toys: Sequence[Toy]) -> C:
        """The scenario with only these toys, yet to be checked. A `Refusal` says what it cannot lack."""
