"""Sending pieces to the best squares that they can reach, one to a square."""

from collections.abc import Collection, Mapping

from cavegame.games.farmers.rules.field import REACH
from cavegame.rules.geometry import Point

Worth = Mapping[Point, float]
"""How much a team would like to have someone on each square."""


def spread(starts: Collection[Point], worth: Worth, barred: Collection[Point] = ()) -> dict[Point, Point]:
    """Where the piece on each start should go, so that the squares taken are worth the most in all.

    Team-mates are alike, so only the set of squares matters. Taking the best square that can still be filled,
    if need be by shuffling those already sent, is then exact. A piece with nowhere to go stays.
    """
    ends: dict[Point, Point] = {}
    standing = set(starts)

    def fill(square: Point, asked: set[Point]) -> bool:
        near = [start for start in REACH[square] if start in standing and start not in asked]
        for start in near:
            if start not in ends:
                ends[start] = square
                return True
        asked.update(near)
        for start in near:
            if fill(ends[start], asked):
                ends[start] = square
                return True
        return False

    reachable = {square: None for start in starts for square in REACH[start] if square not in barred}
    for square in sorted(reachable, key=worth.__getitem__, reverse=True):
        if fill(square, set()) and len(ends) == len(standing):
            break
    for start, end in list(ends.items()):
        if ends.get(end) == start:
            # Team-mates who would only swap may as well stand still.
            ends[start], ends[end] = start, end
    return {start: ends.get(start, start) for start in starts}
