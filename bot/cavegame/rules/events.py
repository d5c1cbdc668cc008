"""What happened, as a fact, with the rolls behind it."""

from cavegame.rules.dice import Dice, Die, Roll
from cavegame.rules.facts import Fact
from cavegame.rules.values import Value

TURN = "turn"
"""The kind of event that opens a side's turn. The story shows it as a heading."""
FIGHT = "fight"
"""The kind of event that reports a bout, a clash or a fight."""
GUESSED = "guessed"
"""The kind of event that shows two seats' secret guesses, and what came of them."""
RULING = "ruling"
"""The umpire has done something unasked."""
TIP = "tip"
"""The kind of event that explains a rule when it first comes up."""
DETAIL = "detail"
"""The kind of event that the record keeps but the story leaves out, as a later line sums it up."""
RULING = "ruling"
"""The kind of event that reports what the umpire did unasked."""
PROMISE = "promise"
"""The kind of event that gives the seed's fingerprint, before any die is rolled."""

Hands = tuple[int | None, int | None]
"""The sides that won and lost a throw of rock, paper, scissors. A beast is None."""


class Event(Value, frozen=True, omit_defaults=True):
    kind: str
    fact: Fact
    rolls: tuple[Roll, ...] = ()
    side: int | None = None
    """The side that acted, for whom high rolls are the lucky ones."""
    topic: int = 0
    figures: tuple[int, ...] = ()
    audience: tuple[int, ...] | None = None
    """The seats that are told. None is everyone."""
    hands: Hands | None = None

    def owner(self, roll: Roll) -> int | None:
        """The side whose luck one of its rolls was. A bone only points, and is nobody's."""
        if roll.die is Die.BONE:
            return None
        return self.side if roll.side is None else roll.side


class Chronicle:
    """Rolls the dice during one action, and pins every roll to the next event told."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._untold: list[Roll] = []
        self.events: list[Event] = []

    def roll(self, die: Die, sides: int | None = None, *, side: int | None = None) -> int:
        roll = self._dice.roll(die, sides, side=side)
        self._untold.append(roll)
        return roll.face

    def tell(
        self,
        kind: str,
        fact: Fact,
        *,
        side: int | None = None,
        topic: int = 0,
        figures: tuple[int, ...] = (),
        hands: Hands | None = None,
    ) -> None:
        self.events.append(Event(kind, fact, tuple(self._untold), side, topic, figures, hands=hands))
        self._untold.clear()

    def whisper(self, seat: int, kind: str, fact: Fact) -> None:
        """Tell one seat alone. Rolls are never whispered."""
        self.events.append(Event(kind, fact, audience=(seat,)))
