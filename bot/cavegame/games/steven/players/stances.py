"""Whole plans: the ready one, and one for each stance."""

from collections.abc import Callable

from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.rules.fighting import odds
from cavegame.games.steven.rules.shooting import can_hide, targets
from cavegame.games.steven.rules.table import SHORT_STICK, Man, Table
from cavegame.rules.geometry import CONTACT, gap
from cavegame.rules.prompts import Plan

Stance = Callable[[PlanBuilder], None]


def plan_for(stance: Stance, table: Table, seat: int) -> Plan:
    marshal = PlanBuilder(table, seat)
    stance(marshal)
    return marshal.finish()


def charge(marshal: PlanBuilder) -> None:
    for man in marshal.idle():
        if not any(marshal.charge(man, foe) for foe in marshal.table.foes(man)):
            marshal.advance(man)


def throw(marshal: PlanBuilder) -> None:
    for man in marshal.idle():
        if not marshal.shoot(man):
            marshal.advance(man)


def hold(marshal: PlanBuilder) -> None:
    for man in marshal.idle():
        marshal.stay(man)


def fall_back(marshal: PlanBuilder) -> None:
    for man in reversed(marshal.idle()):
        marshal.run_back(man)


def take_cover(marshal: PlanBuilder) -> None:
    for man in marshal.idle():
        toys = sorted(marshal.table.battle.scenery, key=lambda toy: gap(man.base, toy.ground))
        if toys and can_hide(marshal.table, man) and not marshal.hide(man):
            marshal.make_for(man, toys[0])


def sensible(marshal: PlanBuilder) -> None:
    """Fight where the odds are good, shoot from cover where there is some, and otherwise keep coming on."""
    for man in sorted(marshal.idle(), key=lambda man: not man.horse):
        if not (_fight_at_good_odds(marshal, man) or _shoot_from_cover(marshal, man)):
            _come_on(marshal, man)


def _come_on(marshal: PlanBuilder, man: Man) -> None:
    # Riders keep pace with the footmen, or they would arrive alone and be shot by everyone.
    pace = man.stick if all(friend.horse for friend in marshal.men) else SHORT_STICK
    ahead = marshal.way_ahead(man, pace)
    if targets(marshal.table, man.moved(ahead)) or not _fight_at_good_odds(marshal, man, or_even=True):
        marshal.put(man, ahead)


def _fight_at_good_odds(marshal: PlanBuilder, man: Man, *, or_even: bool = False) -> bool:
    near = [foe for foe in marshal.table.foes(man) if gap(man.base, foe.base) < man.stick + CONTACT]
    edges = {foe: _edge(marshal, man, foe) for foe in near}
    worth_it = [foe for foe in near if edges[foe] > 0 or (or_even and edges[foe] == 0)]
    return any(marshal.charge(man, foe) for foe in sorted(worth_it, key=lambda foe: -edges[foe]))


def _edge(marshal: PlanBuilder, man: Man, foe: Man) -> float:
    """How much better a fight with this enemy is for having this man in it."""
    there = [friend for friend in marshal.table.touching(foe) if friend.id != man.id]
    if len(there) >= 2:
        return -1
    win, lose = odds([*there, man], [foe])
    won, lost = odds(there, [foe]) if there else (0, 0)
    return (win - lose) - (won - lost)


def _shoot_from_cover(marshal: PlanBuilder, man: Man) -> bool:
    spot = marshal.way_to_hide(man)
    return spot is not None and bool(targets(marshal.table, man.moved(spot))) and marshal.put(man, spot)
