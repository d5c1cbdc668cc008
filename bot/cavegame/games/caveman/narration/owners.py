"""Whose figure is whose, in a clan that several seats share."""

from cavegame.games.caveman.rules.field import Field

BADGES = "▲■●★✚◆▼◗"
"""By a seat's place in its clan. The picture draws the same shapes."""


def badges(field: Field) -> dict[int, int]:
    """The place in `BADGES` of each seat that has a team-mate."""
    teams = (field.seats(clan) for clan in range(len(field.clans)))
    return {seat: place for seats in teams if len(seats) > 1 for place, seat in enumerate(seats)}
