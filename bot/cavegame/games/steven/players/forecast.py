"""The hard player's judgement: what a placing should win this turn, less what it should lose in the next."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from cavegame.games.steven.rules.battlefield import LONG_STICK, Battlefield, Man
from cavegame.games.steven.rules.ending import last_round, to_lose
from cavegame.games.steven.rules.fighting import loss, odds
from cavegame.games.steven.rules.shooting import chance
from cavegame.rules.geometry import CONTACT, Point, gap, in_contact

_RIDER = 1.5
"""A rider's worth, in footmen."""
_CAUTION = 0.7
"""The share of the enemy's reply that is feared. Some of his men will have fallen before he makes it."""
_CHARGE = 0.45
"""What a rider may expect from charging a footman."""
_PATIENCE = 5
"""The rounds for which a side that is not ahead waits for the other to come."""


class Station(NamedTuple):
    """One man at one spot. Each set of enemies is a bit mask by id, as sets are too slow for the search."""

    man: Man
    fights: Man | None
    shot: float
    targets: int
    shot_by: int
    charged_by: int
    distance: float


class Forecast:
    def __init__(self, table: Battlefield, side: int) -> None:
        self._table = table
        self._foes = table.army(1 - side)
        self._their_shot = 1 / 3 if table.house_rules.easy_shots else 1 / 6
        ahead = to_lose(table, side) > to_lose(table, 1 - side)
        late = 0 if ahead else max(0, table.round - min(_PATIENCE, last_round(table) - 3))
        self._caution = _CAUTION / (1 + late)
        self._pull = 0.001 + 0.01 * late

    def station(self, man: Man) -> Station:
        base, fights, shot, distance = man.base, None, 0.0, math.inf
        targets = shot_by = charged_by = 0
        for foe in self._foes:
            apart, bit = gap(base, foe.base), 1 << foe.id
            distance = min(distance, apart)
            if apart >= LONG_STICK + foe.stick:
                continue
            if in_contact(base, foe.base) and (fights is None or foe.horse):
                fights = foe
            if apart < LONG_STICK and (hit := chance(self._table, man, foe)):
                shot, targets = max(shot, hit), targets | bit
            if any(
                chance(self._table, shooter, man) >= self._their_shot for shooter in _ways_round(foe, man)
            ):
                shot_by |= bit
            if foe.horse and not man.horse and apart < foe.stick + CONTACT:
                charged_by |= bit
        return Station(man, fights, shot, targets, shot_by, charged_by, distance)

    def worth(self, stations: Sequence[Station]) -> float:
        crowds: dict[Man, list[Man]] = defaultdict(list)
        for station in stations:
            if station.fights:
                crowds[station.fights].append(station.man)
        busy = sum(1 << foe.id for foe in crowds)
        shots, targets, shot_by, charged_by, exposed = 0.0, 0, 0, 0, 0.0
        for station in stations:
            if not station.fights and station.targets & ~busy:
                shots += station.shot
                targets |= station.targets & ~busy
            shot_by |= station.shot_by
            charged_by |= station.charged_by
            exposed += bool(station.shot_by)
        gain = _kills(shots, targets.bit_count()) + sum(_fight(men[:2], foe) for foe, men in crowds.items())
        danger = _kills((shot_by & ~charged_by).bit_count() * self._their_shot, exposed)
        danger += charged_by.bit_count() * _CHARGE
        return gain - self._caution * danger - self._pull * sum(station.distance for station in stations)


def _ways_round(foe: Man, man: Man) -> list[Man]:
    """Where an enemy might go for a shot: straight on, or wide to either side of any shelter."""
    apart = math.dist(foe.at, man.at)
    heading = math.atan2(man.at.y - foe.at.y, man.at.x - foe.at.x)
    return [
        foe.moved(Point(round(foe.at.x + far * math.cos(way)), round(foe.at.y + far * math.sin(way))))
        for far, way in (
            (min(foe.stick, apart - 4), heading),
            (foe.stick, heading - 1),
            (foe.stick, heading + 1),
        )
    ]


def _kills(hits: float, men: float) -> float:
    """Roughly how many fall, since hits beyond the men in sight are wasted."""
    return men * math.tanh(hits / men) if men else 0.0


def _fight(team: Sequence[Man], foe: Man) -> float:
    win, lose = odds(team, [foe])
    at_stake = [_RIDER if man.horse else 1 for man in team]
    cost = min(at_stake) if loss(team, [foe]).pick_one else sum(at_stake)
    return win * (_RIDER if foe.horse else 1) - lose * cost
