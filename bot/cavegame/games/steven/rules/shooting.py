"""For shooting: closer than the long stick, one die each, and a six kills."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from cavegame.games.steven.rules.battlefield import LONG_STICK, Battlefield, Man, ShotTaken
from cavegame.games.steven.rules.facts import ShotAt, ShotFault, ShotLost, ShotRoll
from cavegame.games.steven.rules.refusals import BadShot
from cavegame.games.steven.rules.scenario import Scenery
from cavegame.rules.dice import Die
from cavegame.rules.events import Chronicle
from cavegame.rules.geometry import crosses, gap, in_contact
from cavegame.rules.prompts import Order
from cavegame.rules.refusals import Illegal

SHOOT = "shoot"
"""The verb of an order to shoot after moving, and the kind of event that tells of it."""
NO_SHOT = "no-shot"


def can_hide(table: Battlefield, man: Man) -> bool:
    return not man.horse or table.house_rules.easy_shots


def shelter(table: Battlefield, shooter: Man, target: Man) -> Scenery | None:
    """What a man is behind: he touches it, and it lies on the line of the shot."""
    if not can_hide(table, target):
        return None
    base = target.base
    for toy in table.battle.scenery:
        ground = toy.ground
        if in_contact(base, ground) and crosses(shooter.at, target.at, ground):
            return toy
    return None


def hiding(table: Battlefield, man: Man) -> Scenery | None:
    """What he is behind, as his nearest enemy sees it."""
    foes = table.foes(man)
    return shelter(table, foes[0], man) if foes else None


def needed(table: Battlefield, shooter: Man, target: Man) -> int | None:
    """The lowest roll that kills, or None if range or shelter rules the shot out."""
    if gap(shooter.base, target.base) >= LONG_STICK:
        return None
    behind = shelter(table, shooter, target)
    if table.house_rules.easy_shots:
        return 6 if behind else 5
    return None if behind else 6


def chance(table: Battlefield, shooter: Man, target: Man) -> float:
    return (7 - (needed(table, shooter, target) or 7)) / 6


def targets(table: Battlefield, shooter: Man) -> list[Man]:
    """Whom he may shoot at, the easiest and then the nearest first."""
    if table.touching(shooter):
        return []
    needs = {foe: roll for foe in table.foes(shooter) if (roll := needed(table, shooter, foe))}
    return sorted((foe for foe in needs if not table.touching(foe)), key=needs.__getitem__)


def shot_fault(table: Battlefield, shooter: Man, target: Man) -> ShotFault | None:
    """What rules a shot out, if anything does."""
    if table.touching(shooter):
        return ShotFault.SHOOTER_FIGHTING
    if table.touching(target):
        return ShotFault.TARGET_FIGHTING
    if gap(shooter.base, target.base) >= LONG_STICK:
        return ShotFault.OUT_OF_RANGE
    return ShotFault.SHELTERED if needed(table, shooter, target) is None else None


def check_shot(table: Battlefield, shooter: Man, target: Man) -> None:
    if fault := shot_fault(table, shooter, target):
        raise Illegal(BadShot(fault, shooter.id, target.id))


class Aim(NamedTuple):
    """Those who shoot at the same man. They share an event."""

    men: list[Man]
    target: Man


def ready(table: Battlefield, orders: Iterable[Order], chronicle: Chronicle) -> tuple[Order, ...]:
    """The orders to shoot. Those that can no longer be obeyed are told of."""
    waiting = tuple(order for order in orders if order.verb == SHOOT)
    _tell_of_spoiled_shots(table, waiting, chronicle)
    return waiting


def next_aim(table: Battlefield, waiting: Iterable[Order]) -> Aim | None:
    """Who shoots next, if anyone can."""
    aims = _aims(table, waiting)
    if not aims:
        return None
    target = next(iter(aims.values()))
    return Aim(table.by_ids(man for man, aim in aims.items() if aim == target), target)


def volley(
    table: Battlefield, aim: Aim, waiting: Iterable[Order], chronicle: Chronicle
) -> tuple[Battlefield, tuple[Order, ...]]:
    """The table and the orders still to be shot, once these men have shot one at a time until a hit."""
    target = aim.target
    fact = _shoot_at(table, target, aim.men, chronicle)
    fired = [shot.man for shot in fact.shots]
    chronicle.tell(SHOOT, fact, side=table.side, figures=(*fired, target.id))
    shots = (ShotTaken(shot.man, target.id, shot.hit) for shot in fact.shots)
    table = replace(table, shots=(*table.shots, *shots))
    left = tuple(order for order in waiting if order.figure not in fired)
    if not fact.hit:
        return table, left
    late = (order.figure for order in left if target.id in order.targets)
    if able := tuple(man for man in late if table.men[man] in aim.men):
        chronicle.tell(NO_SHOT, ShotLost(able, target.id, None), side=table.side)
    return table.knock_over([target]), left


def _tell_of_spoiled_shots(table: Battlefield, orders: Iterable[Order], chronicle: Chronicle) -> None:
    """Each was legal when it was ordered, but team-mates have moved since."""
    spoiled: dict[tuple[int, ShotFault], list[int]] = defaultdict(list)
    for order in orders:
        for target in order.targets:
            if fault := shot_fault(table, table.men[order.figure], table.men[target]):
                spoiled[target, fault].append(order.figure)
    for (target, fault), men in spoiled.items():
        chronicle.tell(NO_SHOT, ShotLost(tuple(men), target, fault), side=table.side)


def _aims(table: Battlefield, orders: Iterable[Order]) -> dict[int, Man]:
    """For each man who has a shot, the enemy he was told to shoot at, or failing that the next best."""
    return {
        order.figure: min(open_to_him, key=lambda foe: foe.id not in order.targets)
        for order in orders
        if (open_to_him := targets(table, table.men[order.figure]))
    }


def _shoot_at(table: Battlefield, target: Man, shooters: Iterable[Man], chronicle: Chronicle) -> ShotAt:
    shots = []
    for shooter in shooters:
        shots.append(ShotRoll(shooter.id, chronicle.roll(Die.PIPS), needed(table, shooter, target) or 7))
        if shots[-1].hit:
            break
    return ShotAt(target.id, tuple(shots), table.round)
