"""The words on a field whose pieces are moved with a finger."""

from cavegame.games.farmers.rules.field import name_of
from cavegame.games.farmers.rules.state import Piece
from cavegame.rules.geometry import Point

NOT_YOURS = "Tap one of your own pieces first."
NOT_THERE = "Tap a square on the field."
CLASH_ODDS = "42%"
"""One die beats another 15 times in 36."""


def label(piece: Piece, player: str, square: Point | None) -> str:
    if square is None:
        return f"{player}'s {piece.name} is waiting to start."
    return f"{player}'s {piece.name} is on {name_of(square)}."


def clash(piece: Piece, enemy: Piece, square: Point) -> str:
    return (
        f"If {enemy.name} stays on {name_of(square)}, {piece.name} wins 5 times in 12, and loses as often. "
        "On a tie, the hunter turns farmer."
    )
