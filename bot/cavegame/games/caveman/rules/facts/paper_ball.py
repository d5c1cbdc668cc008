"""The one throw of a turn that is aimed and dodged by the players."""

from enum import StrEnum

from cavegame.games.caveman.rules.facts import CavemanFact


class Aim(StrEnum):
    HIGH = "high"
    LOW = "low"


class Dodge(StrEnum):
    DUCK = "duck"
    JUMP = "jump"


class BallThrown(CavemanFact, frozen=True):
    """The missile is also among those of a `Threw` that follows."""

    thrower: int
    target: int
    aim: Aim
    dodge: Dodge
    hit: bool
    covered: bool

    @property
    def on_target(self) -> bool:
        return on_target(self.aim, self.dodge)


def on_target(aim: Aim, dodge: Dodge) -> bool:
    """Whether the thrower has guessed right."""
    return (aim is Aim.HIGH) == (dodge is Dodge.JUMP)
