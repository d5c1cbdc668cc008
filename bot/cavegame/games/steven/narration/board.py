"""The battle in words that a child can read."""

import math

from cavegame.games.steven.rules.ending import last_round, to_lose
from cavegame.games.steven.rules.fighting import fights
from cavegame.games.steven.rules.shooting import hiding
from cavegame.games.steven.rules.table import LONG_STICK, MEDIUM_STICK, SHORT_STICK, Man, Table, do
from cavegame.narration.words import listed
from cavegame.rules.geometry import COLUMNS, HEIGHT, SQUARE, gap, square_name
from cavegame.rules.prompts import Plan


def status(table: Table) -> list[str]:
    score = " ".join(f"The {table.army_name(side)} have {_men(len(table.army(side)))}." for side in (0, 1))
    if table.outcome:
        return [table.outcome.text, score]
    goals = [
        f"The {table.army_name(side)} must knock over {to_lose(table, 1 - side)} more." for side in (0, 1)
    ]
    return [score, " ".join(goals), f"After round {last_round(table)}, the side with more men wins."]


def in_words(table: Table) -> list[str]:
    lines = [
        f"The squares go from A on the left to {COLUMNS[-1]} on the right, and from 1 at the top to "
        f"{HEIGHT // SQUARE}. Each is {SQUARE} inches wide.",
        f"A man can walk {SHORT_STICK} inches, or ride {MEDIUM_STICK}. "
        f"He can shoot a man who is closer than {LONG_STICK}.",
    ]
    lines += [_whereabouts(table, man) for man in table.men if man.standing]
    return lines + _fights(table) + _toys(table)


def alt(table: Table, plan: Plan | None) -> list[str]:
    """The same as the picture, more briefly than `in_words`."""
    armies = [
        f"{table.army_name(side)}: {listed([_brief(man) for man in men])}."
        for side in (0, 1)
        if (men := table.army(side))
    ]
    orders = plan.orders if plan else ()
    moves = [f"{table.men[order.figure].number} to {square_name(order.to)}" for order in orders if order.to]
    planned = [f"Your plan moves {listed(moves)}."] if moves else []
    return ["Toy soldiers on a table.", *status(table)[:2], *armies, *planned, *_fights(table), *_toys(table)]


def _men(count: int) -> str:
    return f"{count or 'no'} {'man' if count == 1 else 'men'}"


def _brief(man: Man) -> str:
    return f"{'rider ' * man.horse}{man.number} at {square_name(man.at)}"


def _whereabouts(table: Table, man: Man) -> str:
    words = f"{table.name(man)} is at {square_name(man.at)}"
    if toy := hiding(table, man):
        words += f", behind the {toy.kind}"
    if table.touching(man) or not (foes := table.foes(man)):
        return f"{words}."
    inches = math.floor(gap(man.base, foes[0].base))
    return f"{words}, {inches} inch{'es' * (inches != 1)} from {table.name(foes[0])}."


def _fights(table: Table) -> list[str]:
    crowds = (([table.men[man] for man in fight.many], table.men[fight.one]) for fight in fights(table))
    return [f"{table.names(many)} {do(many, 'fight')} {table.name(one)}." for many, one in crowds]


def _toys(table: Table) -> list[str]:
    toys = [f"the {toy.kind} at {square_name(toy.ground.at)}" for toy in table.battle.scenery]
    return [f"You can hide behind {listed(toys)}."] if toys else []
