"""Writing a whole plan: each figure in turn takes the spot that scores best by some weights."""

import math
from collections.abc import Callable, Iterator
from functools import cache

from msgspec.structs import replace

from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.spot_scoring import SpotScoring, timid
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.rules.measures import FINGER
from cavegame.games.caveman.rules.morale import tally
from cavegame.games.caveman.rules.movement import may_trip, reach
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HEAL, THROW
from cavegame.games.caveman.rules.pieces import Figure, Health, Piece, Role
from cavegame.games.caveman.rules.scenario import FIRST_TOTEMS
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.players.tabletop import ring
from cavegame.rules.geometry import CONTACT, HEIGHT, MAN, WIDTH, Disc, Point
from cavegame.rules.prompts import Order, Plan

_FIDGETING = 0.01
"""The cost of moving at all, so that nobody shuffles about for nothing."""
_FOES_TRIED, _SPOTS_TRIED = 3, 4
"""How many foes a figure thinks of charging, and from how many sides each."""


def write(builder: PlanBuilder, weights: Weights) -> Plan:
    """Give an order to every figure who has none."""
    scoring = SpotScoring(builder, weights)

    def turn(figure: Figure) -> tuple[bool, bool, float]:
        # Dogs go in first to draw the throws at a charger. The timid go last, to see where the rest went.
        away = min((math.dist(figure.at, foe.at) for foe in builder.foes), default=0.0)
        return timid(figure), figure.role is not Role.DOG, away if weights.pull >= 0 else -away

    for figure in sorted(builder.idle(), key=turn):
        haste = weights.haste and shaman_for(builder.start, figure) is not None
        score = scoring.scorer(figure, haste=haste)
        choices = [
            _best_move(builder, figure, _spots(builder, scoring, weights, figure, haste), score, haste)
        ]
        if figure.role is Role.HEALER:
            choices += [(score(o.to or figure.at) + weights.healing, o) for o in _cures(builder, figure)]
        if (
            figure.role is Role.SHAMAN
            and weights.dancing
            and _needs_totems(builder)
            and not builder.touched(figure.at)
        ):
            choices.append((score(figure.at) + weights.dancing, Order(figure.id, verb=DANCE)))
        scoring.give(max(choices, key=lambda choice: choice[0])[1])
    return _with_chant(builder, builder.finish())


def _best_move(
    builder: PlanBuilder, figure: Figure, spots: set[Point], score: Callable[[Point], float], haste: bool
) -> tuple[float, Order]:
    staying = score(figure.at)
    for value, spot in sorted([(score(spot) - _FIDGETING, spot) for spot in spots], reverse=True):
        if value <= staying:
            break
        if may_trip(builder.field, figure, spot, haste=haste):
            continue
        if (order := builder.move(figure, spot, haste=haste)) and not builder.spoils(spot):
            return value, order
    return staying, Order(figure.id, verb=THROW)


def _spots(
    builder: PlanBuilder, scoring: SpotScoring, weights: Weights, figure: Figure, haste: bool
) -> set[Point]:
    """Some free spots all round him, and some beside each piece that he has business with."""
    walk, run = reach(figure, haste=haste), reach(figure, run=True, haste=haste)
    (x, y), dist = figure.at, math.dist
    others = [f.at for f in builder.field.figures if f.present and f.id != figure.id]
    taken = {
        (at.x + dx, at.y + dy) for at in others if dist(at, figure.at) < run + 2 * MAN for dx, dy in _BASE
    }

    def beside(piece: Piece, most: int) -> list[Point]:
        free = [spot for spot in ring(piece.base, MAN) if spot not in taken and dist(spot, figure.at) <= run]
        return sorted(free, key=lambda spot: (dist(spot, figure.at) > walk, dist(spot, piece.at)))[:most]

    spots = {spot for hurt in scoring.care.unwatched(figure, run) for spot in beside(hurt, _SPOTS_TRIED)}
    if weights.rooted and not timid(figure):
        return {spot for spot in spots if not builder.touched(spot)}
    spots.update(Point(x + dx, y + dy) for dx, dy in _spread(walk, run) if (x + dx, y + dy) not in taken)
    for at in scoring.care.company(figure, run):
        spots.update(
            spot for spot in ring(Disc(at, MAN), MAN) if spot not in taken and dist(spot, at) == 2 * MAN
        )
    for foe in scoring.sought:
        if weights.press and dist(foe.at, figure.at) < walk + 2 * MAN + CONTACT:
            close = [
                s
                for s in ring(Disc(foe.at, MAN + CONTACT), MAN)
                if s not in taken and dist(s, figure.at) <= walk
            ]
            spots.update(sorted(close, key=lambda spot: dist(spot, foe.at))[:_SPOTS_TRIED])
    if weights.zeal > -1 and not timid(figure):
        near = [
            foe for foe in scoring.sought if dist(foe.at, figure.at) < run + foe.base.radius + MAN + CONTACT
        ]
        near.sort(key=lambda foe: dist(foe.at, figure.at))
        for foe in near[:_FOES_TRIED]:
            free = sorted((dist(spot, figure.at), spot) for spot in ring(foe.base, MAN) if spot not in taken)
            spots.update(spot for far, spot in free[: _SPOTS_TRIED * (1 + weights.mob)] if far <= run)
    return {spot for spot in spots if MAN <= spot.x <= WIDTH - MAN and MAN <= spot.y <= HEIGHT - MAN}


_BASE = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3)]
"""Where a man's middle cannot be, from another's."""


@cache
def _spread(walk: float, run: float) -> set[tuple[int, int]]:
    """Steps in all directions: of a little finger, a walk and a run, and with haste some in between."""
    rings = {FINGER: 8, run: 12, walk: 16} | ({walk - 2 * FINGER: 12} if walk > 3 * FINGER + 1 else {})
    return {_step(far, math.tau * way / ways) for far, ways in rings.items() for way in range(ways)}


def _step(far: float, heading: float) -> tuple[int, int]:
    dx, dy = far * math.cos(heading), far * math.sin(heading)
    return (round(dx), round(dy)) if math.hypot(round(dx), round(dy)) <= far else (int(dx), int(dy))


def _patients(builder: PlanBuilder) -> list[Figure]:
    """A poultice can kill, so she tries none on a man while one more death would break the clan."""
    members = builder.start.members(builder.clan)
    dead = sum(figure.adult and figure.health is Health.DEAD for figure in members)
    return [
        figure
        for figure in members
        if figure.health is Health.WOUNDED
        and (not figure.adult or dead + 1 < tally(builder.start, builder.clan).break_point)
    ]


def _cures(builder: PlanBuilder, healer: Figure) -> Iterator[Order]:
    for patient in _patients(builder):
        moves = builder.up_to(healer, patient, reach(healer))
        if move := next((move for move in moves if not builder.touched(move.to or healer.at)), None):
            yield replace(move, verb=HEAL, targets=(patient.id,))


def _needs_totems(builder: PlanBuilder) -> bool:
    return not builder.last_round and builder.start.clans[builder.clan].totems < FIRST_TOTEMS


def _with_chant(builder: PlanBuilder, plan: Plan) -> Plan:
    """A chant and a dance each call a vote, and one vote in a turn is enough for anybody."""
    healer = next((f for f in builder.figures if builder.may_chant(f)), None)
    if healer is None or not _patients(builder) or any(order.verb == DANCE for order in plan.orders):
        return plan
    if builder.last_round and not any(order.verb == HEAL for order in plan.orders):
        return plan
    return Plan(
        tuple(
            replace(order, extras=(*order.extras, CHANT))
            if order.figure == healer.id and order.verb != THROW
            else order
            for order in plan.orders
        )
    )
