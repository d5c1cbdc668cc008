"""What bouts and volleys are likely to do, and what that is worth. One lug bowled over is worth 1."""

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import in_cover
from cavegame.games.caveman.rules.hands import HEROIC, THROWS, Score, after_loss
from cavegame.games.caveman.rules.orders import THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Role
from cavegame.games.caveman.rules.toughness import bout_odds, toughness, unplayed_loser
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order

FELLED = 5 / 6
"""How often a figure who is knocked over stays down."""
_WORTH = {Role.HERO: 1.5, Role.ARCHER: 1.4, Role.SHAMAN: 1.3, Role.HEALER: 1.1, Role.DOG: 0.3}


class Chances(NamedTuple):
    """How a bout ends for its first fighter. `kills` are among his `wins`, and `dies` among his losses."""

    wins: float
    kills: float
    dies: float


def worth(figure: Figure) -> float:
    return _WORTH.get(figure.role, 1.0)


def hit(field: Field, thrower: Point, target: Point) -> float:
    """`throwing.hit_chance` without its fractions, which are too slow for weighing hundreds of spots."""
    return field.house_rules.hit_chance / (200 if in_cover(field, thrower, target) else 100)


@cache
def chances_from(toughnesses: tuple[int, int], lost: Score) -> Chances:
    endings = bout_odds(toughnesses, lost).items()
    return Chances(
        float(sum(chance for ending, chance in endings if ending.loser == 1)),
        float(sum(chance for ending, chance in endings if ending.loser == 1 and ending.fatal)),
        float(sum(chance for ending, chance in endings if ending.loser == 0 and ending.fatal)),
    )


def chances(figure: Figure, foe: Figure, outnumbered: int | None = None) -> Chances:
    behind = unplayed_loser(figure, foe, outnumbered)
    lost = (0, 0) if behind is None else after_loss((0, 0), behind)
    return chances_from((toughness(figure), toughness(foe)), lost)


def edge(figure: Figure, foe: Figure, outnumbered: int | None = None) -> float:
    """What he stands to gain by a bout, less what he stands to lose. A death counts double."""
    wins, kills, dies = chances(figure, foe, outnumbered)
    return (wins + kills) * worth(foe) - (1 - wins + dies) * worth(figure)


def champion(gang: Iterable[Figure], foe: Figure) -> Figure:
    return max(gang, key=lambda figure: edge(figure, foe, outnumbered=1))


def blows(hunter: Figure) -> list[float]:
    """His chance of landing 0, 1, 2 and 3 hits in a bout with a beast. Short of 3, the beast hits him."""
    if hunter.role is Role.ARCHER:
        return [1.0, 0.0, 0.0, 0.0]
    lives = HEROIC if hunter.role is Role.HERO else 1
    short = [math.comb(hits + lives - 1, hits) / 2 ** (hits + lives) for hits in range(THROWS)]
    return [*short, 1 - sum(short)]


def kill_chance(after: Field, orders: Iterable[Order], beast: Beast, clan: int) -> float:
    """That a turn's throws and bouts kill a beast, totems aside. `after` is the field after the moves."""
    tries = [blows(foe) for foe in after.contacts(beast) if isinstance(foe, Figure) and foe.clan == clan]
    for order in orders:
        if order.verb == THROW and beast.id in order.targets:
            chance = hit(after, after.figures[order.figure].at, beast.at)
            tries += [[1 - chance, chance]] * order.targets.count(beast.id)
    totals = [1.0]
    for each in tries:
        sums = [0.0] * (len(totals) + len(each) - 1)
        for so_far, first in enumerate(totals):
            for more, second in enumerate(each):
                sums[so_far + more] += first * second
        totals = sums
    return sum(totals[hits_left(after, beast) :])
