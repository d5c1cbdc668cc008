"""For fighting: who fights whom, how many dice each side throws, and who falls."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.facts import (
    Fought,
)
from cavegame.rules.dice import Die
from cavegame.rules.events import FIGHT, Chronicle
from cavegame.rules.values import Value

Team = Sequence[Man]


class Melee(Value, frozen=True):
    """One man against one or more, by id."""

    many: tuple[int, ...]
    one: int


class Loss(NamedTuple):
    men: Team
    pick_one: bool = False
    """Only one of them falls, and their owner says which."""


def fights(table: Battlefield) -> tuple[Melee, ...]:
    """Split every crowd into as many single fights as it can make. The spare men then join in."""
    near = {man.id: [foe.id for foe in table.touching(man)] for man in table.men if man.standing}
    pairs = _pair_off({man.id: near[man.id] for man in table.army(table.side)})
    rival = pairs | {man: foe for foe, man in pairs.items()}
    spare = {man: foes for man, foes in near.items() if foes and man not in rival}
    # No pair has spare men on both sides, or it could have been split into two fights.
    joins = {man: foe for foe, man in _pair_off(spare).items()}
    joins |= {man: foes[0] for man, foes in spare.items() if man not in joins}
    found = []
    for foe, man in sorted(pairs.items()):
        one = man if man in joins.values() else foe
        many = [rival[one], *(helper for helper, joined in joins.items() if joined == one)]
        found.append(Melee(tuple(sorted(many)), one))
    return tuple(found)


def _pair_off(near: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """The most pairs that can be made, as the man for each foe, by augmenting paths."""
    pairs: dict[int, int] = {}

    def place(man: int, tried: set[int]) -> bool:
        for foe in near[man]:
            if foe not in tried:
                tried.add(foe)
                if foe not in pairs or place(pairs[foe], tried):
                    pairs[foe] = man
                    return True
        return False

    for man in near:
        place(man, set())
    return pairs


def twos(crowd: Team) -> list[Team]:
    """The teams that a crowd can send in, one for each mix of foot and horse, as the dice know no more."""
    by_horses: dict[int, Team] = {}
    for team in combinations(crowd, min(2, len(crowd))):
        by_horses.setdefault(sum(man.horse for man in team), team)
    return [by_horses[horses] for horses in sorted(by_horses, reverse=True)]


def teams(table: Battlefield, melee: Melee, side: int) -> tuple[Team, Team]:
    """Who would fight for a side and who against it, if the crowd sends its best."""
    many, one = twos(table.by_ids(melee.many))[0], [table.men[melee.one]]
    return (many, one) if many[0].side == side else (one, many)


def dice_for(team: Team, foes: Team) -> int:
    """How many dice a team throws, keeping the best. With none, the fight needs no dice."""
    if _rides_down(team, foes) or _rides_down(foes, team):
        return 0
    if count_as_one(team, foes):
        return 1
    if len(team) == 2:
        return 2
    return 2 if len(foes) == 1 and team[0].horse and not foes[0].horse else 1


def odds(team: Team, foes: Team) -> tuple[float, float]:
    """The chances that a team wins and that it loses."""
    ours, theirs = dice_for(team, foes), dice_for(foes, team)
    if not ours:
        return (1, 0) if team[0].horse else (0, 1)
    return _beats(ours, theirs), _beats(theirs, ours)


def loss(losers: Team, winners: Team) -> Loss:
    return Loss(losers, pick_one=len(losers) == 2 and not count_as_one(losers, winners))


def _beats(ours: int, theirs: int) -> float:
    ways: int = sum((best**ours - (best - 1) ** ours) * (best - 1) ** theirs for best in range(1, 7))
    return ways / float(6 ** (ours + theirs))


def _rides_down(team: Team, foes: Team) -> bool:
    return len(team) == 2 and team[0].horse and team[1].horse and not foes[0].horse


def count_as_one(team: Team, foes: Team) -> bool:
    """Two footmen who fight a horseman are treated as one horseman."""
    return len(team) == 2 and not team[0].horse and not team[1].horse and foes[0].horse


def fight(crowd: Melee, many: Team, one: Man, chronicle: Chronicle) -> Loss:
    """Who lost, when these one or two of a crowd have thrown the dice against the one."""
    ours = tuple(chronicle.roll(Die.PIPS, side=many[0].side) for _ in range(dice_for(many, [one])))
    theirs = tuple(chronicle.roll(Die.PIPS, side=one.side) for _ in range(dice_for([one], many)))
    if _rides_down(many, [one]) or max(ours) > max(theirs):
        lost = loss([one], many)
    elif max(ours) < max(theirs):
        lost = loss(many, [one])
    else:
        lost = Loss(())
    ids = tuple(man.id for man in many)
    fact = Fought(
        many=ids,
        one=one.id,
        left_out=tuple(man for man in crowd.many if man not in ids),
        many_dice=ours,
        one_dice=theirs,
        losers=tuple(man.id for man in lost.men),
        pick_one=lost.pick_one,
    )
    chronicle.tell(FIGHT, fact, figures=(*ids, one.id))
    return lost
