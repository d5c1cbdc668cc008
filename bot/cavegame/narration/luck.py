"""How each side's dice and hands fell, against the odds."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cavegame.rules.dice import Die, Roll
from cavegame.rules.events import Event

LUCKY = 0.67
_VERDICTS = (
    (1.65, "blessed"),
    (LUCKY, "lucky"),
    (-LUCKY, "middling luck"),
    (-1.65, "unlucky"),
    (-math.inf, "cursed"),
)
"""By standard deviations above par. One side in twenty is blessed, and one in two has middling luck."""


class Gambles(NamedTuple):
    """All that one side left to chance in a game."""

    rolls: tuple[Roll, ...]
    hands: tuple[bool, ...]
    """Whether each was won. Ties are thrown again, and do not count."""

    def faces(self, die: Die) -> list[int]:
        return [roll.face for roll in self.rolls if roll.die is die]


class Measure(NamedTuple):
    """One kind of chance, over a whole game."""

    text: str
    tries: int
    surprise: float
    """Standard deviations better than par."""


class Luck(NamedTuple):
    measures: tuple[Measure, ...]

    @property
    def surprise(self) -> float:
        """Standard deviations better than par, with every roll and hand weighing the same."""
        total = sum(measure.surprise * math.sqrt(measure.tries) for measure in self.measures)
        return total / math.sqrt(sum(measure.tries for measure in self.measures) or 1)

    def told(self, name: str) -> str | None:
        measures = ", ".join(measure.text for measure in self.measures)
        verdict = next(word for least, word in _VERDICTS if self.surprise >= least)
        return f"{name}, {verdict}: {measures}." if measures else None


def gambles_of(side: int, events: Iterable[Event]) -> Gambles:
    rolls, hands = [], []
    for event in events:
        rolls += [roll for roll in event.rolls if event.owner(roll) == side]
        if event.hands and side in event.hands:
            hands.append(event.hands[0] == side)
    return Gambles(tuple(rolls), tuple(hands))


def share(what: str, results: Sequence[bool], chance: float) -> Iterator[Measure]:
    """The measure of how many tries came off, if there were any."""
    if results:
        good, tries = sum(results), len(results)
        par = tries * chance
        text = f"{good}/{tries} {what} ({round(par, 1):g} is usual)"
        yield Measure(text, tries, (good - par) / math.sqrt(par * (1 - chance)))


def lots_high(gambles: Gambles) -> Iterator[Measure]:
    """The measure of the lots that have a high half and a low."""
    lots = [roll for roll in gambles.rolls if roll.die is Die.LOT and roll.sides % 2 == 0]
    return share("lots high", [2 * roll.face > roll.sides for roll in lots], 1 / 2)
