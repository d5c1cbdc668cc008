"""The hard player: it takes a few plain plans, and betters each one man at a time."""

import math

from cavegame.games.steven.players import stances
from cavegame.games.steven.players.forecast import Forecast, Station
from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.orders import after_moves
from cavegame.players.tabletop import ring
from cavegame.rules.geometry import Disc, Point, obstacle, overlap
from cavegame.rules.prompts import Plan

_PASSES = 2
_HEADINGS = 12


def best_plan(table: Battlefield, seat: int) -> Plan:
    men = table.men_of(seat)
    side = men[0].side
    forecast = Forecast(table, side)
    choices = {man.id: [forecast.station(man.moved(spot)) for spot in _spots(table, man)] for man in men}
    placings = []
    # One man's step back saves nothing while the rest are in range, so the search needs several starts.
    for stance in (stances.sensible, stances.throw, _ambush):
        start = after_moves(table, stances.plan_for(stance, table, seat))
        placings.append(_climb(forecast, [forecast.station(man) for man in start.army(side)], choices))
    return _orders(
        table, seat, {station.man.id: station.man.at for station in max(placings, key=forecast.worth)}
    )


def _ambush(builder: PlanBuilder) -> None:
    """Those who can get behind something do, and the rest give the enemy nobody else to shoot at."""
    for man in builder.idle():
        builder.hide(man)
    stances.fall_back(builder)


def _spots(table: Battlefield, man: Man) -> list[Point]:
    """A spread of the spots that he can reach, with those beside each toy and enemy."""
    foes, toys = [foe.base for foe in table.foes(man)], [toy.ground for toy in table.battle.scenery]
    spots = [man.at]
    for heading in (math.tau * index / _HEADINGS for index in range(_HEADINGS)):
        for far in range(3, man.stick + 1, 3):
            spots.append(
                Point(man.at.x + int(far * math.cos(heading)), man.at.y + int(far * math.sin(heading)))
            )
    for thing, stride in (*((toy, 1) for toy in toys), *((foe, 2) for foe in foes)):
        spots += ring(thing, man.base.radius)[::stride]
    return [
        spot
        for spot in dict.fromkeys(spots)
        if math.dist(man.at, spot) <= man.stick and obstacle(man.base, spot, foes, foes + toys) is None
    ]


def _climb(forecast: Forecast, stations: list[Station], choices: dict[int, list[Station]]) -> list[Station]:
    best = forecast.worth(stations)
    for _ in range(_PASSES):
        for index in range(len(stations)):
            taken = [station.man.base for other, station in enumerate(stations) if other != index]
            for choice in choices.get(stations[index].man.id, ()):
                trial = [*stations[:index], choice, *stations[index + 1 :]]
                worth = forecast.worth(trial)
                if worth > best and _is_free(choice.man.base, taken):
                    best, stations = worth, trial
    return stations


def _is_free(base: Disc, taken: list[Disc]) -> bool:
    return not any(overlap(base, other) for other in taken)


def _orders(table: Battlefield, seat: int, spots: dict[int, Point]) -> Plan:
    """Send each man when his spot is free. Any who wait for each other get as near as they can."""
    builder = PlanBuilder(table, seat)
    while idle := builder.idle():
        man = next((man for man in idle if builder.draft.can_go(man.id, spots[man.id])), idle[0])
        builder.put(man, builder.draft.towards(man.id, spots[man.id], man.stick))
    return builder.finish()
