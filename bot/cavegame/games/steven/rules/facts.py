"""What can happen in a battle, and how it can end. Men go by their ids."""

from enum import StrEnum

from cavegame.games.steven.rules.battlefield import Step
from cavegame.rules.facts import Fact
from cavegame.rules.values import Value


class StevensFact(Fact, Value, frozen=True, omit_defaults=True, tag="steven.{}".format): ...


class BattleBegan(StevensFact, frozen=True): ...


class RolledForFirst(StevensFact, frozen=True):
    faces: tuple[int, ...]
    """Each side's die."""
    first: int | None
    """The side that goes first. After a draw they roll again."""


class TurnBegan(StevensFact, frozen=True):
    round: int
    side: int


class Marched(StevensFact, frozen=True):
    side: int
    steps: tuple[Step, ...]
    stopped_short: tuple[int, ...]
    """Those whose spot a friend took first."""


class ShotRoll(Value, frozen=True):
    man: int
    face: int
    needed: int
    """The lowest face that hits."""

    @property
    def hit(self) -> bool:
        return self.face >= self.needed


class ShotAt(StevensFact, frozen=True):
    """The shots at one man in a turn. They stop at a hit, which knocks him over."""

    target: int
    shots: tuple[ShotRoll, ...]
    round: int

    @property
    def hit(self) -> bool:
        return self.shots[-1].hit


class ShotFault(StrEnum):
    SHOOTER_FIGHTING = "shooter-fighting"
    TARGET_FIGHTING = "target-fighting"
    OUT_OF_RANGE = "out-of-range"
    SHELTERED = "sheltered"


class ShotLost(StevensFact, frozen=True):
    """Men could not shoot at the one that they were told to. Each shoots at another if he can."""

    men: tuple[int, ...]
    target: int
    why: ShotFault | None
    """None if the target had already fallen."""


class Fought(StevensFact, frozen=True, kw_only=True):
    """One or two men fought one."""

    many: tuple[int, ...]
    one: int
    left_out: tuple[int, ...]
    """Those who touched him too, and had no room to fight."""
    many_dice: tuple[int, ...]
    one_dice: tuple[int, ...]
    """Each side keeps its best. There are none when two riders ride down a footman."""
    losers: tuple[int, ...]
    """A draw has none."""
    pick_one: bool = False
    """Only one of the losers falls, and `Fell` will say which. Otherwise they all do."""


class Fell(StevensFact, frozen=True):
    """The one that was picked, of two who lost a fight."""

    man: int
    beaten_by: int


class Ending(StrEnum):
    HALF_DOWN = "half-down"
    ALL_DOWN = "all-down"
    BOTH_BEATEN = "both-beaten"
    OUT_OF_ROUNDS = "out-of-rounds"


class BattleEnded(StevensFact, frozen=True):
    how: Ending
    winner: int | None
    standing: tuple[int, ...]
    """How many men each side has left."""
