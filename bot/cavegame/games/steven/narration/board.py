"""The battle in words that a child can read."""

import math

from cavegame.games.steven.narration.names import names, who_fights
from cavegame.games.steven.rules.battlefield import LONG_STICK, MEDIUM_STICK, SHORT_STICK, Battlefield, Man
from cavegame.games.steven.rules.ending import last_round, to_lose
from cavegame.games.steven.rules.fighting import fights
from cavegame.games.steven.rules.shooting import hiding
from cavegame.narration.narrator import People
from cavegame.narration.words import listed
from cavegame.rules.geometry import COLUMNS, HEIGHT, SQUARE, gap, square_name
from cavegame.rules.prompts import Plan


def score(table: Battlefield) -> str:
    return " ".join(f"The {table.army_name(side)} have {_men(len(table.army(side)))}." for side in (0, 1))


def goals(table: Battlefield) -> list[str]:
    to_win = (
        f"The {table.army_name(side)} must knock over {to_lose(table, 1 - side)} more." for side in (0, 1)
    )
    return [" ".join(to_win), f"After round {last_round(table)}, the side with more men wins."]


def in_words(table: Battlefield, people: People) -> list[str]:
    lines = [
        f"The squares go from A on the left to {COLUMNS[-1]} on the right, and from 1 at the top to "
        f"{HEIGHT // SQUARE}. Each is {SQUARE} inches wide.",
        f"A man can walk {SHORT_STICK} inches, or ride {MEDIUM_STICK}. "
        f"He can shoot a man who is closer than {LONG_STICK}.",
    ]
    lines += [
        f"{person} has {names(table, men)}." for seat, person in people.items() if (men := table.men_of(seat))
    ]
    lines += [_whereabouts(table, man) for man in table.men if man.standing]
    return lines + _fights(table) + _toys(table)


def alt(table: Battlefield, status: list[str], plan: Plan | None) -> list[str]:
    """The same as the picture, more briefly than `in_words`."""
    armies = [
        f"{table.army_name(side)}: {listed([_brief(man) for man in men])}."
        for side in (0, 1)
        if (men := table.army(side))
    ]
    orders = plan.orders if plan else ()
    moves = [f"{table.men[order.figure].number} to {square_name(order.to)}" for order in orders if order.to]
    planned = [f"Your plan moves {listed(moves)}."] if moves else []
    return ["Toy soldiers on a table.", *status[:2], *armies, *planned, *_fights(table), *_toys(table)]


def _men(count: int) -> str:
    return f"{count or 'no'} {'man' if count == 1 else 'men'}"


def _brief(man: Man) -> str:
    square = square_name(man.at)
    return f"rider {man.number} at {square}" if man.horse else f"{man.number} at {square}"


def _whereabouts(table: Battlefield, man: Man) -> str:
    words = f"{table.name(man)} is at {square_name(man.at)}"
    if toy := hiding(table, man):
        words += f", behind the {toy.kind}"
    if table.touching(man) or not (foes := table.foes(man)):
        return f"{words}."
    inches = math.floor(gap(man.base, foes[0].base))
    return f"{words}, {inches} {'inch' if inches == 1 else 'inches'} from {table.name(foes[0])}."


def _fights(table: Battlefield) -> list[str]:
    return [who_fights(table, table.by_ids(fight.many), [table.men[fight.one]]) for fight in fights(table)]


def _toys(table: Battlefield) -> list[str]:
    toys = [f"the {toy.kind} at {square_name(toy.ground.at)}" for toy in table.battle.scenery]
    return [f"You can hide behind {listed(toys)}."] if toys else []
