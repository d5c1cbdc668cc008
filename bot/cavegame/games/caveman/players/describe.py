"""A plan in a few lines, with its odds and its dangers."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cavegame.games.caveman.narration.names import agreeing, opening, who
from cavegame.games.caveman.players import team_plans
from cavegame.games.caveman.players.odds import blows, champion, chances, hit, kill_chance
from cavegame.games.caveman.rules.beasts import hits_left, mob
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import long_drop
from cavegame.games.caveman.rules.matching import Scrap, match_up
from cavegame.games.caveman.rules.morale import abandoned, tally
from cavegame.games.caveman.rules.movement import may_trip, reach
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, JUMP, PAIR, THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Piece, Role
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.view import View
from cavegame.narration.words import counted, listed, percent
from cavegame.rules.geometry import CONTACT, gap, square_name
from cavegame.rules.prompts import Order, Plan

POULTICE = {False: "25% cured, 25% killed", True: "50% cured, 13% killed"}
"""By whether the healer is blessed."""
_NAMED = 3
"""The most targets, or bouts, that are spelled out."""


def after_moves(field: Field, plan: Plan) -> Field:
    for order in plan.orders:
        if order.to is not None:
            field = field.put(replace(field.figures[order.figure], at=order.to))
    return field


def describe(view: View, seat: int, plan: Plan) -> list[str]:
    field, orders = view.field, (*view.given, *plan.orders)
    after, figures = after_moves(field, Plan(orders)), field.orderable(seat)
    clan = figures[0].clan
    warnings = (*team_plans.clashes(view, after, plan), *_warnings(field, after, clan, plan.orders))
    return [
        _march(field, figures, plan.orders),
        *_distance(field, after, figures),
        *_volley(after, plan.orders),
        *_bouts(field, after, figures, orders),
        *_magic(field, plan.orders),
        *team_plans.summary(view, after),
        *_kills(field, after, clan, orders),
        *_objective(after, clan),
        *(f"⚠️ {warning}" for warning in warnings),
    ]


def essentials(view: View, seat: int, plan: Plan) -> list[str]:
    """What a forecast leaves out: magic, team-mates' orders and the warnings."""
    field, after = view.field, after_moves(view.field, Plan((*view.given, *plan.orders)))
    figures = field.orderable(seat)
    warnings = (
        *team_plans.clashes(view, after, plan),
        *_warnings(field, after, figures[0].clan, plan.orders),
    )
    haste = ["Haste costs a totem."] if any(HASTE in order.extras for order in plan.orders) else []
    return [
        *haste,
        *_magic(field, plan.orders),
        *team_plans.summary(view, after),
        *(f"⚠️ {warning}" for warning in warnings),
    ]


def job(field: Field, after: Field, order: Order) -> str:
    """What one figure is to do, given the field before and after the plan's moves."""
    figure, moved = field.figures[order.figure], after.figures[order.figure]
    deeds = [f"{_gait(figure, order)}s {'to' if order.to else 'at'} {square_name(moved.at)}"]
    if _at_full_stretch(figure, order):
        deeds[0] += " (at full stretch)"
    targets = listed(field.name(id) for id in dict.fromkeys(order.targets)) if order.targets else ""
    if foes := after.contacts(moved):
        deeds.append(f"fights {targets or field.name(foes[0].id)}")
    elif order.verb in (THROW, HEAL):
        deeds.append(f"{'throws at' if order.verb == THROW else 'heals'} {targets}")
    deeds += [f"{word}s" for word in (DANCE, CHANT) if word in (order.verb, *order.extras)]
    return opening(listed(deeds))


def bout_odds_in_words(figure: Figure, foe: Piece, outnumbered: int | None) -> str:
    if isinstance(foe, Figure):
        return f"wins {percent(chances(figure, foe, outnumbered).wins)}"
    return f"is {'killed' if foe.species.big else 'mauled'} {percent(1 - blows(figure)[-1])} unless it dies"


def _names(field: Field, ids: Sequence[int]) -> str:
    return listed(map(field.name, ids)) if len(ids) <= 2 else f"{len(ids)} of yours"


def _gait(figure: Figure, order: Order) -> str:
    if order.to is None:
        return "stay"
    if JUMP in order.extras:
        return "jump"
    if HASTE in order.extras:
        return "hasten"
    # A hero and a dog have no walk to speak of, and nobody needs telling.
    walks = math.dist(figure.at, order.to) <= reach(figure) < reach(figure, run=True)
    return "walk" if walks else "run"


def _at_full_stretch(figure: Figure, order: Order) -> bool:
    """Spots are whole inches apart, so the furthest may be up to an inch short of his reach."""
    most = reach(figure, run=_gait(figure, order) != "walk", haste=HASTE in order.extras)
    return order.to is not None and math.dist(figure.at, order.to) > most - 1


def _march(field: Field, figures: list[Figure], orders: Sequence[Order]) -> str:
    given = {order.figure: order for order in orders}
    gaits = Counter(_gait(figure, given.get(figure.id, Order(figure.id))) for figure in figures)
    cost = " Haste costs a totem." if any(HASTE in order.extras for order in orders) else ""
    if len(gaits) == 1:
        return f"{'Everyone' if len(figures) > 1 else field.name(figures[0].id)} {next(iter(gaits))}s.{cost}"
    return f"{listed(f'{count} {agreeing(gait, count)}' for gait, count in gaits.most_common())}.{cost}"


def _distance(field: Field, after: Field, figures: list[Figure]) -> Iterator[str]:
    """Which way the plan goes, for those who cannot see its arrows."""
    if foes := field.foes(figures[0]):
        now, then = (
            min(gap(table.figures[figure.id].base, foe.base) for figure in figures for foe in foes)
            for table in (field, after)
        )
        if then >= CONTACT and (change := math.floor(then) - math.floor(now)):
            way = "further off" if change > 0 else "closer"
            yield f"That leaves the nearest foe {math.floor(then)}in away, {abs(change)}in {way}."


def _volley(after: Field, orders: Sequence[Order]) -> Iterator[str]:
    shots: dict[int, list[float]] = defaultdict(list)
    for order in orders:
        if order.verb == THROW:
            for target in order.targets:
                shots[target].append(hit(after, after.figures[order.figure].at, after.piece(target).at))
    if not shots:
        return
    count, hits = sum(map(len, shots.values())), sum(map(sum, shots.values()))
    if len(shots) > _NAMED:
        yield f"{count} throws at {len(shots)} targets: expect {hits:.0f} hits or so."
        return
    each = [
        f"{who(after, id)} ({counted(round(sum(odds)), 'hit')} or so)"
        if isinstance(after.piece(id), Beast) and sum(odds) >= 1
        else f"{who(after, id)}, {percent(1 - math.prod(1 - chance for chance in odds))} to hit"
        for id, odds in shots.items()
    ]
    yield f"{counted(count, 'throw')} at {'; '.join(each)}."


def _bouts(field: Field, after: Field, figures: list[Figure], orders: Sequence[Order]) -> Iterator[str]:
    wishes = {order.figure: order.targets[0] for order in orders if order.verb == PAIR}
    own = {figure.id for figure in figures}
    scraps = [scrap for scrap in match_up(after, figures[0].clan, wishes) if own & set(scrap.attackers)]
    hunters: dict[int, list[int]] = defaultdict(list)
    duels = []
    for scrap in scraps:
        if isinstance(after.piece(scrap.defenders[0]), Beast):
            hunters[scrap.defenders[0]] += scrap.attackers
        else:
            duels.append(scrap)
    yield from (_duel(field, after, scrap) for scrap in duels[:_NAMED])
    if len(duels) > _NAMED:
        yield f"And {counted(len(duels) - _NAMED, 'more bout')}."
    for beast, ids in hunters.items():
        likeliest = min((after.figures[id] for id in ids), key=lambda hunter: blows(hunter)[-1])
        odds = bout_odds_in_words(likeliest, after.beast(beast), None)
        fight = f"{_names(after, ids)} {agreeing('fight', len(ids))} {after.name(beast)}"
        yield f"{fight}. {likeliest.name} {odds}."


def _duel(field: Field, after: Field, scrap: Scrap) -> str:
    ours, theirs = ([after.figures[id] for id in side] for side in scrap)
    foe = champion(theirs, ours[0])
    outnumbered = None if len(ours) == len(theirs) else int(len(ours) > len(theirs))
    wins = percent(chances(champion(ours, foe), foe, outnumbered).wins)
    braced = any(each.missiles and not field.contacts(each) for each in theirs)
    odds = f"{wins} to win, after dodging a missile." if braced else f"{wins} to win."
    others = f" and {len(theirs) - 1} more" if len(theirs) > 1 else ""
    return f"{_names(after, scrap.attackers)} v {who(after, foe.id)}{others}: {odds}"


def _kills(field: Field, after: Field, clan: int, orders: Sequence[Order]) -> Iterator[str]:
    for beast in after.beasts:
        if beast.standing and (chance := kill_chance(after, orders, beast, clan)):
            now, then = hits_left(field, field.beast(beast.id)), hits_left(after, beast)
            left = f"{opening(after.name(beast.id))} has {counted(now, 'hit')} to go"
            if then < now:
                left += f", or {then} once {mob(after, beast)} hunters touch it"
            elif then > now:
                left += f", or {then} once these hunters let go"
            unless = ", if no hunter falls" if mob(after, beast) else ""
            yield f"{left}: {percent(chance)} to kill it now{unless}."


def _magic(field: Field, orders: Sequence[Order]) -> Iterator[str]:
    for order in orders:
        figure, name = field.figures[order.figure], field.name(order.figure)
        if order.verb == DANCE:
            yield f"{name} dances for totems."
        if order.verb == HEAL:
            treats = "chants and treats" if CHANT in order.extras else "treats"
            yield f"{name} {treats} {field.name(order.targets[0])}: {POULTICE[figure.blessed]}."
        elif CHANT in order.extras:
            yield f"{name} chants for a blessing."


def _objective(after: Field, clan: int) -> Iterator[str]:
    if isinstance(after.objective, Hold):
        counts = [tally(after, side).holding for side in range(len(after.clans))]
        ours = counts.pop(clan)
        if ours or any(counts):
            yield f"By the {after.objective.place}: {ours} of yours to {max(counts, default=0)} of theirs."


def _warnings(field: Field, after: Field, clan: int, orders: Sequence[Order]) -> Iterator[str]:
    leaping, tripping = [], []
    for order in orders:
        figure = field.figures[order.figure]
        if order.to and JUMP in order.extras and long_drop(field, figure.at, order.to):
            leaping.append(figure.id)
        elif order.to and may_trip(field, figure, order.to, haste=HASTE in order.extras):
            tripping.append(figure.id)
    if leaping:
        yield f"{_names(field, leaping)} will leap off a high crag: 83% to be wounded or killed."
    if tripping:
        yield f"{_names(field, tripping)} will run into scenery: 6% to trip."
    members = after.members(clan)
    for figure in members:
        if figure.role is Role.SHAMAN and figure.standing and after.contacts(figure):
            yield f"{field.name(figure.id)} is in a fight, and one lost throw kills a shaman."
    if left := [f.id for f in members if f.adult and f.health is Health.WOUNDED and abandoned(after, f)]:
        count = tally(after, clan)
        yield (
            f"{_names(field, left)} will lie abandoned, making {count.losses} lost. "
            f"The clan runs at {count.break_point}."
        )
