"""Where the loser of a first throw can run, and how far the victor can follow."""

import math
from itertools import takewhile

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import FINGER, SPAN
from cavegame.games.caveman.rules.movement import along, clear_spots, contact_spots, reach, touched_from
from cavegame.games.caveman.rules.pieces import Figure
from cavegame.rules.geometry import Point


def flight_spot(field: Field, loser: Figure, victor: Figure) -> Point | None:
    """A full hand span to the rear, give or take a swerve, or None if the ground there is not clear."""
    span = loser.measure(SPAN)
    rear = along(loser.at, victor.at, -span)
    nearest = clear_spots(field, loser, rear, span, jump=True)
    behind = takewhile(lambda spot: math.dist(spot, rear) <= loser.measure(FINGER), nearest)
    # Positions are whole inches, so a full span may be up to an inch short.
    return next((spot for spot in behind if math.dist(loser.at, spot) > span - 1), None)


def pursuit_spot(field: Field, victor: Figure, runaway: Figure) -> Point | None:
    """In contact again if he is fast enough, or else as near as he gets. None if that is no nearer."""
    pace = reach(victor)
    for spot in contact_spots(field, victor, runaway, pace):
        if len(touched_from(field, victor, spot)) == 1:
            return spot
    spot = next(clear_spots(field, victor, runaway.at, pace), victor.at)
    return spot if math.dist(spot, runaway.at) < math.dist(victor.at, runaway.at) else None
