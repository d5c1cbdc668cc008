"""The field as loose pieces, its events as beats, and a tap on a square as a step."""

import math
from collections.abc import Sequence

from cavegame.games.farmers.art.artist import wished
from cavegame.games.farmers.art.figures import DYES, GREEN
from cavegame.games.farmers.narration import touching
from cavegame.games.farmers.narration.board import intentions, places, score
from cavegame.games.farmers.players.levels import free_starts
from cavegame.games.farmers.players.planner import START
from cavegame.games.farmers.rules import facts, state
from cavegame.games.farmers.rules.field import REACH, SIZE, SQUARES, STEPS, name_of
from cavegame.games.farmers.rules.state import PLACING, Clash, Moves, Position, View
from cavegame.games.farmers.touch.sprites import BACKDROP, box, middle, sprite_of
from cavegame.render.brush import XY
from cavegame.render.scene import Focus, alt_text
from cavegame.rules.events import Event
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.beats import Beat, Tumble, Walk
from cavegame.touch.dice import dice
from cavegame.touch.layout import Handle, Layout, Mark, Piece, Spot, Stroke, Target, css
from cavegame.touch.touch import Goal

_COLOURS = (css(GREEN), "#8a5a08")
_OWN = "#183cbe"
_RADIUS = 2.2
_LONGEST_NAME = 8


class FarmersTouch:
    def layout(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Layout:
        board, wishes = view.board, wished(view, focus) if focus else {}
        squares = _shown(board, wishes)
        pieces = (
            _piece(board, piece, names[piece.seat], squares.get(piece.number)) for piece in board.pieces
        )
        return Layout(
            alt=alt_text([score(board), *places(board), *intentions(wishes)]),
            backdrop=BACKDROP,
            pieces=tuple(sorted(pieces, key=lambda piece: piece.at[1])),
            marks=_plan(board, wishes, focus.seat) if focus and board.round != PLACING else (),
            handles=tuple(_handle(view, piece, focus) for piece in board.hand(focus.seat)) if focus else (),
        )

    def beats(self, view: View, event: Event) -> tuple[Beat, ...]:
        match event.fact:
            case facts.Placed(squares):
                return tuple(Walk(number, middle(square)) for number, square in squares)
            case facts.Moved(steps):
                return tuple(Walk(step.piece, middle(step.end)) for step in steps)
            case facts.Clashed(clash):
                return _clash(clash, event)
        return ()

    def order(
        self, view: View, seat: int, plan: Plan, figure: int, goal: Goal, verb: str | None
    ) -> tuple[str, str | Point | None]:
        board = view.board
        if all(piece.number != figure for piece in board.hand(seat)):
            raise Refusal(touching.NOT_YOURS)
        square = _square(goal, _shown(board, wished(view, Focus(seat, plan))))
        if board.round == PLACING:
            return START.option.key, name_of(square)
        steps = STEPS[board.squares[figure]]
        return min(steps, key=lambda way: math.dist(steps[way], square)), None


def _shown(board: Position, wishes: Moves) -> Moves:
    """In the placing, a team sees its own pieces where they mean to start."""
    return wishes if board.round == PLACING else board.squares


def _square(goal: Goal, squares: Moves) -> Point:
    if not isinstance(goal, int):
        return min(SQUARES, key=lambda square: math.dist(middle(square), goal))
    if goal not in squares:
        raise Refusal(touching.NOT_THERE)
    return squares[goal]


def _huddled(board: Position, piece: state.Piece) -> XY:
    """Along the rope down the middle of a team's ground, on no square in particular."""
    team = board.team(piece.side)
    place = team.index(piece)
    return (0.5, SIZE - 1.5)[piece.side] + (place % 2 - 0.5) / 2, SIZE // 2 + (
        place - len(team) / 2 + 0.5
    ) * 0.45


def _piece(board: Position, piece: state.Piece, player: str, square: Point | None) -> Piece:
    # Those who run one piece each must find their own among twenty.
    named = square and len(board.hand(piece.seat)) == 1
    return Piece(
        id=piece.number,
        at=middle(square or _huddled(board, piece)),
        sprite=sprite_of(piece),
        radius=_RADIUS,
        label=touching.label(piece, player, square),
        tag=f"{piece.number} {player[:_LONGEST_NAME]}" if named else str(piece.number),
        colour=_COLOURS[piece.side],
    )


def _plan(board: Position, wishes: Moves, seat: int) -> tuple[Mark, ...]:
    return tuple(
        _arrow(start, wishes[piece.number], _OWN if piece.seat == seat else _COLOURS[piece.side])
        for piece in board.numbered(wishes)
        if (start := board.squares[piece.number]) != wishes[piece.number]
    )


def _arrow(start: Point, end: Point, colour: str) -> Mark:
    """It only crosses the rope, so as to hide nobody. Each way has its own lane, so a swap shows as two."""
    dx, dy = end.x - start.x, end.y - start.y
    x, y = start.x - 0.32 * dy, start.y + 0.1 * dx
    tail, head = (middle((x + dx * along, y + dy * along)) for along in (0.2, 0.8))
    return Mark(stroke=Stroke.MOVE, start=tail, end=head, colour=colour)


def _handle(view: View, piece: state.Piece, focus: Focus) -> Handle:
    board = view.board
    reach = free_starts(view, focus.seat) if board.round == PLACING else REACH[board.squares[piece.number]]
    enemies = board.team(1 - piece.side) if focus.picked == (piece.number,) else []
    return Handle(
        piece=piece.number,
        spots=tuple(Spot(box(square), name_of(square)) for square in reach),
        targets=tuple(
            Target(enemy.number, touching.CLASH_ODDS, touching.clash(piece, enemy, square))
            for enemy in enemies
            if (square := board.squares.get(enemy.number)) and square in reach
        ),
    )


def _clash(clash: Clash, event: Event) -> tuple[Beat, ...]:
    """They square up, and whoever keeps the square steps back to its middle."""
    x, y = clash.at
    keeper = clash.hunter if clash.loser == clash.farmer else clash.farmer
    return (
        Walk(clash.farmer, middle((x - 0.22, y))),
        Walk(clash.hunter, middle((x + 0.22, y))),
        dice(event, DYES),
        *([] if clash.loser is None else [Tumble(clash.loser)]),
        Walk(keeper, middle(clash.at)),
    )
