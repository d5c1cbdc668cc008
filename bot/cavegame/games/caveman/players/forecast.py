"""The hard player's judgement of a whole plan: how the round is likely to end, and the enemy to reply.

It imagines many futures at once. Each is one bit of an integer, so that `a & b` is "both happen" in all of
them, and every plan is tried against the same luck.
"""

import math
from collections.abc import Iterable, Sequence
from random import Random

from cavegame.games.caveman.players.describe import after_moves
from cavegame.games.caveman.players.odds import FELLED, champion, chances, hit, worth
from cavegame.games.caveman.players.spot_scoring import timid
from cavegame.games.caveman.rules.hands import STURDY
from cavegame.games.caveman.rules.matching import match_up
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.orders import DANCE, HASTE, HEAL, THROW
from cavegame.games.caveman.rules.pieces import Figure, Health, Role
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.throwing import throw_range, throws
from cavegame.games.caveman.rules.toughness import toughness
from cavegame.games.caveman.rules.view import View
from cavegame.rules.geometry import MAN, within
from cavegame.rules.prompts import Plan

_FUTURES = 2048
_DIGITS = 7
"""The binary digits of an imagined roll."""
_ALL = (1 << _FUTURES) - 1
_KILLED = 1 / 6

_DOWN, _MISSILE, _POINT, _TOTEM = 0.15, 0.035, 0.06, 0.07
"""What each is worth while the game goes on, a win being 1. They follow a fit to the ends of many games."""
_DEAD, _LEFT = 0.12, 0.04
"""What a death, and being abandoned, add to a fall."""
_POULTICE = {False: 0.01, True: 0.06}
"""By whether the healer is blessed."""
_STEPPED_IN = 0.6
"""How often an enemy who has yet to move gets between a fallen man and a friend who left plenty of room."""
_NEXT_ROUND = 0.6
"""The share that is feared of a reply which must wait for the next round."""
_CORNERED = 0.4
"""How often a man who could run from a bout is made to finish it."""
_RUSHED = 0.7
"""How often an enemy who could charge does."""
_ARRIVALS = 2
"""How many more an enemy who has yet to move is likely to bring to the objective."""


class Futures:
    def __init__(self, whim: Random) -> None:
        self._whim = whim
        self._rolls: dict[object, list[int]] = {}

    def under(self, roll: object, chance: float) -> int:
        """The futures in which a named roll falls below a chance."""
        if roll not in self._rolls:
            self._rolls[roll] = [self._whim.getrandbits(_FUTURES) for _ in range(_DIGITS)]
        limit, below = round(chance * (1 << _DIGITS)), 0
        if limit >> _DIGITS:
            return _ALL
        # The roll is compared with the chance one binary digit at a time, from the least.
        for place, zeros in enumerate(self._rolls[roll]):
            below = zeros | below if limit >> place & 1 else zeros & below
        return below


class Forecast:
    def __init__(self, view: View, clan: int, plan: Plan, luck: Futures) -> None:
        self._view, self._clan, self._plan, self._luck = view, clan, plan, luck
        self._field = field = after_moves(view.field, plan)
        self._down = [0 if figure.standing else _ALL for figure in field.figures]
        self._dead = [_ALL if figure.health is Health.DEAD else 0 for figure in field.figures]
        self._missiles = [float(figure.missiles) for figure in field.figures]
        self._rivals = [side for side in view.order if side != clan and not field.clans[side].broken]

    def worth(self) -> float:
        order, clan = self._view.order, self._clan
        waiting = order[order.index(clan) + 1 :]
        self._fight()
        self._volley()
        self._reply(waiting, 1)
        lost = {side: self._lost(side, waiting) for side in (clan, *self._rivals)}
        broken = {side: _at_least(lost[side].values())[self._view.tallies[side].break_point] for side in lost}
        beaten, routed = broken[clan], _ALL
        for side in self._rivals:
            routed &= broken[side]
        going_on = _ALL & ~(beaten | routed)
        value = _share(routed & ~beaten) - _share(beaten & ~routed) + self._points(going_on, waiting)
        self._reply([side for side in self._rivals if side not in waiting], _NEXT_ROUND)
        for figure in self._field.figures:
            harm = _DOWN * worth(figure) * _share(self._down[figure.id] & going_on)
            harm += _DEAD * figure.adult * _share(self._dead[figure.id] & going_on)
            harm += _LEFT * _share(lost.get(figure.clan, {}).get(figure.id, 0) & going_on)
            harm -= _MISSILE * self._missiles[figure.id] * _share(~self._down[figure.id] & going_on)
            value += -harm if figure.clan == clan else harm / len(self._rivals)
        return value + _share(going_on) * self._magic()

    def _magic(self) -> float:
        orders, figures = self._plan.orders, self._field.figures
        totems = any(order.verb == DANCE for order in orders) - any(HASTE in order.extras for order in orders)
        return _TOTEM * totems + sum(_POULTICE[figures[o.figure].blessed] for o in orders if o.verb == HEAL)

    def _knock(self, id: int, futures: int, roll: object, down: float, dead: float) -> None:
        futures &= ~self._down[id]
        self._down[id] |= futures & self._luck.under(roll, down)
        self._dead[id] |= futures & self._luck.under(roll, dead)

    def _shoot(self, thrower: int, target: int, roll: object, chance: float, share: float = 1) -> None:
        """`share` is how likely he is to throw."""
        self._missiles[thrower] = max(0.0, self._missiles[thrower] - share)
        self._knock(target, ~self._down[thrower], roll, share * chance * FELLED, share * chance * _KILLED)

    def _volley(self) -> None:
        field = self._field
        for order in self._plan.orders:
            for shot, target in enumerate(order.targets if order.verb == THROW else ()):
                if target < len(field.figures):
                    chance = hit(field, field.figures[order.figure].at, field.figures[target].at)
                    self._shoot(order.figure, target, (order.figure, shot), chance)

    def _fight(self) -> None:
        field, before = self._field, self._view.field
        for scrap in match_up(field, self._clan, {}):
            if scrap.defenders[0] >= len(field.figures):
                continue
            ours, theirs = ([field.figures[id] for id in side] for side in scrap)
            for foe in theirs:
                if foe.missiles and not before.contacts(foe):
                    self._shoot(foe.id, ours[0].id, ("brace", foe.id), field.house_rules.hit_chance / 100)
            self._bout(ours, theirs, "bout")

    def _bout(self, ours: list[Figure], theirs: list[Figure], roll: str, share: float = 1) -> None:
        """`ours` are the attackers, and `share` is how likely they are to come."""
        luck, foe, fought = self._luck, champion(theirs, ours[0]), 0
        # Whoever is thrown down on the way in leaves the bout to the rest of his gang.
        for gang in filter(None, (ours, ours[1:])):
            arrived = _ALL & ~fought & ~self._down[foe.id]
            for figure in gang:
                arrived &= ~self._down[figure.id]
            fought |= arrived
            figure = champion(gang, foe)
            outnumbered = None if len(gang) == len(theirs) else int(len(gang) > 1)
            wins, kills, dies = chances(figure, foe, outnumbered)
            won = luck.under((roll, foe.id), wins)
            for loser, victor, futures, fatal in (
                (foe, figure, won, kills / (wins or 1)),
                (figure, foe, ~won, dies / (1 - wins or 1)),
            ):
                may_run = outnumbered is None and toughness(loser) == STURDY and victor.role is not Role.HERO
                caught = share * (_CORNERED if may_run else 1)
                odds = (caught * (fatal + (1 - fatal) * each) for each in (FELLED, _KILLED))
                self._knock(loser.id, arrived & futures, (roll, "fall", foe.id), *odds)

    def _reply(self, sides: Sequence[int], share: float) -> None:
        """Each enemy walks up and throws at the nearest who has not yet been thrown at."""
        field = self._field
        marks = {figure: 0 for figure in field.members(self._clan) if figure.standing and figure.adult}
        for foe in (figure for side in sides for figure in field.members(side) if figure.active):
            limit = reach(foe, haste=field.clans[foe.clan].totems > 1) + throw_range(foe) + 2 * MAN
            near = {mark: far for mark in marks if (far := math.dist(foe.at, mark.at)) <= limit}
            for shot in range(throws(foe) if near else 0):
                mark = min(near, key=lambda mark: (marks[mark], near[mark]))
                marks[mark] += 1
                chance = (hit(field, foe.at, mark.at) + field.house_rules.hit_chance / 100) / 2
                self._shoot(foe.id, mark.id, (foe.id, shot), chance, share)
        self._rush(sides, share)

    def _rush(self, sides: Sequence[int], share: float) -> None:
        """Empty-handed enemies set upon the nearest, in pairs where they can."""
        field = self._field
        marks = [figure for figure in field.members(self._clan) if figure.standing and figure.adult]
        gangs: dict[int, list[Figure]] = {}
        for foe in (figure for side in sides for figure in field.members(side) if figure.active):
            if throws(foe) or timid(foe):
                continue
            limit = reach(foe, run=True) + 2 * MAN
            near = [
                (len(gangs.get(mark.id, ())) != 1, far, mark.id)
                for mark in marks
                if (far := math.dist(foe.at, mark.at)) <= limit and len(gangs.get(mark.id, ())) < 2
            ]
            if near:
                gangs.setdefault(min(near)[2], []).append(foe)
        for id, gang in gangs.items():
            self._bout(gang, [field.figures[id]], "rush", share * _RUSHED)

    def _lost(self, side: int, waiting: tuple[int, ...]) -> dict[int, int]:
        """When each adult counts as a loss. A clan that has yet to move will go to its wounded."""
        adults = [figure for figure in self._field.figures if figure.adult]
        coming = [figure for figure in adults if figure.clan in waiting and figure.active]
        return {
            figure.id: self._dead[figure.id]
            | (0 if side in waiting else self._abandoned(figure, adults, coming))
            for figure in adults
            if figure.clan == side
        }

    def _abandoned(self, figure: Figure, adults: list[Figure], coming: list[Figure]) -> int:
        undecided, left = self._down[figure.id], 0
        if not undecided:
            return 0
        # Those coming choose their spots before they throw, so they aim for a man who is down already.
        near = any(math.dist(figure.at, foe.at) < reach(foe, run=True) + 2 * MAN for foe in coming)
        threat = near * _STEPPED_IN * (0.5 if figure.standing else 1)
        standing = (other for other in adults if other.standing and other.id != figure.id)
        for far, enemy, id in sorted(
            (math.dist(figure.at, o.at), o.clan != figure.clan, o.id) for o in standing
        ):
            if not undecided or far - 2 * MAN > figure.hand:
                break
            if enemy:
                left |= undecided & ~self._down[id]
            elif threat:
                room = far - 2 * MAN
                left |= undecided & self._luck.under(("cut off", figure.id), threat * min(1.0, room))
            undecided &= self._down[id]
        return left | undecided

    def _points(self, going_on: int, waiting: tuple[int, ...]) -> float:
        field, objective = self._field, self._field.objective
        if not isinstance(objective, Hold):
            return 0.0
        place, value = field.landmark(objective.place).base, 0.0
        there = [
            f for f in field.figures if f.standing and f.adult and within(place, f.base, objective.within)
        ]
        counts = {
            side: _at_least(
                [_ALL] * _ARRIVALS * (side in waiting)
                + [~self._down[f.id] & _ALL for f in there if f.clan == side]
            )
            for side in (self._clan, *self._rivals)
        }
        for side, own in counts.items():
            holds = 0
            for count in range(1, len(own)):
                futures = own[count]
                for other in counts.keys() - {side}:
                    futures &= ~counts[other][count]
                holds |= futures
            to_go = objective.points - field.clans[side].points
            value += _share(holds & going_on) * max(_POINT, 1 / to_go**2) * (1 if side == self._clan else -1)
        return value


def _at_least(events: Iterable[int], most: int = 24) -> list[int]:
    """For each number, the futures in which that many of the events happen, or more."""
    counts = [_ALL] + [0] * most
    for seen, futures in enumerate(filter(None, events)):
        for count in range(min(most, seen + 1), 0, -1):
            counts[count] |= counts[count - 1] & futures
    return counts


def _share(futures: int) -> float:
    return (futures & _ALL).bit_count() / _FUTURES
