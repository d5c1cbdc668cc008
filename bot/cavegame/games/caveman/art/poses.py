"""Chooses the drawing, the pose and the facing that show each piece."""

import math

from cavegame.games.caveman.art.beasts import HIDES
from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.tokens import BeastToken, FigureToken, Token
from cavegame.games.caveman.rules.contacts import clan_of
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.measures import WALK
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Nature, Piece, Role
from cavegame.games.caveman.rules.view import Mark, Trace
from cavegame.rules.geometry import WIDTH

_STAND_INS = {
    Nature.GRAZER: ("buffalo", "brontosaurus"),
    Nature.CHARGER: ("woolly-rhino", "triceratops"),
    Nature.CARNIVORE: ("sabre-tooth", "tyrannosaurus"),
}
"""A small and a big likeness for a beast that a scenario has made up."""
_LENGTH = 0.64
"""A beast's length in lugs' heights, for each inch of its base's radius."""


def animal(beast: Beast, *, left: bool) -> BeastToken:
    species = beast.species
    kind = beast.kind if beast.kind in HIDES else _STAND_INS[species.nature][species.big]
    return BeastToken(kind, round(species.radius * _LENGTH, 1), left, not beast.standing)


def fighter(piece: Piece, *, left: bool) -> Token:
    if isinstance(piece, Beast):
        return animal(piece, left=left)
    return FigureToken(piece.role, pose(piece, fighting=True), piece.clan, left)


def pose(figure: Figure, *, fighting: bool = False, dancing: bool = False, last: Mark | None = None) -> Pose:
    """`last` is the latest thing that he was seen to do."""
    if not figure.standing:
        return Pose.WOUNDED if figure.health is Health.WOUNDED else Pose.DEAD
    if figure.role is Role.WOMAN:
        return Pose.ANGRY if figure.roused or fighting else Pose.STANDING
    if figure.role is Role.SHAMAN:
        return Pose.DANCING if dancing or fighting else Pose.STANDING
    if figure.role is not Role.LUG:
        return Pose.FIGHTING if fighting else Pose.STANDING
    if fighting:
        return Pose.FIGHTING if figure.number % 2 else Pose.THROWING
    if dancing or not figure.missiles:
        return Pose.EMPTY_HANDED
    if last and last.trace in (Trace.HIT, Trace.MISS):
        return Pose.THROWING
    if last and math.dist(last.start, last.end) > figure.measure(WALK):
        return Pose.RUNNING
    # A line of idle men in one pose would look like wallpaper.
    return Pose.THROWING if figure.number % 3 == 0 else Pose.STANDING


def threats(field: Field) -> list[float]:
    """For each clan, how far across the table its foes are on average, so that it can face them."""
    standing: list[Piece] = [
        *(f for f in field.figures if f.standing),
        *(b for b in field.beasts if b.standing),
    ]
    places = (
        [piece.at.x for piece in standing if clan_of(piece) != clan] for clan in range(len(field.clans))
    )
    return [sum(across) / len(across) if across else WIDTH / 2 for across in places]
