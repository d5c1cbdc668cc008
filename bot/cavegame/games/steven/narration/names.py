"""Several men in one slot of a sentence."""

from collections.abc import Sequence

from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.narration.words import listed


def names(table: Battlefield, men: Sequence[Man]) -> str:
    """Men of one side, such as "Romans 1, 2 and 9"."""
    if len(men) == 1:
        return table.name(men[0])
    numbers = listed(sorted(man.number for man in men))
    if all(man.horse for man in men):
        return f"{table.battle.armies[men[0].side].one} riders {numbers}"
    return f"{table.army_name(men[0].side)} {numbers}"


def about(table: Battlefield, men: Sequence[Man], one: str, several: str, **slots: object) -> str:
    """The sentence for one man or the one for several, with their names as {who}."""
    return (one if len(men) == 1 else several).format(who=names(table, men), **slots)


def who_fights(table: Battlefield, team: Sequence[Man], foes: Sequence[Man]) -> str:
    return about(table, team, "{who} fights {foes}.", "{who} fight {foes}.", foes=names(table, foes))


def who_moves(table: Battlefield, men: Sequence[Man]) -> str:
    return about(table, men, "{who} moves.", "{who} move.")
