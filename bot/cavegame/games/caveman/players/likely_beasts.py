"""Who is likely to fall in the beasts' turn."""

import math
from collections import defaultdict
from collections.abc import Mapping

from cavegame.games.caveman.players.likely_falls import mauled
from cavegame.games.caveman.players.odds import FELLED, hit
from cavegame.games.caveman.rules.beasts import groups
from cavegame.games.caveman.rules.behaviour import reaction, threatened
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Figure, Mood, Nature
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.rules.geometry import CONTACT, Disc, Point, crosses, gap

_TWO_ROCKS = {0: 0.25, 1: 0.5, 2: 0.25}
_SAVED = 0.2
"""The share of maulings that a totem undoes."""


def beasts_fell(field: Field, hits: Mapping[int, float], kills: Mapping[int, float]) -> dict[int, float]:
    """Each figure's chance of falling, given the hits that each beast expects and its chance of dying."""
    down: dict[int, float] = defaultdict(float)
    people = [figure for figure in field.figures if figure.active]
    for ids in groups(field) if people else ():
        group = [field.beast(id) for id in ids]
        angry = _anger(field, group, 1 - math.exp(-sum(hits.get(id, 0) for id in ids)))
        lookout, seen = min(
            ((beast, figure) for beast in group for figure in people),
            key=lambda two: gap(*(p.base for p in two)),
        )
        for beast in group:
            alive = 1 - kills.get(beast.id, 0)
            prey = min(people, key=lambda figure: math.dist(figure.at, beast.at))
            away, eats_meat = gap(beast.base, prey.base), beast.species.nature is Nature.CARNIVORE
            if away < CONTACT and (eats_meat or beast.species.big):
                down[prey.id] += alive * _mauling(field, prey, beast)
            elif len(group) > 1:
                for id, chance in _stampede(field, beast, lookout.at, seen.at).items():
                    down[id] += (1 - down[id]) * alive * angry * chance
            elif away < (beast.species.stride if eats_meat else beast.species.rush) + CONTACT:
                if prey.missiles and beast.species.hits - beast.hits - hits.get(beast.id, 0) <= 1:
                    alive *= 1 - hit(field, prey.at, beast.at)
                down[prey.id] += alive * angry * _mauling(field, prey, beast)
    return {id: min(1.0, chance) for id, chance in down.items()}


def _stampede(field: Field, beast: Beast, lookout: Point, towards: Point) -> dict[int, float]:
    """A beast runs the way that its lookout does, tramples all in its path, and mauls one where it stops."""
    share = beast.species.rush / math.dist(lookout, towards)
    dx, dy = round((towards.x - lookout.x) * share), round((towards.y - lookout.y) * share)
    end = Disc(Point(beast.at.x + dx, beast.at.y + dy), beast.species.radius)
    people = [figure for figure in field.figures if figure.active]
    down = {f.id: FELLED for f in people if crosses(beast.at, end.at, f.base, end.radius)}
    if victim := next((f for f in people if f.id not in down and gap(end, f.base) < CONTACT), None):
        down[victim.id] = _mauling(field, victim, beast)
    return down


def _anger(field: Field, group: list[Beast], stung: float) -> float:
    """The chance that a group attacks."""
    nature = group[0].species.nature
    if nature is Nature.CARNIVORE:
        return 1

    def charges(hurt: bool) -> float:
        return sum(
            p for ochre, p in _TWO_ROCKS.items() if reaction(nature, ochre, hurt=hurt) is Mood.CHARGING
        )

    uneasy = any(threatened(field, beast) for beast in group)
    return stung * charges(True) + (1 - stung) * uneasy * charges(any(beast.hits for beast in group))


def _mauling(field: Field, figure: Figure, beast: Beast) -> float:
    return mauled(figure, beast) * (1 - _SAVED if shaman_for(field, figure) else 1)
