"""A view as a picture."""

from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.farmers.art.board import FOOTER, DrawnPiece, FieldScene
from cavegame.games.farmers.art.figures import DYES
from cavegame.games.farmers.narration.board import intentions, places
from cavegame.games.farmers.narration.narrator import FarmersNarrator
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, REACH, TEAMS
from cavegame.games.farmers.rules.state import PLACING, Moves, Step, View
from cavegame.narration.narrator import Line
from cavegame.narration.words import listed
from cavegame.render.grounds import Surface
from cavegame.render.lettering import can_draw, drawable, fit, name_or
from cavegame.render.roll_strip import roll_strip
from cavegame.render.scene import Focus, Scene, alt_text

_MOST_NAMED = 3
_ROOM_FOR_NAMES = 820


class FarmersArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        board, placing = view.board, view.board.round == PLACING
        players = [name_or(name, f"Player {seat + 1}") for seat, name in enumerate(names)]
        wishes = wished(view, focus) if focus else {}
        squares = wishes if placing else board.squares
        pieces = tuple(
            DrawnPiece(
                piece.number,
                piece.side,
                squares[piece.number],
                players[piece.seat],
                thinking=piece.seat in view.waiting and piece.number not in wishes,
                own=focus is not None and piece.seat == focus.seat,
            )
            for piece in board.pieces
            if piece.number in squares
        )
        picked = [board.squares[n] for n in focus.picked if n in board.squares] if focus else []
        winner = board.outcome.winner if board.outcome else None
        words = [*FarmersNarrator().status(view), *places(board), *intentions(wishes)]
        return FieldScene(
            alt=alt_text(words),
            heading=drawable(board.title) if placing else f"Round {board.round} of {board.rounds}",
            strengths=board.strengths,
            played=board.round if board.outcome else board.round - 1,
            rounds=board.rounds,
            pieces=pieces,
            huddled=tuple(sorted({FARMERS, HUNTERS} - {piece.side for piece in pieces})) if placing else (),
            # Last round's arrows would be taken for plans, so a private picture leaves them out.
            steps=() if focus else board.steps,
            planned=tuple(
                Step(piece.number, piece.side, piece.at, wishes[piece.number])
                for piece in pieces
                if wishes.get(piece.number, piece.at) != piece.at
            ),
            clashes=() if focus else board.clashes,
            reach=tuple(sorted({square for start in picked for square in REACH[start]})),
            footer=_waiting([players[seat] for seat in view.waiting])
            if winner is None
            else f"The {TEAMS[winner].lower()} win!",
            winner=winner,
        )

    def rolls(self, view: View, story: Sequence[Line]) -> Scene | None:
        # A caption goes without a name that cannot be drawn, rather than with half of it.
        lines = [
            line
            if can_draw(line.caption)
            else replace(line, caption=FarmersNarrator().caption(view, line.event.fact))
            for line in story
        ]
        return roll_strip(lines, Surface.GRASS, dyes=DYES)

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return None


def wished(view: View, focus: Focus) -> Moves:
    """The team's intentions, with the seat's own replaced by its draft."""
    own = {piece.number for piece in view.board.hand(focus.seat)}
    mates = {number: square for number, square in view.intentions.items() if number not in own}
    staying = {number: square for number, square in view.board.squares.items() if number in own}
    return mates | staying | {order.figure: order.to for order in focus.plan.orders if order.to}


def _waiting(players: list[str]) -> str:
    if len(players) > _MOST_NAMED + 1:
        players = [*players[:_MOST_NAMED], f"{len(players) - _MOST_NAMED} more"]
    # One long name must not push the rest off the picture.
    room = _ROOM_FOR_NAMES // len(players)
    return f"Waiting for {listed(fit(player, FOOTER, room)[0] for player in players)}"
