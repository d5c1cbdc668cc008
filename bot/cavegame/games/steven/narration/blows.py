"""Who knocked over whom, gathered from the events."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cavegame.games.steven.narration.names import names
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.facts import Fell, Fought, ShotAt, TurnBegan
from cavegame.narration.narrator import People
from cavegame.narration.recap import Moment
from cavegame.narration.words import listed


class Blow(NamedTuple):
    """A shot that hit, or a fight. In a draw, the larger side stands as the victors."""

    moment: Moment
    round: int
    """0 if the events do not say."""
    victors: list[Man]
    losers: list[Man]
    high: tuple[int, ...]
    """The victors' dice."""
    low: tuple[int, ...]
    fallen: list[Man]
    """Nobody in a draw, or while one of two is still to be picked."""

    @property
    def is_shot(self) -> bool:
        return isinstance(self.moment.event.fact, ShotAt)

    @property
    def is_draw(self) -> bool:
        return bool(self.low) and max(self.low) == max(self.high)


def blows(table: Battlefield, moments: Iterable[Moment]) -> list[Blow]:
    found: list[Blow] = []
    round = 0
    for moment in moments:
        match fact := moment.event.fact:
            case TurnBegan():
                round = fact.round
            case ShotAt(hit=True):
                shot, target = fact.shots[-1], [table.men[fact.target]]
                found.append(Blow(moment, round, [table.men[shot.man]], target, (shot.face,), (), target))
            case Fought():
                found.append(_fight(table, moment, round, fact))
            case Fell() if found:
                found[-1] = found[-1]._replace(fallen=[table.men[fact.man]])
    return found


def _fight(table: Battlefield, moment: Moment, round: int, fact: Fought) -> Blow:
    many, one = table.by_ids(fact.many), [table.men[fact.one]]
    fallen = [] if fact.pick_one else table.by_ids(fact.losers)
    if fact.losers == fact.many:
        return Blow(moment, round, one, many, fact.one_dice, fact.many_dice, fallen)
    return Blow(moment, round, many, one, fact.many_dice, fact.one_dice, fallen)


def scores(found: Iterable[Blow]) -> Counter[Man]:
    """How many each man has knocked over, alone or with a friend."""
    return Counter(man for blow in found for man in blow.victors for _ in blow.fallen)


def owned(table: Battlefield, men: Sequence[Man], people: People) -> str:
    """Such as "Ann's Roman 3", where they are all one person's."""
    seat, *others = {man.seat for man in men}
    return f"{people[seat]}'s {names(table, men)}" if seat in people and not others else names(table, men)


def by_army(table: Battlefield, men: Sequence[Man]) -> str:
    """Men of either side, such as "Romans 1 and 2, and Briton 4"."""
    armies = [names(table, army) for side in (0, 1) if (army := [man for man in men if man.side == side])]
    return ", and ".join(armies) if len(men) > 2 else listed(armies)
