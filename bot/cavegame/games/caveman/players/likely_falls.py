"""Who is likely to fall in one clan's turn, given its orders."""

from collections import defaultdict
from collections.abc import Sequence

from cavegame.games.caveman.players.odds import FELLED, blows, champion, chances, hit
from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import long_drop
from cavegame.games.caveman.rules.matching import match_up
from cavegame.games.caveman.rules.orders import HASTE, JUMP, PAIR, THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Role
from cavegame.games.caveman.rules.shamans import shaman_for
from cavegame.rules.prompts import Order

_STANDS = 0.6
"""How often the loser of an even bout stays to be beaten, rather than run away."""
_SAVED = 0.3
"""The share of a clan's defeats that its totems put off."""
_LAST_BLOW = 0.5
"""The hits still to be landed on a beast that the missiles should kill, since they may miss."""


class Falls:
    """Each figure's chance of being down when the turn is over. `after` is the field after the moves."""

    def __init__(self, before: Field, after: Field, clan: int, orders: Sequence[Order]) -> None:
        self._before, self._after, self._clan = before, after, clan
        self._hasted = any(HASTE in order.extras for order in orders)
        self.down: dict[int, float] = defaultdict(float)
        self.hits: dict[int, float] = defaultdict(float)
        """Expected on each beast."""
        wishes = {order.figure: order.targets[0] for order in orders if order.verb == PAIR}
        scraps = match_up(after, clan, wishes)
        self._leap(orders)
        for attackers, defenders in scraps:
            self._brace(attackers, defenders)
        self._throw(orders, {id for scrap in scraps for id in scrap.defenders})
        for attackers, defenders in scraps:
            if isinstance(after.piece(defenders[0]), Figure):
                self._fight(attackers, defenders)
        for beast in after.beasts:
            if hunters := [after.figures[s.attackers[0]] for s in scraps if beast.id in s.defenders]:
                self._hunt(hunters, beast)

    def of(self, clan: int) -> dict[int, float]:
        return {id: chance for id, chance in self.down.items() if self._after.figures[id].clan == clan}

    def _knock(self, id: int, chance: float) -> None:
        self.down[id] += (1 - self.down[id]) * chance

    def _leap(self, orders: Sequence[Order]) -> None:
        for order in orders:
            start = self._before.figures[order.figure].at
            if order.to and JUMP in order.extras and long_drop(self._before, start, order.to):
                self._knock(order.figure, FELLED)

    def _brace(self, attackers: list[int], defenders: list[int]) -> None:
        before, after = self._before, self._after
        for foe in map(before.piece, defenders):
            if isinstance(foe, Figure) and foe.missiles and not before.contacts(foe):
                self._knock(attackers[0], FELLED * hit(after, foe.at, after.figures[attackers[0]].at))

    def _throw(self, orders: Sequence[Order], fighting: set[int]) -> None:
        field = self._after
        shots = [(o.figure, target) for o in orders if o.verb == THROW for target in o.targets]
        thrown = [field.figures[thrower] for thrower, _ in shots]
        if (
            not self._hasted
            and field.clans[self._clan].totems > 1
            and any(shaman_for(field, f) for f in thrown)
        ):
            # Of two throws or more, one is likely to miss, and a spare totem buys it another try.
            shots += shots[1:2]
        for thrower, id in shots:
            target = field.piece(id)
            chance = hit(field, field.figures[thrower].at, target.at)
            if isinstance(target, Beast):
                self.hits[id] += chance
            elif id not in fighting:
                self._knock(id, FELLED * chance)

    def _hunt(self, hunters: list[Figure], beast: Beast) -> None:
        landed = sum(hits * chance for hunter in hunters for hits, chance in enumerate(blows(hunter)))
        needed = max(_LAST_BLOW, hits_left(self._after, beast) - self.hits[beast.id])
        self.hits[beast.id] += landed
        for hunter in hunters:
            # The bouts are fought side by side, and all stop when the beast dies.
            self._knock(hunter.id, mauled(hunter, beast) * needed / max(needed, landed))

    def _fight(self, attackers: list[int], defenders: list[int]) -> None:
        ours, theirs = ([self._after.figures[id] for id in side] for side in (attackers, defenders))
        foe = champion(theirs, ours[0])
        first = 1 - self.down[ours[0].id]
        # Whoever is thrown down on the way in leaves the bout to the rest of his gang.
        for gang, share in ((ours, first), (ours[1:], 1 - first)):
            if gang and share:
                figure = champion(gang, foe)
                outnumbered = None if len(gang) == len(theirs) else int(len(gang) > 1)
                wins, kills, dies = chances(figure, foe, outnumbered)
                for loser, victor, loses, killed in (
                    (foe, figure, wins, kills),
                    (figure, foe, 1 - wins, dies),
                ):
                    falls = share * (killed + (loses - killed) * FELLED)
                    if outnumbered is None and victor.role is not Role.HERO:
                        falls *= _STANDS
                    if shaman_for(self._after, loser) and not (self._hasted and loser.clan == self._clan):
                        falls *= 1 - _SAVED
                    self.down[loser.id] = min(1.0, self.down[loser.id] + falls)


def mauled(figure: Figure, beast: Beast) -> float:
    """The chance that a bout with a beast leaves him down."""
    return (1 - blows(figure)[-1]) * (1 if beast.species.big else FELLED)
