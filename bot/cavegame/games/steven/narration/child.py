"""The battle for a seven-year-old: one short sentence at a time."""

from cavegame.games.steven.narration.names import about
from cavegame.games.steven.rules import facts
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.ending import last_round, to_lose
from cavegame.games.steven.rules.orders import after_moves
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import Plan

HOORAY = "Hooray!"
_COLOURS = ("red", "blue")


def score(table: Battlefield) -> str:
    return ", ".join(f"{table.army_name(side)} {len(table.army(side))}" for side in (0, 1))


def goal(table: Battlefield) -> str:
    first, second = to_lose(table, 0), to_lose(table, 1)
    if first != second:
        return "Knock over the other army to win!"
    return f"Knock over {first} {'soldier' if first == 1 else 'soldiers'} to win!"


def does_something(table: Battlefield, plan: Plan) -> bool:
    """Whether anyone would move, shoot or fight."""
    after = after_moves(table, plan)
    return any(order.to or order.targets or after.touching(after.men[order.figure]) for order in plan.orders)


def what_next(table: Battlefield, plan: Plan, *, picked: bool) -> str:
    if picked:
        return "Now tap a place."
    moved = [order for order in plan.orders if order.to]
    if moved:
        return "Now press Go!" if len(moved) == len(plan.orders) else "Tap another, or press Go."
    army, colour = table.army_name(table.side), _COLOURS[table.side]
    if table.round == last_round(table):
        return f"Last turn, {army}: tap a {colour} soldier."
    return f"{army}, tap a {colour} soldier."


def tapped_foe(table: Battlefield, foe: Man, *, picked: bool) -> str:
    if picked:
        return f"{table.name(foe)} is out of reach."
    return f"{table.name(foe)} is not yours, so tap a {_COLOURS[table.side]} soldier."


def thinking(table: Battlefield) -> str:
    return f"It is the turn of the {table.army_name(table.side)}."


def ending(table: Battlefield) -> str:
    if table.outcome is None:
        return "This battle was put away."
    winner = table.outcome.winner
    return "It is a draw!" if winner is None else f"The {table.army_name(winner)} win!"


def caption(table: Battlefield, fact: Fact) -> str:
    match fact:
        case facts.Marched(side):
            return f"The {table.army_name(side)} march."
        case facts.RolledForFirst(first=None):
            return "The same number, so roll again!"
        case facts.RolledForFirst(first=int(first)):
            return f"The {table.army_name(first)} go first!"
        case facts.ShotAt(target, shots, hit=True):
            return f"A {shots[-1].face} knocks {table.name(table.men[target])} over!"
        case facts.ShotAt(_, shots):
            return about(table, table.by_ids(shot.man for shot in shots), "{who} misses!", "{who} miss!")
        case facts.Fought():
            return _fought(table, fact)
        case facts.Fell(man):
            return f"{table.name(table.men[man])} falls over."
    return ""


def _fought(table: Battlefield, fact: facts.Fought) -> str:
    if not fact.one_dice:
        return "Two riders always beat one man on foot!"
    low, high = sorted((max(fact.many_dice), max(fact.one_dice)))
    if not fact.losers:
        return f"{high} and {low} is a draw!"
    if fact.pick_one:
        return f"{high} beats {low}, so one must fall."
    one, both = "{high} beats {low}, so {who} falls!", "{high} beats {low}, so {who} fall!"
    return about(table, table.by_ids(fact.losers), one, both, high=high, low=low)
