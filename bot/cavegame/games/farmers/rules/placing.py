"""Dealing out the pieces, and standing them on their starting squares."""

from collections.abc import Sequence
from itertools import count, cycle, islice

from msgspec.structs import replace

from cavegame.games.farmers.rules.field import FARMERS, HOMES, HUNTERS
from cavegame.games.farmers.rules.lots import draw_lots
from cavegame.games.farmers.rules.state import Board, Moves, Piece
from cavegame.games.farmers.rules.words import TEAMS, counted
from cavegame.rules.events import TURN, Chronicle
from cavegame.rules.refusals import Refusal


def deal(sizes: Sequence[int], sides: Sequence[int]) -> tuple[Piece, ...]:
    """Share each team's pieces among its seats as evenly as can be, a run of numbers to each."""
    numbers = count(1)
    pieces: list[Piece] = []
    for side, size in enumerate(sizes):
        seats = [seat for seat, its_side in enumerate(sides) if its_side == side]
        if not seats:
            raise Refusal(f"The {TEAMS[side].lower()} need a player.")
        if len(seats) > size:
            raise Refusal(f"The {TEAMS[side].lower()} have more players than pieces. Make the team bigger.")
        pieces += [Piece(next(numbers), side, seat) for seat in sorted(islice(cycle(seats), size))]
    return tuple(pieces)


def place(board: Board, wishes: Moves, chronicle: Chronicle) -> Board:
    """Lots settle a square that several want, so being quick gains nothing. Stragglers get what is left."""
    chronicle.tell(TURN, "Take your places")
    squares: Moves = {}
    for square in sorted(set(wishes.values())):
        rivals = sorted(number for number, wish in wishes.items() if wish == square)
        squares[draw_lots(rivals, chronicle)] = square
    stragglers = [piece for piece in board.pieces if piece.number not in squares]
    for piece in stragglers:
        free = [square for square in HOMES[piece.side] if square not in squares.values()]
        squares[piece.number] = draw_lots(free, chronicle)

    text = f"{TEAMS[FARMERS]} on the left, {TEAMS[HUNTERS].lower()} on the right. Everyone glares."
    if stragglers:
        text += f" Lots are drawn to place {counted(len(stragglers), 'straggler')}."
    chronicle.tell("place", text)
    return replace(board, squares=dict(sorted(squares.items())), round=1)
