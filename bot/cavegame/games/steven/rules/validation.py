"""Checking a scenario for what its types cannot."""

from collections.abc import Iterator

from cavegame.games.steven.rules.refusals import NoMen, NotAName, Overlapping, OverTheEdge, SameName
from cavegame.games.steven.rules.scenario import HORSE, StevensScenario
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import MAN, Disc, Point, on_table, overlap
from cavegame.rules.refusals import Illegal


def check(battle: StevensScenario) -> None:
    """Refuse a battle that cannot be set out, or whose men could not be told apart."""
    if mistakes := list(_mistakes(battle)):
        raise Illegal(*mistakes)


def _mistakes(battle: StevensScenario) -> Iterator[Fact]:
    for side, army in enumerate(battle.armies):
        for key, name in (("name", army.name), ("man", army.one)):
            if not name.isprintable() or not name.strip():
                yield NotAName(f"armies[{side}].{key}", name)
    first, second = battle.armies
    if first.name.casefold() == second.name.casefold() or first.one.casefold() == second.one.casefold():
        yield SameName("armies[1].name")
    things = {f"scenery[{index}].at": piece.ground for index, piece in enumerate(battle.scenery)}
    for side, army in enumerate(battle.armies):
        if not army.foot and not army.horse:
            yield NoMen(f"armies[{side}].foot")
        for key, places, radius in (("foot", army.foot, MAN), ("horse", army.horse, HORSE)):
            for index, place in enumerate(places):
                things[f"armies[{side}].{key}[{index}]"] = Disc(Point(*place), radius)
    placed: dict[str, Disc] = {}
    for key, disc in things.items():
        if not on_table(disc):
            yield OverTheEdge(key, disc.at)
        for other, taken in placed.items():
            if overlap(disc, taken):
                yield Overlapping(key, disc.at, other, disc.radius + taken.radius)
                break
        placed[key] = disc
