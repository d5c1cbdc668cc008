"""The jobs that one man can be given. Every plan, a person's or the computer's, is made of these."""

import math
from collections.abc import Callable, Iterable

from msgspec.structs import replace

from cavegame.games.steven.rules.battlefield import LONG_STICK, Battlefield, Man
from cavegame.games.steven.rules.orders import friends_arriving
from cavegame.games.steven.rules.scenario import Scenery
from cavegame.games.steven.rules.shooting import SHOOT, can_hide, needed, targets
from cavegame.players.tabletop import Draft, Goal, ring
from cavegame.rules.geometry import Point, crosses, gap
from cavegame.rules.prompts import Order, Plan


class PlanBuilder:
    """Writes one seat's plan. A job that a man cannot do returns False, and leaves him free for another."""

    def __init__(self, table: Battlefield, seat: int) -> None:
        arriving = friends_arriving(table)
        self.table = replace(table, men=(*table.men, *arriving))
        """As it will be after the moves given so far. A team-mate's man who moves is at both ends of his
        move, since a plan is checked against the one and carried out beside the other."""
        self.men = table.men_of(seat)
        side = self.men[0].side
        self.foes = table.army(1 - side)
        self.draft = Draft(
            {man.id: man.base for man in table.army(side)},
            [foe.base for foe in self.foes],
            [*(toy.ground for toy in table.battle.scenery), *(man.base for man in arriving)],
        )

    def idle(self) -> list[Man]:
        """Those with no job yet, the nearest to the enemy first."""
        men = [man for man in self.men if man.id not in self.draft.orders]
        return sorted(men, key=lambda man: min(gap(man.base, foe.base) for foe in self.foes))

    def put(self, man: Man, spot: Point | None, aim: tuple[int, ...] = ()) -> bool:
        if spot is None:
            return False
        self.draft.give(Order(man.id, None if spot == man.at else spot, targets=aim))
        self.table = self.table.with_men([man.moved(spot)])
        return True

    def keep(self, orders: Iterable[Order]) -> list[Order]:
        """Give an earlier plan's orders again, and return those whose spot is no longer free."""
        blocked = self.draft.keep(orders)
        self.table = self.table.with_men(man.moved(self.draft.bases[man.id].at) for man in self.men)
        return blocked

    def stay(self, man: Man) -> bool:
        return self.put(man, man.at)

    def walk(self, man: Man, goal: Goal) -> bool:
        """Go towards a spot without starting a fight."""
        return self.put(man, self.draft.towards(man.id, goal, man.stick, self._peaceful(man)))

    def advance(self, man: Man) -> bool:
        return self.put(man, self.way_ahead(man, man.stick))

    def run_back(self, man: Man) -> bool:
        threat = self.table.foes(man)[0].at
        return self.put(man, self.draft.away(man.id, threat, man.stick, self._peaceful(man)))

    def charge(self, man: Man, foe: Man) -> bool:
        return self.put(man, self.way_to_fight(man, foe))

    def shoot(self, man: Man, foe: Man | None = None) -> bool:
        """Shoot at a man, or at anyone, moving as little as that needs."""
        return self.put(man, self.way_to_shoot(man, foe), (foe.id,) if foe else ())

    def hide(self, man: Man, toy: Scenery | None = None) -> bool:
        return self.put(man, self.way_to_hide(man, toy))

    def way_ahead(self, man: Man, pace: int) -> Point:
        """A spot straight towards the nearest enemy, but short of a fight."""
        return self.draft.towards(man.id, self.table.foes(man)[0].at, pace, self._peaceful(man))

    def way_to_fight(self, man: Man, foe: Man) -> Point | None:
        """A spot beside this enemy, and if possible beside no other."""
        spots = self.draft.touching(man.id, foe.base, man.stick)
        return min(spots, key=lambda spot: len(self.table.touching(man.moved(spot))), default=None)

    def way_to_shoot(self, man: Man, foe: Man | None = None) -> Point | None:
        wanted = [foe] if foe else self.foes
        near = [
            other
            for other in wanted
            if gap(man.base, other.base) - man.stick < LONG_STICK and not self.table.touching(other)
        ]

        def has_a_shot(spot: Point) -> bool:
            moved = man.moved(spot)
            return any(needed(self.table, moved, other) for other in near) and self._peaceful(man)(spot)

        if not near:
            return None
        spot = self.draft.towards(man.id, man.at, man.stick, has_a_shot)
        return spot if has_a_shot(spot) else None

    def way_to_aim(self, man: Man, foe: Man, planned: Point) -> Point | None:
        """A new target should not undo the move that he has already been given."""
        moved = man.moved(planned)
        if self.draft.can_go(man.id, planned) and foe in targets(self.table.with_men([moved]), moved):
            return planned
        return self.way_to_shoot(man, foe)

    def way_to_hide(self, man: Man, toy: Scenery | None = None) -> Point | None:
        """The spot within reach that is behind something for the most enemies, if it is for half of them."""
        if not can_hide(self.table, man):
            return None
        toys = [toy] if toy else self.table.battle.scenery
        hidden_from = [
            (sum(crosses(foe.at, spot, ground) for foe in self.foes), spot)
            for ground in (piece.ground for piece in toys)
            for spot in ring(ground, man.base.radius)
            if math.dist(man.at, spot) <= man.stick
        ]
        hidden_from.sort(key=lambda entry: (-entry[0], math.dist(man.at, entry[1])))
        spots = (spot for foes, spot in hidden_from if 2 * foes >= len(self.foes))
        return next(filter(self._peaceful(man), (s for s in spots if self.draft.can_go(man.id, s))), None)

    def make_for(self, man: Man, toy: Scenery) -> bool:
        """Go towards the side of a toy that faces away from the enemy."""
        middle, radius = toy.ground
        foe = min(self.foes, key=lambda foe: math.dist(foe.at, middle))
        scale = (radius + man.base.radius) / math.dist(foe.at, middle)
        return self.walk(
            man, (middle.x + (middle.x - foe.at.x) * scale, middle.y + (middle.y - foe.at.y) * scale)
        )

    def finish(self) -> Plan:
        """The plan, with a shot for everyone who has one, since shooting costs nothing."""
        for man in self.idle():
            self.stay(man)
        return Plan(tuple(self._aimed(order) for order in self.draft.plan().orders))

    def _aimed(self, order: Order) -> Order:
        open_to_him = targets(self.table, self.table.men[order.figure])
        if not open_to_him:
            return Order(order.figure, order.to)
        # A rider is the greater danger, and no harder to hit.
        aim = min(open_to_him, key=lambda foe: (foe.id not in order.targets, not foe.horse))
        return Order(order.figure, order.to, SHOOT, (aim.id,))

    def _peaceful(self, man: Man) -> Callable[[Point], bool]:
        return lambda spot: self.draft.clear_of_foes(man.id, spot)
