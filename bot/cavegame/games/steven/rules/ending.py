"""When a battle ends and who has won. The article does not say, so all of this is an addition."""

from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.facts import BattleEnded, Ending
from cavegame.rules.ruleset import Outcome

_LAST_MAN_STRETCH = 3
"""A fight to the last man gets this many times the rounds. It needs a limit, as two men can hide for ever."""


def last_round(table: Battlefield) -> int:
    return table.battle.rounds * (_LAST_MAN_STRETCH if table.house_rules.last_man else 1)


def beaten_at(table: Battlefield, side: int) -> int:
    """A side has lost when it has only this many men standing."""
    return 0 if table.house_rules.last_man else sum(man.side == side for man in table.men) // 2


def to_lose(table: Battlefield, side: int) -> int:
    """How many more men must fall for a side to be beaten."""
    return max(0, len(table.army(side)) - beaten_at(table, side))


def verdict(table: Battlefield) -> Outcome | None:
    """The result, if the turn now ending is the last. Every shot and fight of that turn counts."""
    beaten = [side for side in (0, 1) if not to_lose(table, side)]
    standing = tuple(len(table.army(side)) for side in (0, 1))
    winner = None if standing[0] == standing[1] else standing.index(max(standing))
    if len(beaten) == 1:
        winner = 1 - beaten[0]
        how = Ending.HALF_DOWN if standing[beaten[0]] else Ending.ALL_DOWN
    elif beaten:
        how = Ending.BOTH_BEATEN
    elif table.round >= last_round(table) and table.side != table.first:
        how = Ending.OUT_OF_ROUNDS
    else:
        return None
    return Outcome(winner, BattleEnded(how, winner, standing))
