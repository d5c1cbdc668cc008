"""When a battle ends and who has won. The article does not say, so all of this is an addition."""

from cavegame.games.steven.rules.table import Table
from cavegame.rules.ruleset import Outcome

_LAST_MAN_STRETCH = 3
"""A fight to the last man gets this many times the rounds. It needs a limit, as two men can hide for ever."""


def last_round(table: Table) -> int:
    return table.battle.rounds * (_LAST_MAN_STRETCH if table.house_rules.last_man else 1)


def beaten_at(table: Table, side: int) -> int:
    """A side has lost when it has only this many men standing."""
    return 0 if table.house_rules.last_man else sum(man.side == side for man in table.men) // 2


def to_lose(table: Table, side: int) -> int:
    """How many more men must fall for a side to be beaten."""
    return max(0, len(table.army(side)) - beaten_at(table, side))


def verdict(table: Table) -> Outcome | None:
    """The result, if the turn now ending is the last. Every shot and fight of that turn counts."""
    beaten = [side for side in (0, 1) if not to_lose(table, side)]
    if len(beaten) == 1:
        winner, losers = 1 - beaten[0], table.army_name(beaten[0])
        why = f"Half of the {losers} are down, and the rest run home for tea."
        if not table.army(beaten[0]):
            why = f"All of the {losers} are down."
        return Outcome(winner, f"The {table.army_name(winner)} win! {why}")
    if beaten:
        return _count_heads(table, "Both sides have had enough.")
    if table.round >= last_round(table) and table.side != table.first:
        return _count_heads(table, "Time to tidy up.")
    return None


def _count_heads(table: Table, why: str) -> Outcome:
    left = [len(table.army(side)) for side in (0, 1)]
    if left[0] == left[1]:
        return Outcome(None, f"It is a draw! {why} Each side has {left[0]} left.")
    winner = left.index(max(left))
    return Outcome(
        winner, f"The {table.army_name(winner)} win! {why} They have more men: {max(left)} to {min(left)}."
    )
