"""The honours and luck of any game that is played with ordinary dice."""

import math
from collections.abc import Iterator, Sequence

from cavegame.narration.honours import Awards, Honour, collection, streak, times
from cavegame.narration.luck import Gambles, Measure, lots_high
from cavegame.rules.dice import Die
from cavegame.rules.events import FIGHT, Event

_MEAN, _VARIANCE = 3.5, 35 / 12


class PipsAwards(Awards):
    def measures(self, gambles: Gambles) -> Iterator[Measure]:
        yield from lots_high(gambles)
        if pips := gambles.faces(Die.PIPS):
            mean = sum(pips) / len(pips)
            dice = f"{len(pips)} dice averaged {mean:.1f}" if pips[1:] else f"one die, a {pips[0]}"
            surprise = (mean - _MEAN) / math.sqrt(_VARIANCE / len(pips))
            yield Measure(f"{dice} ({_MEAN} is usual)", len(pips), surprise)

    def for_side(self, name: str, gambles: Gambles) -> Iterator[Honour]:
        pips = gambles.faces(Die.PIPS)
        highs, lows = [face > 3 for face in pips], [face <= 3 for face in pips]
        for results, title, deed in (
            (highs, "Please Check Those Dice", "{who} rolled 4 or more {count} times running"),
            (lows, "The Wooden Spoon", "{who} rolled 3 or less {count} times running"),
        ):
            yield from streak(name, results, title, deed, "streak")
        yield from collection(name, pips, 6, "Keeper of the Sixes", "{who} saw a six come up {times}")
        yield from collection(name, pips, 1, "One Is a Number Too", "{who} saw a one come up {times}")

    def for_game(self, names: Sequence[str], events: Sequence[Event]) -> Iterator[Honour]:
        """Those for fights in which each side rolls, and the best die wins."""
        ties = 0
        for event in events:
            rolls = sorted(event.rolls, key=lambda roll: roll.face)
            best = {roll.side: roll.face for roll in rolls if roll.side is not None}
            if event.kind != FIGHT or len(best) != 2:
                continue
            (low, loser), (high, winner) = sorted((face, side) for side, face in best.items())
            if low == high:
                ties += 1
            elif high == 2:
                yield Honour(3.5, "Just Enough", f"{names[winner]} won a fight with a 2", "squeak")
            elif low == 5:
                yield Honour(3.5, "Robbed", f"{names[loser]} rolled a 5 in a fight, and still lost", "squeak")
        if ties:
            yield Honour(ties, "Snap", f"a fight came out dead level {times(ties)}", "ties")
