"""How a clan stands: its losses, and the point at which it breaks."""

import math

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import SPAN
from cavegame.games.caveman.rules.pieces import Figure, Health
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.view import Tally
from cavegame.rules.geometry import MAN, within


def abandoned(field: Field, wounded: Figure) -> bool:
    """No friend within a hand span, or an enemy nearer than any friend. Dogs and children are neither."""
    friend = enemy = math.inf
    for other in field.figures:
        if other.standing and other.adult:
            away = math.dist(wounded.at, other.at) - MAN - MAN
            if other.clan == wounded.clan:
                friend = min(friend, away)
            else:
                enemy = min(enemy, away)
    return friend > wounded.measure(SPAN) or enemy < friend


def tally(field: Field, clan: int) -> Tally:
    adults = [figure for figure in field.members(clan) if figure.adult]
    standing = [figure for figure in adults if figure.standing]
    lost = (f.health is Health.DEAD or (f.health is Health.WOUNDED and abandoned(field, f)) for f in adults)
    holding = 0
    if isinstance(field.objective, Hold):
        prize = field.landmark(field.objective.place).base
        holding = sum(within(prize, figure.base, field.objective.within) for figure in standing)
    return Tally(sum(lost), math.ceil(len(adults) / 4), len(standing), holding)


def breaks(tally: Tally) -> bool:
    return tally.losses >= tally.break_point or not tally.standing
