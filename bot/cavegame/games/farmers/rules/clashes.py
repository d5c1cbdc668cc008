"""Enemies on one square roll a die each. The lower is out, and a tie makes the hunter a farmer."""

from collections import Counter

from msgspec.structs import replace

from cavegame.games.farmers.rules.facts import Clashed, Converted, Recruited
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, SQUARES, steps_between
from cavegame.games.farmers.rules.state import Clash, Moves, Piece, Position
from cavegame.rules.dice import Die
from cavegame.rules.events import FIGHT, Chronicle
from cavegame.rules.geometry import Point


def fight(board: Position, ends: Moves, chronicle: Chronicle) -> Position:
    """Settle every square that holds two. `board` has the pieces where they stood before the move."""
    hunters = {ends[piece.number]: piece.number for piece in board.team(HUNTERS)}
    clashes = tuple(
        _clash(board, ends[farmer.number], farmer.number, hunters[ends[farmer.number]], chronicle)
        for farmer in board.team(FARMERS)
        if ends[farmer.number] in hunters
    )
    out = {clash.loser for clash in clashes}
    converts = sorted(clash.hunter for clash in clashes if clash.loser is None)
    pieces = tuple(piece for piece in board.pieces if piece.number not in out)
    squares = {piece.number: ends[piece.number] for piece in pieces if piece.number not in converts}
    squares = _make_room(squares, {number: board.squares[number] for number in converts})
    board = replace(board, pieces=pieces, squares=squares, clashes=clashes)
    return _convert(board, converts, chronicle) if converts else board


def _clash(board: Position, square: Point, farmer: int, hunter: int, chronicle: Chronicle) -> Clash:
    farmer_die, hunter_die = (chronicle.roll(Die.PIPS, side=side) for side in (FARMERS, HUNTERS))
    clash = Clash(square, farmer, hunter, farmer_die, hunter_die)
    chronicle.tell(FIGHT, Clashed(clash, board.numbered((farmer, hunter))), figures=(farmer, hunter))
    return clash


def _make_room(standing: Moves, came_from: Moves) -> Moves:
    """A convert cannot stay with his new team-mate: he takes his old square, or the nearest empty one."""
    squares = standing | {number: old for number, old in came_from.items() if old not in standing.values()}
    for number, old in came_from.items():
        if number not in squares:
            empty = set(SQUARES) - set(squares.values())
            squares[number] = min((steps_between(old, square), square) for square in empty)[1]
    return dict(sorted(squares.items()))


def _convert(board: Position, converts: list[int], chronicle: Chronicle) -> Position:
    """A player follows only the last of their hunters, so that nobody is on both teams."""
    pieces = {piece.number: piece for piece in board.pieces}
    still_hunting = {piece.seat for piece in board.team(HUNTERS) if piece.number not in converts}
    followers = {pieces[number].seat for number in converts} - still_hunting
    sides = tuple(FARMERS if seat in followers else side for seat, side in enumerate(board.sides))
    for number in converts:
        owner = seat = pieces[number].seat
        if owner not in followers:
            # The player with the fewest gets him, which brings back anyone who was out.
            held = Counter(piece.seat for piece in pieces.values())
            seat = min(
                (seat for seat, side in enumerate(board.sides) if side == FARMERS), key=held.__getitem__
            )
        chronicle.whisper(owner, "convert", Converted(number, board.squares[number], owner, seat))
        if seat != owner:
            chronicle.whisper(seat, "convert", Recruited(number, seat))
        pieces[number] = Piece(number, FARMERS, seat)
    return replace(board, pieces=tuple(pieces.values()), sides=sides)
