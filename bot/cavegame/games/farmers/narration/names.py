"""Pieces, by the names of the people who run them."""

from collections.abc import Iterable

from cavegame.games.farmers.rules.state import Clash, Piece
from cavegame.narration.narrator import People


def called(pieces: Iterable[Piece], people: People) -> dict[int, str]:
    """Such as "Ann's Hunter 6", by number. The computer's is plain "Hunter 6"."""
    return {
        piece.number: f"{people[piece.seat]}'s {piece.name}" if piece.seat in people else piece.name
        for piece in pieces
    }


def fighters(clash: Clash) -> dict[int, str]:
    """The two in a clash, by number, with nobody's name."""
    return {clash.farmer: f"Farmer {clash.farmer}", clash.hunter: f"Hunter {clash.hunter}"}
