"""Dealing out the pieces, and standing them on their starting squares."""

from collections.abc import Sequence
from itertools import count, cycle, islice

from msgspec.structs import replace

from cavegame.games.farmers.rules.facts import NoPlayers, Placed, PlacingBegan, TooManyPlayers
from cavegame.games.farmers.rules.field import HOMES
from cavegame.games.farmers.rules.lots import draw_lots
from cavegame.games.farmers.rules.state import Moves, Piece, Position
from cavegame.rules.events import TURN, Chronicle
from cavegame.rules.refusals import Illegal


def deal(sizes: Sequence[int], sides: Sequence[int]) -> tuple[Piece, ...]:
    """Share each team's pieces among its seats as evenly as can be, a run of numbers to each."""
    numbers = count(1)
    pieces: list[Piece] = []
    for side, size in enumerate(sizes):
        seats = [seat for seat, its_side in enumerate(sides) if its_side == side]
        if not seats:
            raise Illegal(NoPlayers(side))
        if len(seats) > size:
            raise Illegal(TooManyPlayers(side))
        pieces += [Piece(next(numbers), side, seat) for seat in sorted(islice(cycle(seats), size))]
    return tuple(pieces)


def place(board: Position, wishes: Moves, chronicle: Chronicle) -> Position:
    """Lots settle a square that several want, so being quick gains nothing. Stragglers get what is left."""
    chronicle.tell(TURN, PlacingBegan())
    squares: Moves = {}
    for square in sorted(set(wishes.values())):
        rivals = sorted(number for number, wish in wishes.items() if wish == square)
        squares[draw_lots(rivals, chronicle)] = square
    stragglers = [piece for piece in board.pieces if piece.number not in squares]
    for piece in stragglers:
        free = [square for square in HOMES[piece.side] if square not in squares.values()]
        squares[piece.number] = draw_lots(free, chronicle)
    squares = dict(sorted(squares.items()))
    outdrawn = tuple((piece, wishes[piece.number]) for piece in stragglers if piece.number in wishes)
    numbers = tuple(piece.number for piece in stragglers)
    chronicle.tell("place", Placed(tuple(squares.items()), numbers, outdrawn))
    return replace(board, squares=squares, round=1)
