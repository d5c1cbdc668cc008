"""A game's snapshot: its people, clocks and drafts, around the state of its rules."""

from collections.abc import Callable, Iterable
from enum import StrEnum

import msgspec
from msgspec import Raw, Struct, field

from cavegame.kit import COMPUTER
from cavegame.rules.events import Event
from cavegame.rules.prompts import Action, Plan
from cavegame.rules.ruleset import Outcome
from cavegame.rules.values import Document, Value

UPGRADERS: tuple[Callable[[Document], Document], ...] = ()
"""The first turns a snapshot of format 1 into format 2, and so on."""
FORMAT = len(UPGRADERS) + 1


class Record(Struct, forbid_unknown_fields=True):
    """A mutable part of the snapshot."""


class Person(Value, frozen=True):
    id: int
    name: str


class Place(Value, frozen=True):
    guild: int | None
    channel: int


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    NONE = "none"


class Chair(StrEnum):
    """How the umpire's chair stands."""

    OPEN = "open"
    CLAIMED = "claimed"
    """Taken in mid-game, with nobody's leave. That umpire judges, but cannot end the game or give seats."""
    CLOSED = "closed"
    """An umpire was dismissed, so only a moderator may take it."""


class Standing(StrEnum):
    """A standing order for one kind of choice."""

    SENSIBLE = "sensible"
    ALWAYS = "always"
    NEVER = "never"
    ASK = "ask"


class Draft(Record):
    """A plan in the making, and the order that is being put together for it."""

    prompt: int
    plans: list[Plan]
    """The last is the plan, and the rest are what Undo goes back to."""
    stance: str | None = None
    bands: tuple[str, ...] = ()
    verb: str | None = None

    @property
    def plan(self) -> Plan:
        return self.plans[-1]


class Chant(Record):
    text: str
    drawing: bytes | None = None
    author: int | None = None


class Vote(Record):
    seat: int
    question: str
    chant: Chant
    verdict: str | None = None


class Seat(Record):
    side: int
    person: Person | None = None
    name: str = ""
    """Who sits here, if its person has said: someone who shares their phone."""
    traits: dict[str, str] = field(default_factory=dict)
    level: str = COMPUTER
    minded: bool = False
    missed: int = 0
    """Deadlines in a row."""
    standing: dict[str, Standing] = field(default_factory=dict)
    draft: Draft | None = None
    chant: Chant | None = None
    """Ready for the seat's next vote."""

    @property
    def attended(self) -> bool:
        return self.person is not None and not self.minded


class Clock(Record):
    due: float
    reminded: bool = False


class Window(Record):
    """A person's private screen in the channel. Only the publisher knows what its address means."""

    id: int
    address: str
    touched_at: float
    closed: bool = False


class Table(Record, kw_only=True):
    id: str
    ruleset: str
    scenario_name: str
    scenario: Raw
    place: Place
    exclusive: bool = True
    """Whether it is the one game of its channel. A bout on the side is not."""
    host: Person | None
    umpire: Person | None = None
    chair: Chair = Chair.OPEN
    seats: list[Seat] = field(default_factory=list)
    house_rules: dict[str, str] = field(default_factory=dict)
    pace: Pace = Pace.LIVE
    level: str = COMPUTER
    stage: Stage = Stage.LOBBY
    opened_at: float
    ended_at: float | None = None
    ending: Outcome | None = None
    superseded: bool = False
    """A later game has begun in the channel, so this one offers no rematch."""

    seed: str
    state: Raw = Raw(b"null")
    state_format: int = 1

    story: list[Event] = field(default_factory=list)
    page: int = 0
    """Counts the times that the story has begun afresh."""
    summons: int = 0
    """Counts the times that the board has been called to the bottom of the channel."""
    last_actor: int | None = None
    seen: dict[int, float] = field(default_factory=dict)
    """When each person last pressed anything."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    unattended: int = 0
    """Deadlines since anyone pressed anything."""
    paused: str | None = None
    """Why the clocks are stopped."""
    hindrance: str | None = None
    """Why the board cannot be posted, which the players must be told some other way."""
    put_away_at: float | None = None
    """When the game is given up, unless someone has come back to it."""
    votes: dict[int, Vote] = field(default_factory=dict)
    windows: dict[int, Window] = field(default_factory=dict)
    holders: dict[int, int] = field(default_factory=dict)
    """For a person with several seats, the seat that has the phone."""


class Entry(Value, frozen=True, omit_defaults=True):
    """One step of the log. It names seats and never people, so forgetting someone leaves it whole."""

    events: tuple[Event, ...]
    seat: int | None = None
    prompt: int | None = None
    action: Action | None = None
    state: Raw = Raw(b"null")
    """Kept at each new turn and at the end, so that a replay does not depend on today's rules."""
    state_format: int = 1


def read_table(snapshot: bytes, format: int) -> Table:
    if format > FORMAT:
        raise ValueError(f"snapshot format {format} comes from a newer Cavegame")
    for upgrade in UPGRADERS[format - 1 :]:
        snapshot = msgspec.json.encode(upgrade(msgspec.json.decode(snapshot)))
    return msgspec.json.decode(snapshot, type=Table)


def read_log(rows: Iterable[bytes]) -> list[Entry]:
    return [entry for row in rows for entry in msgspec.json.decode(row, type=list[Entry])]
