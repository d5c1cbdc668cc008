"""The ready plan, which keeps out of the way of the ready plans that team-mates may be looking at."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from cavegame.games.farmers.players.levels import advise, claimed
from cavegame.games.farmers.players.tactics import sensible
from cavegame.games.farmers.rules.state import Moves, View


def ready_moves(view: View, seat: int) -> Moves:
    """A seat's share of the squares. It is the same whenever its panel opens, unless someone has taken it."""
    board = view.board
    team = [mate for mate in board.choosers if board.sides[mate] == board.sides[seat]]
    choosing = [mate for mate in team if mate == seat or mate in view.waiting]
    if choosing == [seat]:
        return _advice(view, seat, ())
    shares: dict[int, Moves] = {}
    for mate in team:
        shares[mate] = _advice(replace(view, intentions={}), mate, shares.values())
    for mate in choosing:
        if claimed(view, mate).intersection(shares[mate].values()):
            shares[mate] = _advice(view, mate, (shares[other] for other in choosing if other != mate))
    return shares[seat]


def _advice(view: View, seat: int, others: Iterable[Moves]) -> Moves:
    rng = Random(f"{seat} {view.board.round} {view.board.squares}")
    return advise(sensible, view, seat, rng, {square for moves in others for square in moves.values()})
