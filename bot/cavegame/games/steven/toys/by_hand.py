"""A battle as loose toys, and loose toys as a battle."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from cavegame.games.steven.narration import toys as words
from cavegame.games.steven.rules import scenario
from cavegame.games.steven.rules.scenario import (
    HORSE,
    MOST_FOOT,
    MOST_HORSE,
    MOST_SCENERY,
    Army,
    Place,
    Scenery,
    StevensScenario,
)
from cavegame.rules.geometry import MAN, Disc, Point
from cavegame.rules.refusals import Refusal
from cavegame.toybox import Toy

RADII = {"foot": MAN, "horse": HORSE}
_MOST = {"foot": MOST_FOOT, "horse": MOST_HORSE}
_SIZES = tuple(inches / 2 for inches in range(3, 9))


def toys(battle: StevensScenario) -> list[Toy]:
    men = (
        _man(army, side, troop, at)
        for side, army in enumerate(battle.armies)
        for troop in RADII
        for at in getattr(army, troop)
    )
    return [*map(_scenery, battle.scenery), *men]


def spares(battle: StevensScenario) -> dict[str, list[Toy]]:
    kinds = get_args(scenario.Toy) if len(battle.scenery) < MOST_SCENERY else ()
    men = [
        _man(army, side, troop, (0, 0))
        for side, army in enumerate(battle.armies)
        for troop, most in _MOST.items()
        if len(getattr(army, troop)) < most
    ]
    return {words.SCENERY: [_scenery(Scenery(kind=kind, at=(0, 0))) for kind in kinds], words.SOLDIERS: men}


def holding(battle: StevensScenario, toys: Sequence[Toy]) -> StevensScenario:
    def army(side: int) -> Army:
        if not (men := [toy for toy in toys if toy.side == side]):
            raise Refusal(words.NO_MEN)
        places = {troop: tuple(man.base.at for man in men if man.entry == troop) for troop in RADII}
        return replace(battle.armies[side], **places)

    scenery = tuple(
        replace(toy.entry, at=toy.base.at, size=round(2 * toy.base.radius))
        for toy in toys
        if isinstance(toy.entry, Scenery)
    )
    return replace(battle, armies=(army(0), army(1)), scenery=scenery)


def _scenery(scenery: Scenery) -> Toy:
    return Toy(scenery.kind.capitalize(), scenery.ground, scenery, radii=_SIZES)


def _man(army: Army, side: int, troop: str, at: Place) -> Toy:
    return Toy(words.TROOPS[troop].format(one=army.one), Disc(Point(*at), RADII[troop]), troop, side)
