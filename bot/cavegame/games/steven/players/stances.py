"""Whole plans: the ready one, and one for each stance."""

from collections.abc import Callable

from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.rules.battlefield import SHORT_STICK, Battlefield, Man
from cavegame.games.steven.rules.fighting import odds
from cavegame.games.steven.rules.shooting import can_hide, targets
from cavegame.rules.geometry import CONTACT, gap
from cavegame.rules.prompts import Plan

Stance = Callable[[PlanBuilder], None]


def plan_for(stance: Stance, table: Battlefield, seat: int) -> Plan:
    builder = PlanBuilder(table, seat)
    stance(builder)
    return builder.finish()


def charge(builder: PlanBuilder) -> None:
    for man in builder.idle():
        if not any(builder.charge(man, foe) for foe in builder.table.foes(man)):
            builder.advance(man)


def throw(builder: PlanBuilder) -> None:
    for man in builder.idle():
        if not builder.shoot(man):
            builder.advance(man)


def hold(builder: PlanBuilder) -> None:
    for man in builder.idle():
        builder.stay(man)


def fall_back(builder: PlanBuilder) -> None:
    for man in reversed(builder.idle()):
        builder.run_back(man)


def take_cover(builder: PlanBuilder) -> None:
    for man in builder.idle():
        toys = sorted(builder.table.battle.scenery, key=lambda toy: gap(man.base, toy.ground))
        if toys and can_hide(builder.table, man) and not builder.hide(man):
            builder.make_for(man, toys[0])


def sensible(builder: PlanBuilder) -> None:
    """Fight where the odds are good, shoot from cover where there is some, and otherwise keep coming on."""
    for man in sorted(builder.idle(), key=lambda man: not man.horse):
        if not (_fight_at_good_odds(builder, man) or _shoot_from_cover(builder, man)):
            _come_on(builder, man)


def _come_on(builder: PlanBuilder, man: Man) -> None:
    # Riders keep pace with the footmen, or they would arrive alone and be shot by everyone.
    pace = man.stick if all(friend.horse for friend in builder.men) else SHORT_STICK
    ahead = builder.way_ahead(man, pace)
    if targets(builder.table, man.moved(ahead)) or not _fight_at_good_odds(builder, man, or_even=True):
        builder.put(man, ahead)


def _fight_at_good_odds(builder: PlanBuilder, man: Man, *, or_even: bool = False) -> bool:
    near = [foe for foe in builder.table.foes(man) if gap(man.base, foe.base) < man.stick + CONTACT]
    edges = {foe: _edge(builder, man, foe) for foe in near}
    worth_it = [foe for foe in near if edges[foe] > 0 or (or_even and edges[foe] == 0)]
    return any(builder.charge(man, foe) for foe in sorted(worth_it, key=lambda foe: -edges[foe]))


def _edge(builder: PlanBuilder, man: Man, foe: Man) -> float:
    """How much better a fight with this enemy is for having this man in it."""
    there = [friend for friend in builder.table.touching(foe) if friend.id != man.id]
    if len(there) >= 2:
        return -1
    win, lose = odds([*there, man], [foe])
    won, lost = odds(there, [foe]) if there else (0, 0)
    return (win - lose) - (won - lost)


def _shoot_from_cover(builder: PlanBuilder, man: Man) -> bool:
    spot = builder.way_to_hide(man)
    return spot is not None and bool(targets(builder.table, man.moved(spot))) and builder.put(man, spot)
