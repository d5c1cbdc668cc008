"""The two or three plans that a panel offers. Each is worked out once for a position, and remembered."""

import hashlib
import math
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

import msgspec

from cavegame.narration.options import Option
from cavegame.players.forecaster import Forecaster, Foretold, Posture
from cavegame.players.planner import Planner
from cavegame.rules.prompts import Plan
from cavegame.rules.values import Value

T = TypeVar("T")
V = TypeVar("V")

READY = Option("ready", "Ready plan", "⭐")
_NEAR = 4
"""Inches within which two spots are much the same."""
_DIFFERENT = 1 / 3
"""The share of the figures who must do something else, for a plan to be another plan."""
_POSITIONS, _THINGS = 384, 32
"""How many positions are remembered, and how many answers for each."""


class Offer(Value, frozen=True):
    stance: Option
    plan: Plan
    foretold: Foretold


class Shortlist(Generic[V]):
    """A panel is rebuilt at each publish. Memory goes by all that the seat sees, so it is never stale."""

    def __init__(
        self, planner: Planner[V], forecaster: Forecaster[V] | None, view: V, seat: int, now: V
    ) -> None:
        self._planner, self._forecaster = planner, forecaster
        self._view, self._seat, self._now = view, seat, now

    def plan(self, stance: str = READY.key) -> Plan:
        key = None if stance == READY.key else stance
        return self._recall(stance, lambda: self._planner.plan(self._view, self._seat, key))

    def offers(self) -> tuple[Offer, ...]:
        """The ready plan, then a bolder and a more careful one. Empty if nothing can be foretold."""
        return self._recall(("offers",), self._choose)

    def foretold(self, plan: Plan) -> Foretold | None:
        forecaster, view, seat = self._forecaster, self._view, self._seat
        if forecaster is None or not self._postures(plan):
            return None
        return self._recall(("foretold", plan), lambda: forecaster.foretell(view, seat, plan, self._now))

    def lines(self, plan: Plan, *, in_full: bool) -> list[str]:
        """The whole description of a plan, or only what its forecast leaves out and a player must know."""
        tell = self._planner.describe
        if self._forecaster and self.offers() and not in_full:
            tell = self._forecaster.essentials
        return list(self._recall(("lines", plan, in_full), lambda: tell(self._view, self._seat, plan)))

    def _choose(self) -> tuple[Offer, ...]:
        if self._forecaster is None or (foretold := self.foretold(self.plan())) is None:
            return ()
        stances = {stance.key: stance for stance in self._planner.stances(self._view, self._seat)}
        offers, spares = [Offer(READY, self.plan(), foretold)], []
        for keys in (self._forecaster.bold, self._forecaster.careful):
            for offer in filter(None, (self._unlike(offers, stances[key]) for key in keys if key in stances)):
                if all(offer.foretold != other.foretold for other in offers):
                    offers.append(offer)
                    break
                spares.append(offer)
        # Far from the enemy every plan has the same forecast, and there is still a choice of where to go.
        return tuple(offers if len(offers) > 1 else offers + spares[:1])

    def _unlike(self, offers: Sequence[Offer], stance: Option) -> Offer | None:
        plan = self.plan(stance.key)
        if any(alike(self._postures(plan), self._postures(offer.plan)) for offer in offers):
            return None
        foretold = self.foretold(plan)
        return Offer(stance, plan, foretold) if foretold else None

    def _postures(self, plan: Plan) -> list[Posture]:
        forecaster = self._forecaster
        if forecaster is None:
            return []
        return self._recall(("postures", plan), lambda: forecaster.postures(self._view, self._seat, plan))

    @cached_property
    def _memory(self) -> dict[Hashable, Any]:
        seen = msgspec.msgpack.encode((self._view, self._now))
        planner: object = self._planner
        return _memory_of(planner, self._seat, hashlib.blake2b(seen, digest_size=16).digest())

    def _recall(self, key: Hashable, work_out: Callable[[], T]) -> T:
        found: T | None = self._memory.get(key)
        if found is None:
            found = work_out()
            if len(self._memory) >= _THINGS:
                self._memory.clear()
            self._memory[key] = found
        return found


@lru_cache(maxsize=_POSITIONS)
def _memory_of(planner: object, seat: int, position: bytes) -> dict[Hashable, Any]:
    return {}


def alike(ours: Sequence[Posture], theirs: Sequence[Posture]) -> bool:
    """Whether two plans come to nearly the same orders. Figures who swap places make no difference."""
    unmatched = list(theirs)
    for posture in ours:
        gaps = {math.dist(posture.at, each.at): each for each in unmatched if each.deed == posture.deed}
        if gaps and min(gaps) <= _NEAR:
            unmatched.remove(gaps[min(gaps)])
    return len(unmatched) < _DIFFERENT * len(theirs)
