"""How each side's dice and hands fell, against the odds."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cavegame.games.caveman.rules.casualties import CHEST
from cavegame.rules.dice import OCHRE, Die, Roll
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


class Measure(NamedTuple):
    """One kind of chance, over a whole game."""

    text: str
    tries: int
    surprise: float
    """Standard deviations better than par."""


class Luck(NamedTuple):
    rolls: tuple[Roll, ...]
    hands: tuple[bool, ...]
    """Whether each was won. Ties are thrown again, and do not count."""

    def faces(self, die: Die) -> list[int]:
        return [roll.face for roll in self.rolls if roll.die is die]

    def measures(self) -> Iterator[Measure]:
        if rocks := self.faces(Die.ROCK):
            yield _share("rocks ochre", [face == OCHRE for face in rocks], 1 / 2)
        if lots := [roll for roll in self.rolls if roll.die is Die.LOT and roll.sides % 2 == 0]:
            yield _share("lots high", [2 * roll.face > roll.sides for roll in lots], 1 / 2)
        if pips := self.faces(Die.PIPS):
            mean = sum(pips) / len(pips)
            dice = f"{len(pips)} dice averaged {mean:.1f}" if pips[1:] else f"one die, a {pips[0]}"
            yield Measure(f"{dice} (3.5 is usual)", len(pips), (mean - 3.5) / math.sqrt(35 / 12 / len(pips)))
        if falls := self.faces(Die.FALL):
            yield _share("falls survived", [face != CHEST for face in falls], 5 / 6)
        if self.hands:
            yield _share("hands won", self.hands, 1 / 2)

    @property
    def surprise(self) -> float:
        """Every roll and hand weighs the same."""
        measures = list(self.measures())
        total = sum(measure.surprise * math.sqrt(measure.tries) for measure in measures)
        return total / math.sqrt(sum(measure.tries for measure in measures) or 1)

    def told(self, name: str) -> str | None:
        measures = ", ".join(measure.text for measure in self.measures())
        verdict = next(word for least, word in _VERDICTS if self.surprise >= least)
        return f"{name}, {verdict}: {measures}." if measures else None


def luck_of(side: int, events: Iterable[Event]) -> Luck:
    rolls, hands = [], []
    for event in events:
        rolls += [roll for roll in event.rolls if event.owner(roll) == side]
        if event.hands and side in event.hands:
            hands.append(event.hands[0] == side)
    return Luck(tuple(rolls), tuple(hands))


def _share(what: str, results: Sequence[bool], chance: float) -> Measure:
    good, tries = sum(results), len(results)
    par = tries * chance
    text = f"{good}/{tries} {what} ({round(par, 1):g} is usual)"
    return Measure(text, tries, (good - par) / math.sqrt(par * (1 - chance)))
