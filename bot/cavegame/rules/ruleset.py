"""The one interface between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, ClassVar, Generic, TypeVar

import msgspec

from cavegame.rules.events import Event
from cavegame.rules.facts import Fact, read_fact
from cavegame.rules.prompts import Action, ChoiceKind, Pick, Prompt
from cavegame.rules.settings import Settings
from cavegame.rules.values import Document, Value

LONGEST_TITLE = 60


class Scenario(Value, frozen=True, kw_only=True):
    """What every scenario file says about itself. Each ruleset adds its own keys."""

    game: str
    title: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_TITLE)]
    blurb: Annotated[str, msgspec.Meta(min_length=1, max_length=300)]
    """A sentence or two for the lobby."""


class Side(Value, frozen=True):
    name: str
    emoji: str
    seats: int
    """The most seats that it can have. With none, the rules themselves play it."""
    volunteers: int = 0
    """Seats for people who ask, on a side that the rules play. The computer is never given one."""
    contends: bool = True
    """Whether it can win or lose. Sides that cannot come last."""


class Seating(Value, frozen=True):
    """A seat as the rules know it. Who sits there is no concern of theirs."""

    side: int
    traits: dict[str, str] = msgspec.field(default_factory=dict)
    """Values for `Narrator.traits`. A missing one takes its default."""
    roster: bytes = b""
    """The lasting people of its side, in whatever form the game reads."""


class Outcome(Value, frozen=True):
    winner: int | None
    """A side, or None for a draw."""
    why: Fact


C = TypeVar("C", bound=Scenario)
S = TypeVar("S")
V = TypeVar("V")


class Ruleset(ABC, Generic[C, S, V]):
    """A game, as functions of its scenario `C`, its state `S` and a seat's view `V`.

    Seats and sides are numbered from 0. No function changes the state that it is given.
    """

    name: ClassVar[str]
    scenario_type: type[C]
    state_type: type[S]
    choices: ClassVar[tuple[ChoiceKind, ...]] = ()
    judged: ClassVar[tuple[str, ...]] = ()
    """The verbs and extras of an order that lead to a `VOTE`, so that a chant can be written for it."""
    upgraders: ClassVar[tuple[Callable[[Document], Document], ...]] = ()
    """The first turns a stored state of format 1 into format 2, and so on."""

    def read_scenario(
        self, document: Document, library: Mapping[str, Document], *, strict: bool = False
    ) -> C:
        """Check a scenario file, and copy into it whatever it uses from the library, such as beasts.

        A new file is read strictly, and refused for things that a stored one can still be played with.
        Raises `Illegal` or `msgspec.ValidationError`.
        """
        return msgspec.convert(document, self.scenario_type)

    @abstractmethod
    def sides(self, scenario: C, settings: Settings) -> tuple[Side, ...]: ...

    def spare_seats(self, scenario: C, settings: Settings, taken: Sequence[int]) -> tuple[int, ...]:
        """The side of each seat that the computer must take, given the side of each person's seat."""
        sides = self.sides(scenario, settings)
        return tuple(index for index, side in enumerate(sides) if side.seats and index not in taken)

    @abstractmethod
    def setup(
        self, scenario: C, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[S, list[Event]]:
        """Set out the toys, and play up to the first decision. `settings` has every switch."""

    def dress(self, state: S, names: Mapping[int, str], drawings: Mapping[int, bytes]) -> S:
        """The state with these sides renamed, and with these drawings and no others. No rule reads either."""
        return state

    @abstractmethod
    def prompts(self, state: S) -> tuple[Prompt, ...]:
        """The open decisions: none once the game is over, and until then one at least that holds play up."""

    @abstractmethod
    def apply(self, state: S, seat: int, prompt: int, action: Action) -> tuple[S, list[Event]]:
        """Answer a prompt and play on to the next decision, or raise `Illegal`."""

    def foresee(self, state: S, seat: int) -> S | None:
        """The state as it would be if the seat's turn began now, for drafting. It is never played on."""
        return None

    def volunteers(self, state: S) -> tuple[int, ...]:
        """The seats that are out of the game, and may now play what the rules were playing.

        Each does so by `apply(state, seat, ANY_TIME, VOLUNTEER)`.
        """
        return ()

    def votes(self, state: S) -> tuple[Prompt, ...]:
        """Those that have no verdict yet, even if the game is over."""
        return ()

    def judge_late(self, state: S, vote: Prompt, verdict: Pick) -> tuple[S, list[Event]]:
        """Answer one of `votes` in a game that has ended, and play no further."""
        raise NotImplementedError

    def rulings(self, state: S) -> tuple[str, ...]:
        """What the umpire may now do unasked, each by `apply(state, UMPIRE, ANY_TIME, Pick(key))`.

        A key is a kind of ruling and its details, such as "topple:7".
        """
        return ()

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """All that a seat may know, as a storable value. None is an onlooker."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def round(self, state: S) -> int: ...

    @abstractmethod
    def side_of(self, state: S, seat: int) -> int:
        """The side that a seat is on now, which need not be where it began."""

    @property
    def format(self) -> int:
        return len(self.upgraders) + 1

    def save(self, state: S) -> bytes:
        return msgspec.json.encode(state)

    def load(self, saved: bytes, format: int | None = None) -> S:
        if format is None or format == self.format:
            return msgspec.json.decode(saved, type=self.state_type, dec_hook=read_fact)
        if format > self.format:
            raise ValueError(f"{self.name} format {format} comes from a newer Cavegame")
        document = msgspec.json.decode(saved)
        for upgrade in self.upgraders[format - 1 :]:
            document = upgrade(document)
        return msgspec.convert(document, self.state_type, str_keys=True, dec_hook=read_fact)
