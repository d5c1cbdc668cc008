"""A season as it is stored: its players, and a fixture for each pair of them."""

from enum import StrEnum

from msgspec import Raw, field

from cavegame.store.seasons import SeasonId
from cavegame.tables.clocks import DAY
from cavegame.tables.snapshot import Mutable

FEWEST, MOST = 3, 16
USUAL_DAYS, MOST_DAYS = 7, 14
LONGEST_ENTRY = 3 * DAY
MOST_ABSENCES = 2
"""In a row. They withdraw a player."""


class Phase(StrEnum):
    ENTRY = "entry"
    PLAYING = "playing"
    FINISHED = "finished"
    TOO_FEW = "too few"
    CALLED_OFF = "called off"


class How(StrEnum):
    """How a fixture was settled."""

    PLAYED = "played"
    CONCEDED = "conceded"
    ON_TIME = "on time"
    ABSENCE = "absence"
    """The loser never came. With no winner, neither did."""
    WITHDRAWAL = "withdrawal"
    VOID = "void"


class Player(Mutable):
    person: int | None
    """None once they are forgotten."""
    name: str
    withdrawn: bool = False
    came: bool = False
    """To any match at all. One can win a walkover without, when the other was to move first."""


class Fixture(Mutable, omit_defaults=True):
    number: int
    round: int
    players: tuple[int, int]
    """By their places in the season's list, and in the order of the game's sides."""
    how: How | None = None
    winner: int | None = None
    thread: int | None = None
    due: float = 0
    notices: int = 0
    """How many its thread has had: a welcome, and then the reminders."""
    game: str | None = None
    """For as long as it is being played."""


class Season(Mutable, kw_only=True):
    guild: int
    number: int
    channel: int
    ruleset: str
    scenario_name: str
    title: str
    scenario: Raw
    """A copy, since a server may change or remove its own."""
    days: int
    opened_at: float
    entry_closes: float
    phase: Phase = Phase.ENTRY
    players: list[Player] = field(default_factory=list)
    fixtures: list[Fixture] = field(default_factory=list)
    hindrance: str = ""
    """Why threads cannot be opened."""
    hindered_at: float | None = None

    @property
    def id(self) -> SeasonId:
        return SeasonId(self.guild, self.number)

    @property
    def is_over(self) -> bool:
        return self.phase not in (Phase.ENTRY, Phase.PLAYING)

    @property
    def rounds(self) -> int:
        return self.fixtures[-1].round if self.fixtures else 0

    @property
    def round(self) -> int:
        """The first that is not wholly settled, or else the last."""
        return next((fixture.round for fixture in self.fixtures if fixture.how is None), self.rounds)

    def fixtures_in(self, round: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.round == round]

    def fixtures_of(self, player: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if player in fixture.players]

    @property
    def live(self) -> list[Fixture]:
        """Those that are to be played now."""
        return [fixture for fixture in self.fixtures_in(self.round) if fixture.how is None]

    def is_out(self, player: Player) -> bool:
        """Whether they cannot be placed."""
        return player.withdrawn or (self.phase is Phase.FINISHED and not player.came)

    def bye_in(self, round: int) -> Player | None:
        playing = {player for fixture in self.fixtures_in(round) for player in fixture.players}
        resting = (each for at, each in enumerate(self.players) if at not in playing and not each.withdrawn)
        return next(resting, None)

    def place_of(self, person: int) -> int | None:
        """In the list of players."""
        return next((at for at, player in enumerate(self.players) if player.person == person), None)

    def notice_at(self, fixture: Fixture) -> float | None:
        """When its next notice is due: at once, at half-time, and shortly before its end."""
        length = self.days * DAY
        before = (length, length / 2, self.last_notice)[fixture.notices :]
        return fixture.due - before[0] if before else None

    @property
    def last_notice(self) -> float:
        return min(DAY, self.days * DAY / 4)
