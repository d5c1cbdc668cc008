"""How a plan is likely to go, from its own turn until the clan's next. It rolls no dice."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from cavegame.games.caveman.narration.outlook import Outlook
from cavegame.games.caveman.players.aiming import quarry
from cavegame.games.caveman.players.describe import after_moves
from cavegame.games.caveman.players.likely_beasts import beasts_fell
from cavegame.games.caveman.players.likely_falls import Falls
from cavegame.games.caveman.players.likely_orders import likely_orders
from cavegame.games.caveman.players.odds import kill_chance
from cavegame.games.caveman.rules.beasts import hits_left, mob
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import HASTE, THROW
from cavegame.games.caveman.rules.pieces import Beast, Health
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.view import View
from cavegame.players.forecaster import likeliest
from cavegame.rules.geometry import within
from cavegame.rules.prompts import Order, Plan

_CLEAR_LEAD = 0.75
"""How many more adults than any rival a clan must expect at a place, to be said to take it."""


def outlook(view: View, seat: int, plan: Plan, now: View) -> Outlook:
    start, orders = view.field, (*view.given, *plan.orders)
    clan = start.orderable(seat)[0].clan
    rivals = [side for side in view.order if side != clan and not start.clans[side].broken]
    waiting, skull = _turns(now, clan, rivals)
    moved = after_moves(start, Plan(orders))
    falls = Falls(start, moved, clan, orders)
    kills = {id: _kill(moved, clan, orders, moved.beast(id), falls.down) for id in falls.hits}
    field, answer = _answers(_left(moved, clan, orders, falls.down), clan, waiting)
    mauled = beasts_fell(field, falls.hits, kills)
    answer += sum(chance for id, chance in mauled.items() if field.figures[id].clan == clan)
    worse = answer
    if skull:
        # Each rival is drawn ahead half the time, and so more often once it is known that one is.
        worse += _answers(field, clan, rivals)[1] * (len(rivals) + 1) / (2 * len(rivals))
    elif not start.house_rules.skull and now.round < start.rounds:
        answer = worse = answer + _answers(field, clan, [side for side in rivals if side not in waiting])[1]
        waiting = rivals
    prey = quarry(start, clan)
    if prey and falls.hits:
        prey = start.beast(max(falls.hits, key=falls.hits.__getitem__))
    return Outlook(
        felled=sum(sum(falls.of(side).values()) for side in rivals),
        cost=sum(falls.of(clan).values()),
        answer=answer,
        worse=worse,
        skull=skull,
        rivals=tuple(start.clans[side].name for side in rivals),
        waiting=len(waiting),
        beasts=any(beast.standing for beast in start.beasts),
        takes=_taken(moved, clan, rivals, falls.down),
        prey=start.name(prey.id) if prey else None,
        hits=min(falls.hits.get(prey.id, 0), hits_left(moved, prey)) if prey else 0,
        kill=kills.get(prey.id, 0) if prey else 0,
    )


def _turns(now: View, clan: int, rivals: list[int]) -> tuple[list[int], Fraction]:
    """The rivals who follow the clan in its round, and the chance that one comes before it in the next."""
    place, count = now.order.index(clan), len(rivals) + 1
    drawn = now.turn is not None and now.order.index(now.turn) <= place
    waiting = [side for side in now.order[place + 1 :] if side in rivals]
    if not now.field.house_rules.skull:
        return waiting, Fraction(0)
    another_round = now.round + (not drawn) < now.field.rounds
    if drawn:
        return waiting, Fraction(len(rivals), count) if another_round else Fraction(0)
    # The plan is for a round that has yet to be drawn. With `after` rivals after it, none goes twice in
    # one case out of `after` + 1.
    twice = sum((Fraction(after, after + 1) for after in range(count)), Fraction(0)) / count
    return rivals, twice.limit_denominator(5) if another_round else Fraction(0)


def _kill(field: Field, clan: int, orders: Sequence[Order], beast: Beast, down: Mapping[int, float]) -> float:
    """The chance of a kill. Each hunter who falls gives the beast back the hit that his touch took off."""
    fallen = round(sum(down.get(hunter.id, 0) for hunter in field.contacts(beast)))
    return kill_chance(field, orders, replace(beast, hits=beast.hits - min(fallen, mob(field, beast))), clan)


def _answers(field: Field, clan: int, rivals: Iterable[int]) -> tuple[Field, float]:
    """The likely field after a turn by each of these, and how many of the clan they fell."""
    lost = 0.0
    for rival in rivals:
        orders = likely_orders(field, rival)
        moved = after_moves(field, Plan(tuple(orders)))
        falls = Falls(field, moved, rival, orders)
        lost += sum(falls.of(clan).values())
        field = _left(moved, rival, orders, falls.down)
    return field, lost


def _left(field: Field, clan: int, orders: Sequence[Order], down: Mapping[int, float]) -> Field:
    """The field once a turn's missiles and totem are spent, and the likeliest have fallen."""
    figures, clans = list(field.figures), list(field.clans)
    for order in orders:
        if order.verb == THROW:
            figure = figures[order.figure]
            figures[figure.id] = replace(figure, missiles=figure.missiles - len(order.targets))
    for side in range(len(clans)):
        for id in likeliest({id: chance for id, chance in down.items() if figures[id].clan == side}):
            figures[id] = replace(figures[id], health=Health.WOUNDED)
    if any(HASTE in order.extras for order in orders):
        clans[clan] = replace(clans[clan], totems=max(0, clans[clan].totems - 1))
    return replace(field, figures=tuple(figures), clans=tuple(clans))


def _taken(field: Field, clan: int, rivals: list[int], down: Mapping[int, float]) -> str | None:
    objective = field.objective
    if not isinstance(objective, Hold):
        return None
    place, there = field.landmark(objective.place).base, [0.0] * len(field.clans)
    for figure in field.figures:
        if figure.standing and figure.adult and within(place, figure.base, objective.within):
            there[figure.clan] += 1 - down.get(figure.id, 0)
    lead = there[clan] - max((there[side] for side in rivals), default=0)
    return objective.place if lead >= _CLEAR_LEAD else None
