"""For shooting: closer than the long stick, one die each, and a six kills."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cavegame.games.steven.rules.scenario import Scenery
from cavegame.games.steven.rules.table import LONG_STICK, Man, Shot, Table, do
from cavegame.narration.words import listed
from cavegame.rules.dice import Die
from cavegame.rules.events import Chronicle
from cavegame.rules.geometry import crosses, gap, in_contact
from cavegame.rules.prompts import Order
from cavegame.rules.refusals import Refusal

SHOOT = "shoot"
"""The verb of an order to shoot after moving, and the kind of event that tells of it."""

_MISSES = ("Missed!", "Whoosh!", "Too high!", "Mind the cat!", "He ducks!", "Not even close!", "Oops!")
_HITS = ("Bonk!", "Ouch!", "Plop!", "Oof!", "Ping!")


def can_hide(table: Table, man: Man) -> bool:
    return not man.horse or table.house_rules.easy_shots


def shelter(table: Table, shooter: Man, target: Man) -> Scenery | None:
    """What a man is behind: he touches it, and it lies on the line of the shot."""
    if not can_hide(table, target):
        return None
    base = target.base
    for toy in table.battle.scenery:
        ground = toy.ground
        if in_contact(base, ground) and crosses(shooter.at, target.at, ground):
            return toy
    return None


def hiding(table: Table, man: Man) -> Scenery | None:
    """What he is behind, as his nearest enemy sees it."""
    foes = table.foes(man)
    return shelter(table, foes[0], man) if foes else None


def needed(table: Table, shooter: Man, target: Man) -> int | None:
    """The lowest roll that kills, or None if range or shelter rules the shot out."""
    if gap(shooter.base, target.base) >= LONG_STICK:
        return None
    behind = shelter(table, shooter, target)
    if table.house_rules.easy_shots:
        return 6 if behind else 5
    return None if behind else 6


def chance(table: Table, shooter: Man, target: Man) -> float:
    return (7 - (needed(table, shooter, target) or 7)) / 6


def targets(table: Table, shooter: Man) -> list[Man]:
    """Whom he may shoot at, the easiest and then the nearest first."""
    if table.touching(shooter):
        return []
    needs = {foe: roll for foe in table.foes(shooter) if (roll := needed(table, shooter, foe))}
    return sorted((foe for foe in needs if not table.touching(foe)), key=needs.__getitem__)


def check_shot(table: Table, shooter: Man, target: Man) -> None:
    name, other = table.name(shooter), table.name(target)
    if table.touching(shooter):
        raise Refusal(f"{name} is in a fight, so he can't shoot. Move him away first.")
    if table.touching(target):
        raise Refusal(f"{other} is in a fight, and {name} might hit a friend. Pick someone else.")
    if gap(shooter.base, target.base) >= LONG_STICK:
        raise Refusal(f"{other} is too far from {name}. Get closer than the Shoot stick.")
    if needed(table, shooter, target) is None:
        raise Refusal(f"{other} is behind something, so {name} can't shoot him. Go round the side.")


def volley(table: Table, orders: Iterable[Order], chronicle: Chronicle) -> Table:
    """Shoot one man at a time. Those who aim at the same man share a line of the story."""
    waiting = [order for order in orders if order.verb == SHOOT]
    shots: list[Shot] = []
    aims = _aims(table, waiting)
    while aims:
        target = next(iter(aims.values()))
        rolls: dict[Man, int] = {}
        for shooter in (table.men[figure] for figure, aim in aims.items() if aim == target):
            rolls[shooter] = chronicle.roll(Die.PIPS)
            shots.append(Shot(shooter.id, target.id, rolls[shooter] >= (needed(table, shooter, target) or 7)))
            if shots[-1].hit:
                break
        _tell(table, rolls, target, shots[-1].hit, chronicle)
        waiting = [order for order in waiting if table.men[order.figure] not in rolls]
        if shots[-1].hit:
            table = table.knock_over([target])
            aims = _aims(table, waiting)
        else:
            aims = {figure: aim for figure, aim in aims.items() if aim != target}
    return replace(table, shots=tuple(shots))


def _aims(table: Table, orders: Iterable[Order]) -> dict[int, Man]:
    """For each man who has a shot, the enemy he was told to shoot at, or failing that the next best."""
    return {
        order.figure: min(open_to_him, key=lambda foe: foe.id not in order.targets)
        for order in orders
        if (open_to_him := targets(table, table.men[order.figure]))
    }


def _tell(table: Table, rolls: dict[Man, int], target: Man, hit: bool, chronicle: Chronicle) -> None:
    shooters, faces, name = list(rolls), list(rolls.values()), table.name(target)
    story = f"{table.names(shooters)} {do(shooters, 'shoot')} at {name}"
    story += f" and {do(shooters, 'roll')} {listed(faces)}."
    quip = target.id + table.round + sum(faces)
    if hit:
        story += f" A {faces[-1]} hits! {_HITS[quip % len(_HITS)]} {name} falls."
    else:
        story += f" {_MISSES[quip % len(_MISSES)]}{_reason(table, shooters, target, faces)}"
    caption = f"{name} {'falls' if hit else 'is safe'}"
    figures = (*(shooter.id for shooter in shooters), target.id)
    chronicle.tell(SHOOT, story, caption=caption, side=table.side, figures=figures)


def _reason(table: Table, shooters: Sequence[Man], target: Man, faces: Sequence[int]) -> str:
    if all(needed(table, shooter, target) == 5 for shooter in shooters):
        return " It takes a 5 or a 6."
    return (
        " He is hiding, so it takes a 6." if table.house_rules.easy_shots and 5 in faces else " It takes a 6."
    )
