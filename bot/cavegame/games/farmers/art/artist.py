"""A view as a picture, and in words."""

from collections.abc import Sequence

from cavegame.games.farmers.art.board import FOOTER, Pitch, Standing
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, REACH, name_of
from cavegame.games.farmers.rules.state import PLACING, Board, Moves, Step, View
from cavegame.games.farmers.rules.words import TEAMS, counted, head_count
from cavegame.narration.words import listed
from cavegame.render.grounds import Ground
from cavegame.render.lettering import drawable, fit, name_or
from cavegame.render.roll_strip import roll_strip
from cavegame.render.scene import Focus, Scene, alt_text
from cavegame.rules.events import Event

_MOST_NAMED = 3
_ROOM_FOR_NAMES = 820


class FarmersArtist:
    def board(self, view: View, names: Sequence[str], focus: Focus | None = None) -> Scene:
        board, placing = view.board, view.board.round == PLACING
        players = [name_or(name, f"Player {seat + 1}") for seat, name in enumerate(names)]
        wishes = _wishes(view, focus) if focus else {}
        squares = wishes if placing else board.squares
        pieces = tuple(
            Standing(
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
        return Pitch(
            alt=alt_text([*self.status(view), *_places(board), *(_intentions(wishes) if focus else ())]),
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

    def rolls(self, view: View, story: Sequence[Event]) -> Scene | None:
        return roll_strip(story, Ground.GRASS)

    def close_up(self, view: View, figures: Sequence[int]) -> Scene | None:
        return None

    def status(self, view: View) -> list[str]:
        board = view.board
        farmers, hunters = (head_count(count, side) for side, count in enumerate(board.strengths))
        score = f"{farmers} against {hunters}.".capitalize()
        if board.outcome:
            return [board.outcome.text, score]
        left = counted(board.rounds - max(board.round - 1, 0), "round")
        return [
            score,
            f"The farmers have {left} to catch every hunter-gatherer. If one is left, the hunters win.",
        ]

    def in_words(self, view: View) -> list[str]:
        compass = "Columns run from A on the left to E on the right, and rows from 1 at the top to 5."
        return [compass, *_places(view.board), *_intentions(view.intentions)]


def _wishes(view: View, focus: Focus) -> Moves:
    """The team's intentions, with the seat's own replaced by its draft."""
    own = {piece.number for piece in view.board.hand(focus.seat)}
    mates = {number: square for number, square in view.intentions.items() if number not in own}
    staying = {number: square for number, square in view.board.squares.items() if number in own}
    return mates | staying | {order.figure: order.to for order in focus.plan.orders if order.to}


def _places(board: Board) -> list[str]:
    if board.round == PLACING:
        return ["Farmers will start in columns A and B, and hunter-gatherers in D and E."]
    return [
        f"{name}: {listed(f'{piece.number} on {name_of(board.squares[piece.number])}' for piece in team)}."
        for side, name in enumerate(TEAMS)
        if (team := board.team(side))
    ]


def _intentions(moves: Moves) -> list[str]:
    places = [f"{number} on {name_of(square)}" for number, square in sorted(moves.items())]
    return [f"Your team means to have {listed(places)}."] if places else []


def _waiting(players: list[str]) -> str:
    if len(players) > _MOST_NAMED + 1:
        players = [*players[:_MOST_NAMED], f"{len(players) - _MOST_NAMED} more"]
    # One long name must not push the rest off the picture.
    room = _ROOM_FOR_NAMES // len(players)
    return f"Waiting for {listed(fit(player, FOOTER, room)[0] for player in players)}"
