"""Matching up the figures who are in contact: one each, before anyone doubles up."""

from collections.abc import Mapping
from typing import NamedTuple

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure


class Scrap(NamedTuple):
    """Those who share one bout. One side at least is a single piece."""

    attackers: list[int]
    defenders: list[int]


def match_up(field: Field, clan: int, wishes: Mapping[int, int]) -> list[Scrap]:
    """The fights of a clan's turn. `wishes` names the foe that a figure would rather have."""
    foes: dict[int, list[int]] = {}
    hunts = []
    for figure in field.members(clan):
        touched = field.contacts(figure) if figure.active else []
        touched.sort(key=lambda foe: (foe.id != wishes.get(figure.id), isinstance(foe, Beast)))
        if touched and isinstance(touched[0], Beast):
            hunts.append(Scrap([figure.id], [touched[0].id]))
        elif touched:
            foes[figure.id] = [foe.id for foe in touched if isinstance(foe, Figure)]

    partners: dict[int, int] = {}
    for attacker in sorted(foes, key=lambda id: id not in wishes):
        _find_partner(attacker, foes, partners, set())
    scraps = {defender: Scrap([attacker], [defender]) for defender, attacker in partners.items()}
    # As many pairs as possible were made, so no pair can gain a spare figure on both sides.
    for attacker in sorted(foes.keys() - partners.values()):
        scraps[foes[attacker][0]].attackers.append(attacker)
    placed = set(partners)
    for defender, attacker in partners.items():
        for spare in foes[attacker]:
            if spare not in placed and field.figures[spare].clan == field.figures[defender].clan:
                scraps[defender].defenders.append(spare)
                placed.add(spare)
    return sorted([*scraps.values(), *hunts])


def _find_partner(
    attacker: int, foes: Mapping[int, list[int]], partners: dict[int, int], tried: set[int]
) -> bool:
    """Take a free foe, or else one whose partner can find another (an augmenting path)."""
    for foe in sorted(foes[attacker], key=lambda foe: foe in partners):
        if foe not in tried:
            tried.add(foe)
            if foe not in partners or _find_partner(partners[foe], foes, partners, tried):
                partners[foe] = attacker
                return True
    return False
