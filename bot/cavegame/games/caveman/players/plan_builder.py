"""Writing a legal plan, one figure at a time. Every plan, a person's or the computer's, is made this way."""

import math
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from cavegame.games.caveman.players.aiming import Aiming, quarry
from cavegame.games.caveman.rules import movement, throwing
from cavegame.games.caveman.rules.ground import crags_left, long_drop, slowed_by
from cavegame.games.caveman.rules.healing import why_not_heal
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, JUMP, PAIR, THROW
from cavegame.games.caveman.rules.pieces import Figure, Piece, Role
from cavegame.games.caveman.rules.view import View
from cavegame.players.tabletop import Draft, Goal
from cavegame.rules.geometry import MAN, Disc, Point, in_contact, within
from cavegame.rules.prompts import Order, Plan


class PlanBuilder:
    """A `Draft`, with the caveman game's ground, haste and throws.

    Throws are settled last, by `finish`, since a later charge can put a target out of bounds.
    """

    def __init__(self, view: View, seat: int) -> None:
        self.start = field = view.field
        self.field = field
        """As it will be after the moves given so far."""
        self.figures = field.orderable(seat)
        self.clan = next(figure.clan for figure in field.figures if figure.seat == seat)
        self.foes = field.foes(field.members(self.clan)[0])
        self.prey = quarry(field, self.clan)
        self._bases = [(foe, foe.base) for foe in self.foes]
        present = [figure for figure in field.figures if figure.present]
        # A team-mate's man keeps both his spots, since he may yet be toppled where he stands.
        claimed = [Disc(order.to, MAN) for order in view.given if order.to]
        self.draft = Draft(
            {figure.id: figure.base for figure in present if figure.clan == self.clan},
            [base for _, base in self._bases],
            [figure.base for figure in present if figure.clan != self.clan and not figure.active] + claimed,
        )
        self.orders = self.draft.orders
        self.touching = {foe.id: {other.id for other in field.contacts(foe)} for foe in self.foes}
        """For each foe, all who will be in contact with it."""
        for order in view.given:
            if order.to:
                for foe in self.touched(order.to):
                    self.touching[foe.id].add(order.figure)
        self._spoken_for = {id for order in view.given if order.verb == THROW for id in order.targets}
        self._being_judged = view.being_judged
        self.last_round = view.round >= field.rounds

    def spoils(self, spot: Point) -> bool:
        """Whether a charge to this spot would spoil a team-mate's throw."""
        return any(isinstance(foe, Figure) and foe.id in self._spoken_for for foe in self.touched(spot))

    def may_chant(self, figure: Figure) -> bool:
        return figure.role is Role.HEALER and not figure.blessed and figure.id not in self._being_judged

    def idle(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.id not in self.orders]

    def give(self, order: Order) -> None:
        """`THROW` with no targets means at whoever is best, if anyone."""
        self.draft.give(order)
        self._place(order)

    def _place(self, order: Order) -> None:
        if order.to is not None:
            self.field = self.field.put(replace(self.field.figures[order.figure], at=order.to))
            for others in self.touching.values():
                others.discard(order.figure)
            for foe in self.touched(order.to):
                self.touching[foe.id].add(order.figure)

    def touched(self, spot: Point) -> list[Piece]:
        base = Disc(spot, MAN)
        return [foe for foe, theirs in self._bases if in_contact(base, theirs)]

    def move(self, figure: Figure, to: Point, *, haste: bool = False, leap: bool = False) -> Order | None:
        """The order for a move, if it is legal. He jumps off a low crag, and if he may `leap`, a high one."""
        clear = self.draft.can_go(figure.id, to, movement.reach(figure, run=True, haste=haste))
        return self._over_ground(figure, to, haste=haste, leap=leap) if clear else None

    def _over_ground(self, figure: Figure, to: Point, *, haste: bool, leap: bool = False) -> Order | None:
        """As `move`, for a spot that the draft has found to be free and within reach."""
        if to == figure.at:
            return Order(figure.id, verb=THROW)
        if figure.peaceful and self.touched(to):
            return None
        extras = [HASTE] if haste and math.dist(figure.at, to) > movement.reach(figure) else []
        if slowed_by(self.field, figure, to):
            can_jump = crags_left(self.field, figure.at, to) and (
                leap or not long_drop(self.field, figure.at, to)
            )
            if not can_jump or slowed_by(self.field, figure, to, jump=True):
                return None
            extras.append(JUMP)
        return Order(figure.id, to, THROW, extras=tuple(extras))

    def towards(
        self, figure: Figure, goal: Goal, reach: float, *, haste: bool = False, leap: bool = False
    ) -> Iterator[Order]:
        """The moves that start no fight, the one that ends nearest to a goal first."""
        spots = (
            s for s in self.draft.spots(figure.id, goal, reach) if self.draft.clear_of_foes(figure.id, s)
        )
        return filter(None, (self._over_ground(figure, spot, haste=haste, leap=leap) for spot in spots))

    def up_to(self, figure: Figure, piece: Piece, reach: float, *, haste: bool = False) -> Iterator[Order]:
        """The moves that end in contact with a piece, the shortest first."""
        spots = self.draft.touching(figure.id, piece.base, reach)
        return filter(None, (self._over_ground(figure, spot, haste=haste) for spot in spots))

    def keep(self, orders: Iterable[Order]) -> None:
        """Give an earlier plan's orders again, all but those whose spot is no longer free."""
        self.draft.keep(orders)
        for order in self.orders.values():
            self._place(order)

    def again(self, order: Order) -> Order:
        """An earlier order, as nearly as it can now be obeyed."""
        if order.to is None or self.draft.can_go(order.figure, order.to):
            return order
        figure, haste = self.start.figures[order.figure], HASTE in order.extras
        to = order.to
        walked = math.dist(figure.at, to) <= movement.reach(figure, haste=haste)
        reach = movement.reach(figure, run=not walked, haste=haste)
        met = [self.field.piece(order.targets[0])] if order.verb == HEAL else self.touched(to)
        move = next((move for piece in met for move in self.up_to(figure, piece, reach, haste=haste)), None)
        move = move or next(self.towards(figure, to, reach, haste=haste), Order(figure.id))
        return replace(
            order, to=move.to, extras=(*move.extras, CHANT) if CHANT in order.extras else move.extras
        )

    def open_to(self, thrower: Figure, foe: Piece) -> bool:
        """Whether it is a fair target once he is clear of it. A figure in anyone else's fight is not."""
        return not (isinstance(foe, Figure) and self.touching[foe.id] - {thrower.id})

    def marks(self, figure: Figure, order: Order) -> list[Piece]:
        """Whom he could throw at after this move."""
        to, haste = order.to or figure.at, HASTE in order.extras
        if not (throwing.throws(figure) and throwing.may_throw_after(self.field, figure, to, haste=haste)):
            return []
        base, reach = Disc(to, MAN), throwing.throw_range(figure)
        near = [(foe, theirs) for foe, theirs in self._bases if within(base, theirs, reach)]
        if any(in_contact(base, theirs) for _, theirs in near):
            return []
        return [foe for foe, _ in near if self.open_to(figure, foe)]

    def finish(self) -> Plan:
        """Aim the throws, and drop whatever the other orders have made impossible or needless."""
        volley, done = Aiming(self.field, self.foes, self.prey), dict(self.orders)
        marks = {
            id: self.marks(self.start.figures[id], order) for id, order in done.items() if order.verb == THROW
        }
        # Those with a named target, then those with least choice, so that the rest can fill the gaps.
        for id in sorted(marks, key=lambda id: (not done[id].targets, len(marks[id]))):
            at, named = self.field.figures[id].at, done[id].targets
            aimed = tuple(target for target in named if any(foe.id == target for foe in marks[id]))
            for target in aimed:
                volley.count(at, self.field.piece(target))
            aimed += volley.aim(
                at, marks[id], (len(named) or throwing.throws(self.field.figures[id])) - len(aimed)
            )
            done[id] = replace(done[id], verb=THROW if aimed else "", targets=aimed)
        return Plan(tuple(map(self._tidy, done.values())))

    def _tidy(self, order: Order) -> Order:
        figure, moved = self.start.figures[order.figure], self.field.figures[order.figure]
        if (
            (order.verb == HEAL and why_not_heal(self.field, moved, self.field.piece(order.targets[0])))
            or (order.verb == DANCE and self.touched(moved.at))
            or (order.verb == PAIR and figure.id not in self.touching[order.targets[0]])
        ):
            order = replace(order, verb="", targets=())
        own_pace = movement.reach(figure, run=order.verb not in (THROW, HEAL))
        if HASTE in order.extras and math.dist(figure.at, moved.at) <= own_pace:
            order = replace(order, extras=tuple(extra for extra in order.extras if extra != HASTE))
        return order
