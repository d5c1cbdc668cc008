"""The men and the table that they stand on. It is also every seat's view."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cavegame.games.steven.rules.scenario import HORSE, HouseRules, StevensScenario
from cavegame.rules.geometry import CONTACT, MAN, Disc, Point, gap, in_contact
from cavegame.rules.prompts import Order
from cavegame.rules.ruleset import Outcome
from cavegame.rules.values import Value

SHORT_STICK, MEDIUM_STICK, LONG_STICK = 6, 12, 18
"""In inches: a footman's move, a horseman's move, and a shot."""
_WIDEST_CONTACT = 2 * HORSE + CONTACT
"""Men whose middles are this far apart need no closer look."""


class Man(Value, frozen=True, kw_only=True):
    id: int
    """His place in `Battlefield.men`."""
    side: int
    number: int
    """What he is called within his own army."""
    seat: int
    horse: bool
    at: Point
    standing: bool = True

    @property
    def base(self) -> Disc:
        return Disc(self.at, HORSE if self.horse else MAN)

    @property
    def stick(self) -> int:
        return MEDIUM_STICK if self.horse else SHORT_STICK

    def moved(self, to: Point) -> "Man":
        return replace(self, at=to)


class Step(Value, frozen=True):
    man: int
    start: Point
    end: Point


class ShotTaken(Value, frozen=True):
    man: int
    target: int
    hit: bool


class Battlefield(Value, frozen=True, kw_only=True):
    battle: StevensScenario
    house_rules: HouseRules
    men: tuple[Man, ...]
    first: int = 0
    """The side that opens each round."""
    side: int = 0
    """The side whose turn it is."""
    round: int = 1
    steps: tuple[Step, ...] = ()
    """The moves of the last turn played."""
    shots: tuple[ShotTaken, ...] = ()
    """The shots of the last turn played."""
    outcome: Outcome | None = None
    given: tuple[Order, ...] = ()
    """Only in a seat's view: the orders that its team-mates have given this turn."""

    def by_ids(self, ids: Iterable[int]) -> list[Man]:
        return [self.men[man] for man in ids]

    def army(self, side: int) -> list[Man]:
        """Those of a side who are still standing."""
        return [man for man in self.men if man.side == side and man.standing]

    def men_of(self, seat: int) -> list[Man]:
        return [man for man in self.men if man.seat == seat and man.standing]

    def foes(self, man: Man) -> list[Man]:
        """His standing enemies, the nearest first."""
        base = man.base
        return sorted(self.army(1 - man.side), key=lambda foe: gap(base, foe.base))

    def touching(self, man: Man) -> list[Man]:
        """The enemies who are close enough to fight him."""
        near = (foe for foe in self.army(1 - man.side) if math.dist(man.at, foe.at) < _WIDEST_CONTACT)
        return [foe for foe in near if in_contact(man.base, foe.base)]

    def with_men(self, changed: Iterable[Man]) -> "Battlefield":
        by_id = {man.id: man for man in changed}
        return replace(self, men=tuple(by_id.get(man.id, man) for man in self.men))

    def knock_over(self, men: Iterable[Man]) -> "Battlefield":
        return self.with_men(replace(man, standing=False) for man in men)

    def army_name(self, side: int) -> str:
        return self.battle.armies[side].name

    def name(self, man: Man) -> str:
        """Such as "Roman 3" or "Briton rider 9"."""
        return f"{self.battle.armies[man.side].one} {'rider ' if man.horse else ''}{man.number}"


def set_out(battle: StevensScenario, house_rules: HouseRules, sides: Sequence[int]) -> Battlefield:
    """Stand both armies up, and deal each like cards among its seats. `sides` has each seat's side."""
    men: list[Man] = []
    for side, army in enumerate(battle.armies):
        seats = [seat for seat, its_side in enumerate(sides) if its_side == side]
        for index, place in enumerate((*army.foot, *army.horse)):
            seat, horse = seats[index % len(seats)], index >= len(army.foot)
            men.append(
                Man(id=len(men), side=side, number=index + 1, seat=seat, horse=horse, at=Point(*place))
            )
    return Battlefield(battle=battle, house_rules=house_rules, men=tuple(men))
