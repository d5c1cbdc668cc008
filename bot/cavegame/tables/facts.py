"""What happens at the table rather than in the rules."""

from enum import StrEnum

from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Form
from cavegame.rules.values import Value


class TableFact(Fact, Value, frozen=True, omit_defaults=True, tag="table.{}".format):
    pass


class DicePromised(TableFact, frozen=True):
    fingerprint: str


class TimeRanOut(TableFact, frozen=True):
    side: int
    players: int
    minded: bool
    """Whether the computer now minds a seat of theirs."""
    missed: tuple[tuple[Form, str], ...] = ()
    """The forms and kinds of prompt that they left unanswered."""


class Hurried(TableFact, frozen=True):
    pass


class Resumed(TableFact, frozen=True):
    pass


class PlayerLeft(TableFact, frozen=True):
    side: int
    seat: int
    replaced: bool = False


class PlayerSeated(TableFact, frozen=True):
    side: int
    seat: int


class UmpireArrived(TableFact, frozen=True):
    pass


class UmpireDismissed(TableFact, frozen=True):
    pass


class Judge(StrEnum):
    UMPIRE = "umpire"
    ONLOOKERS = "onlookers"
    ROCKS = "rocks"


class Judged(TableFact, frozen=True):
    judge: Judge
    facts: tuple[Fact, ...]
    """What came of it."""


class Unjudged(TableFact, frozen=True):
    """Found only in stored games."""


class Stop(StrEnum):
    """Why a game ended before its rules had a result."""

    CALLED_OFF = "called off"
    AGREED = "agreed"
    CONCEDED = "conceded"
    DECLINED = "declined"
    EVERYONE_LEFT = "everyone left"
    NOBODY_CAME = "nobody came"
    CHANNEL_GONE = "channel gone"
    WALKOVER = "walkover"
    LOST_ON_TIME = "lost on time"
    DRAWN_ON_TIME = "drawn on time"


class Stopped(TableFact, frozen=True):
    why: Stop
