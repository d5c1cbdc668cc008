"""Everyone steps at once, and team-mates never share a square."""

from collections import defaultdict

from cavegame.games.farmers.rules.facts import DrewLots, Moved
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS
from cavegame.games.farmers.rules.lots import draw_lots
from cavegame.games.farmers.rules.state import Moves, Position, Step
from cavegame.rules.events import Chronicle
from cavegame.rules.geometry import Point


def move(board: Position, wishes: Moves, chronicle: Chronicle) -> tuple[Step, ...]:
    """The steps that are really taken. Enemies may end on one square; team-mates may not."""
    ends: Moves = {}
    for side in (FARMERS, HUNTERS):
        team = {piece.number: wishes[piece.number] for piece in board.team(side)}
        ends |= _untangle(board, team, chronicle)
    steps = tuple(
        Step(piece.number, piece.side, board.squares[piece.number], ends[piece.number])
        for piece in board.pieces
        if ends[piece.number] != board.squares[piece.number]
    )
    bounced = tuple(
        Step(piece.number, piece.side, board.squares[piece.number], wishes[piece.number])
        for piece in board.pieces
        if ends[piece.number] != wishes[piece.number]
    )
    chronicle.tell("move", Moved(steps, bounced, board.numbered([step.piece for step in bounced])))
    return steps


def _untangle(board: Position, wishes: Moves, chronicle: Chronicle) -> Moves:
    """One who goes back counts as a stayer, and may send back another in turn."""
    starts, ends = board.squares, dict(wishes)
    while crowds := _crowds(ends):
        # Stayers are settled first, so that no lots are drawn for a square that is not free after all.
        stayers = [number for crowd in crowds.values() for number in crowd if starts[number] == ends[number]]
        if stayers:
            keeper = stayers[0]
        else:
            square = min(crowds)
            rivals = tuple(crowds[square])
            keeper = draw_lots(rivals, chronicle)
            chronicle.tell("lots", DrewLots(square, rivals, keeper, board.numbered(rivals)), figures=rivals)
        ends |= {number: starts[number] for number in crowds[ends[keeper]] if number != keeper}
    return ends


def _crowds(ends: Moves) -> dict[Point, list[int]]:
    bound = defaultdict(list)
    for number, square in ends.items():
        bound[square].append(number)
    return {square: numbers for square, numbers in bound.items() if len(numbers) > 1}
