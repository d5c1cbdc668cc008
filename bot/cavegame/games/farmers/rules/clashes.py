"""Enemies on one square roll a die each. The lower is out, and a tie makes the hunter a farmer."""

from collections import Counter

from msgspec.structs import replace

from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, SQUARES, name_of, steps_between
from cavegame.games.farmers.rules.state import Board, Clash, Moves, Piece
from cavegame.rules.dice import Die
from cavegame.rules.events import FIGHT, Chronicle
from cavegame.rules.geometry import Point

_HUNTER_EXITS = ("is out", "is weeded out", "is out, chased by a goat", "is out, and off to find berries")
_FARMER_EXITS = (
    "is out",
    "drops the hoe and is out",
    "is out, and goes home to the sheep",
    "is out, muttering about turnips",
)
_TEMPTATIONS = ("tastes bread", "discovers cheese", "is shown a roof", "cuddles a lamb", "tries porridge")


def fight(board: Board, ends: Moves, chronicle: Chronicle) -> Board:
    """Settle every square that holds two. `board` has the pieces where they stood before the move."""
    hunters = {ends[piece.number]: piece.number for piece in board.team(HUNTERS)}
    clashes = tuple(
        _clash(ends[farmer.number], farmer.number, hunters[ends[farmer.number]], chronicle)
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


def _clash(square: Point, farmer: int, hunter: int, chronicle: Chronicle) -> Clash:
    farmer_die, hunter_die = (chronicle.roll(Die.PIPS, side=side) for side in (FARMERS, HUNTERS))
    clash = Clash(square, farmer, hunter, farmer_die, hunter_die)
    verdict = {hunter: "farmer wins", farmer: "hunter wins", None: "a tie!"}[clash.loser]
    chronicle.tell(FIGHT, _report(clash), caption=f"{name_of(square)}: {verdict}", figures=(farmer, hunter))
    return clash


def _report(clash: Clash) -> str:
    def one_of(phrases: tuple[str, ...]) -> str:
        return phrases[(clash.farmer + clash.hunter + clash.farmer_die) % len(phrases)]

    farmer, hunter, square = f"Farmer {clash.farmer}", f"Hunter {clash.hunter}", name_of(clash.at)
    if clash.loser is None:
        tie = f"{farmer} and {hunter} both roll {clash.farmer_die}"
        return f"{square}: {tie}. The hunter {one_of(_TEMPTATIONS)} and becomes a farmer!"
    low, high = sorted((clash.farmer_die, clash.hunter_die))
    winner, loser, exits = (
        (farmer, hunter, _HUNTER_EXITS) if clash.loser == clash.hunter else (hunter, farmer, _FARMER_EXITS)
    )
    return f"{square}: {winner} wins, since {high} beats {low}. {loser} {one_of(exits)}."


def _make_room(standing: Moves, came_from: Moves) -> Moves:
    """A convert cannot stay with his new team-mate: he takes his old square, or the nearest empty one."""
    squares = standing | {number: old for number, old in came_from.items() if old not in standing.values()}
    for number, old in came_from.items():
        if number not in squares:
            empty = set(SQUARES) - set(squares.values())
            squares[number] = min((steps_between(old, square), square) for square in empty)[1]
    return dict(sorted(squares.items()))


def _convert(board: Board, converts: list[int], chronicle: Chronicle) -> Board:
    """A player follows only the last of their hunters, so that nobody is on both teams."""
    pieces = {piece.number: piece for piece in board.pieces}
    still_hunting = {piece.seat for piece in board.team(HUNTERS) if piece.number not in converts}
    followers = {pieces[number].seat for number in converts} - still_hunting
    sides = tuple(FARMERS if seat in followers else side for seat, side in enumerate(board.sides))
    for number in converts:
        owner = seat = pieces[number].seat
        news = f"Your Hunter {number} is now Farmer {number}, on {name_of(board.squares[number])}."
        if owner in followers:
            chronicle.whisper(owner, "convert", f"{news} You have changed teams: catch the hunter-gatherers!")
        else:
            # The player with the fewest gets him, which brings back anyone who was out.
            held = Counter(piece.seat for piece in pieces.values())
            seat = min(
                (seat for seat, side in enumerate(board.sides) if side == FARMERS), key=held.__getitem__
            )
            chronicle.whisper(owner, "convert", f"{news} The farmers run that piece from now on.")
            chronicle.whisper(seat, "convert", f"Hunter {number} has taken up farming, and is yours to move.")
        pieces[number] = Piece(number, FARMERS, seat)
    return replace(board, pieces=tuple(pieces.values()), sides=sides)
