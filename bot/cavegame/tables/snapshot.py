"""A game's snapshot: its people, clocks and drafts, around the state of its rules."""

from enum import StrEnum

from msgspec import Raw, Struct, field

from cavegame.kit import COMPUTER
from cavegame.rules.events import Event
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Action, Plan
from cavegame.rules.ruleset import Outcome
from cavegame.rules.values import Value


class Mutable(Struct, forbid_unknown_fields=True):
    """A mutable part of the snapshot."""


class Person(Value, frozen=True):
    """An account of some front end, or a guest."""

    id: int
    name: str


class Place(Value, frozen=True):
    guild: int | None
    channel: int


class Occasion(Value, frozen=True):
    """What a game is played for, such as a day's hunt. Only whoever opened it knows what the key means."""

    kind: str
    key: str
    together: bool = False
    """Everyone who comes plays for the first side, at whatever pace the host sets."""


class Banner(Value, frozen=True):
    """A person's own name and drawing for a side."""

    person: int
    name: str
    drawing: bytes | None = None
    roster: bytes = b""
    """As in `Seating`. It is dropped once play has begun."""


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Pace(StrEnum):
    LIVE = "live"
    SLOW = "slow"
    NONE = "none"


class Pause(StrEnum):
    WANDERED = "wandered"
    ASKED = "asked"
    HINDERED = "hindered"


class OfferKind(StrEnum):
    CHAIR = "chair"
    """The person would like to umpire."""
    SEAT = "seat"
    """The person is invited to play."""
    STOP = "stop"
    """The person would stop with no result."""


class Offer(Value, frozen=True):
    """Something that waits for consent."""

    kind: OfferKind
    person: Person
    lapses_at: float
    seat: int | None = None
    """None in a challenge."""
    by: int | None = None
    """Someone who is giving up their own seat, and has been warned that it is a loss."""


class Tenure(Mutable):
    """Someone who held a seat before. The computer has no name."""

    person: int | None
    name: str
    until: int
    """The game's count of events when they left it."""


class StandingOrder(StrEnum):
    """A standing order for one kind of choice."""

    SENSIBLE = "sensible"
    ALWAYS = "always"
    NEVER = "never"
    ASK = "ask"


class StoredDraft(Mutable):
    """A plan in the making, and the order that is being put together for it."""

    prompt: int
    plans: list[Plan]
    """The last is the plan, and the rest are what Undo goes back to."""
    stance: str | None = None
    bands: tuple[str, ...] = ()
    verb: str | None = None
    detailed: bool = False
    """The panel shows every stance and all the odds."""
    kept: bool = False
    """It was drafted early, and has been put aside until the turn comes."""
    carried: bool = False
    """It was drafted before this turn began."""
    spoiled: tuple[int, ...] = ()
    """The figures whose orders a ruling has cut, until the plan is next changed."""
    ordered: tuple[int, ...] = ()
    """The figures that the last amendment was for."""

    @property
    def plan(self) -> Plan:
        return self.plans[-1]


class Chant(Mutable):
    text: str
    """Empty for a performance in silence."""
    drawing: bytes | None = None
    author: int | None = None


class Ballot(Value, frozen=True):
    voter: int
    verdict: str
    front_end: str


class Vote(Mutable):
    seat: int
    question: Fact
    chant: Chant
    verdict: Fact | None = None
    ballots: list[Ballot] = field(default_factory=list)
    """Kept only while the vote is open."""


class Seat(Mutable):
    side: int
    person: Person | None = None
    name: str = ""
    """Who sits here, if its person has said: someone who shares their phone."""
    traits: dict[str, str] = field(default_factory=dict)
    level: str = COMPUTER
    side_chosen: bool = False
    """Or else it was dealt, and is dealt again when the lobby's sides change."""
    moved: bool = False
    """Whether its present holder has made a move of their own."""
    past: list[Tenure] = field(default_factory=list)
    minded: bool = False
    missed: int = 0
    """Deadlines in a row."""
    standing: dict[str, StandingOrder] = field(default_factory=dict)
    consulted: dict[int, int] = field(default_factory=dict)
    """By round, the weighty choice that was put to the person in spite of a sensible standing order."""
    draft: StoredDraft | None = None
    chant: Chant | None = None
    """Ready for the seat's next vote, whoever performs."""
    chants: dict[str, Chant] = field(default_factory=dict)
    """Ready for one performer, by the kind of vote."""
    notices: list[Event] = field(default_factory=list)
    """On a shared phone, the whispers that are kept until the seat has had it."""
    wants_phone: int | None = None
    """The prompt whose answer the seat has asked to change."""
    rolls_offered: tuple[int, ...] = ()
    """The open prompts for rolls that have been put to its person."""
    landed: Event | None = None
    """What came of their last roll."""
    called_to_pick: bool = False
    """Whether a commit has ever left its person with a pick to make."""
    picks_at_random: bool = False
    """Its secret picks are made for it until the next turn begins."""
    unshown: dict[int, tuple[int, int]] = field(default_factory=dict)
    """By prompt, the bout and the hand that its person has picked, for `past_hands` once it is shown."""
    last_hands: dict[int, int] = field(default_factory=dict)
    """What they last showed in each bout that is going on."""

    @property
    def attended(self) -> bool:
        return self.person is not None and not self.minded


class Clock(Mutable):
    due: float
    reminded: bool = False


class Match(Mutable):
    """The chess clock of an arranged game."""

    waited: list[float]
    """For how many seconds each of the two players has been awaited."""
    counted_at: float


class Snapshot(Mutable, kw_only=True):
    id: str
    ruleset: str
    scenario_name: str
    scenario: Raw
    earlier_scenarios: list[tuple[str, Raw]] = field(default_factory=list)
    """In the lobby, what Undo goes back to among the toys, each with its name."""
    place: Place | None
    exclusive: bool = True
    """Whether it is the one game of its channel. A bout on the side is not."""
    occasion: Occasion | None = None
    """With one, the scenario and the house rules are fixed, and there is no rematch."""
    match: Match | None = None
    private: bool = False
    """Whether it is played wholly on its one player's private screen. Its channel never sees it."""
    closes_at: float | None = None
    """For a seed that other games share: when they all stop taking moves, and it may be shown."""
    host: Person | None
    umpire: Person | None = None
    umpire_approved: bool = True
    offers: list[Offer] = field(default_factory=list)
    barred: set[int] = field(default_factory=set)
    barred_from_chair: set[int] = field(default_factory=set)
    quitters: set[int] = field(default_factory=set)
    """Those who have lost by giving up."""
    seats: list[Seat] = field(default_factory=list)
    banners: dict[int, Banner] = field(default_factory=dict)
    """By side. One stays up if its person leaves."""
    house_rules: dict[str, str] = field(default_factory=dict)
    pace: Pace = Pace.LIVE
    level: str = COMPUTER
    stage: Stage = Stage.LOBBY
    opened_at: float
    ended_at: float | None = None
    ending: Outcome | None = None
    superseded: bool = False
    """A later game has begun in the channel, so this one offers no rematch."""
    sequel: str | None = None
    """The id of its rematch, where there is no channel in which the others would find it."""

    seed: str
    state: Raw = Raw(b"null")
    state_format: int = 1

    story: list[Event] = field(default_factory=list)
    events: int = 0
    """Counts those in the log. The story and the log both end at this count."""
    redactions: int = 0
    """Counts the people who have been forgotten."""
    page: int = 0
    """Counts the times that the story has begun afresh."""
    memory: dict[str, int] = field(default_factory=dict)
    """What the narrator remembers of earlier pages, by seat and figure."""
    jokes: dict[str, str] = field(default_factory=dict)
    """Those that have been shown, as in `Page.jokes`."""
    summons: int = 0
    """Counts the times that the board has been called to the bottom of the channel."""
    last_actor: int | None = None
    seen: dict[int, float] = field(default_factory=dict)
    """When each person last pressed anything."""
    clocks: dict[int, Clock] = field(default_factory=dict)
    unattended: int = 0
    """Deadlines since anyone pressed anything."""
    paused: Pause | None = None
    """Why the clocks are stopped."""
    hindrance: str | None = None
    """Why the board cannot be posted, which the players must be told some other way."""
    put_away_at: float | None = None
    """When the game is given up, unless someone has come back to it."""
    votes: dict[int, Vote] = field(default_factory=dict)
    cheers: dict[int, int] = field(default_factory=dict)
    """How many each side has had."""
    open_screens: set[int] = field(default_factory=set)
    """Those whose private screen is showing them a decision."""
    holders: dict[int, int] = field(default_factory=dict)
    """For a person with several seats, the seat that has the phone."""

    @property
    def together(self) -> bool:
        return self.occasion is not None and self.occasion.together


class Entry(Value, frozen=True, omit_defaults=True):
    """One step of the log. It names seats and never people, so forgetting someone leaves it whole."""

    events: tuple[Event, ...]
    seat: int | None = None
    prompt: int | None = None
    action: Action | None = None
    state: Raw = Raw(b"null")
    """Kept at each new turn and at the end, so that a replay does not depend on today's rules."""
    state_format: int = 1
    unasked: bool = False
    """No person made this move: it was the computer, a standing order or a deadline."""
