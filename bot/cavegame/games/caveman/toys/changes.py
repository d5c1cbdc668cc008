"""One change to a table: a beast more or less, or a party of another size."""

import math
from itertools import product
from typing import get_args

from msgspec.structs import replace

from cavegame.games.caveman.rules.scenario import CavemanScenario, Hunt, Lair, Party, Specialist
from cavegame.games.caveman.toys.landscapes import occupied
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point, clear, overlap
from cavegame.toybox import NoRoom

_FAR = 28
"""A beast starts about this far from the hunters: beyond a first throw, and within two turns."""


def with_beast(scenario: CavemanScenario, kind: str) -> CavemanScenario:
    """It stands well away from the clans, no nearer to one than to another, and in the open if it can."""
    radius, taken = scenario.bestiary[kind].radius, list(occupied(scenario))

    def fault(base: Disc) -> float:
        homes = [math.dist(base.at, party.at) for party in scenario.clans]
        hidden = sum(overlap(base, scenery.base) for scenery in scenario.scenery)
        return (
            abs(min(homes) - _FAR)
            + 3 * (max(homes) - min(homes))
            + 8 * hidden
            + abs(base.at.y - HEIGHT / 2) / 4
        )

    bases = (Disc(Point(*at), radius) for at in product(range(0, WIDTH, 2), range(0, HEIGHT, 2)))
    base = next((base for base in sorted(bases, key=fault) if clear([base], taken)), None)
    if base is None:
        raise NoRoom
    herd = any(lair.herd for lair in scenario.beasts if lair.kind == kind)
    return replace(scenario, beasts=(*scenario.beasts, Lair(kind, base.at, herd)))


def without_beast(scenario: CavemanScenario, kind: str) -> CavemanScenario:
    """The last of its kind goes. A hunt never asks for more beasts than are left."""
    last = max(index for index, lair in enumerate(scenario.beasts) if lair.kind == kind)
    beasts, objective = scenario.beasts[:last] + scenario.beasts[last + 1 :], scenario.objective
    if isinstance(objective, Hunt):
        objective = Hunt(min(objective.kills, len(beasts)))
    return replace(scenario, beasts=beasts, objective=objective)


def with_party(scenario: CavemanScenario, clan: int, party: Party) -> CavemanScenario:
    return replace(scenario, clans=(*scenario.clans[:clan], party, *scenario.clans[clan + 1 :]))


def toggled(party: Party, specialist: Specialist) -> Party:
    """The party with that specialist if it had none, and otherwise without."""
    wanted = {specialist}.symmetric_difference(party.specialists)
    return replace(party, specialists=tuple(each for each in get_args(Specialist) if each in wanted))
