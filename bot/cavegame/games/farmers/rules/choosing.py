"""What a seat is asked each round, and what its answer means."""

from cavegame.games.farmers.rules.field import COLUMNS, FULL_TEAM, HOMES, PAD, REACH, STAY, STEPS, name_of
from cavegame.games.farmers.rules.state import PLACING, Board, Moves, Piece
from cavegame.rules.prompts import Action, Form, Pick, Plan, Prompt
from cavegame.rules.refusals import Refusal


def prompt_id(board: Board, seat: int) -> int:
    return board.round * 2 * FULL_TEAM + seat + 1


def ask(board: Board, seat: int, answer: Action | None) -> Prompt:
    placing = board.round == PLACING
    return Prompt(
        id=prompt_id(board, seat),
        seat=seat,
        form=Form.PAD,
        text="Choose where to start." if placing else f"Round {board.round}: take one step, or stay.",
        default=Plan() if placing else Pick(STAY),
        options=() if placing else PAD,
        kind="place" if placing else "move",
        topic=board.round + 1,
        figures=tuple(piece.number for piece in board.hand(seat)),
        answer=answer,
        revisable=True,
    )


def meaning(board: Board, seat: int, answer: Action) -> Moves:
    """Where a seat wants its pieces, or `Refusal`. In the placing, any left out are left to the lots."""
    hand = board.hand(seat)
    if isinstance(answer, Pick):
        return _all_step(board, hand, answer.key)
    ordered = _ordered(hand, answer)
    if board.round == PLACING:
        _check_starts(board.sides[seat], ordered)
        return ordered
    moves = {}
    for piece in hand:
        here = board.squares[piece.number]
        moves[piece.number] = ordered.get(piece.number, here)
        if moves[piece.number] not in REACH[here]:
            raise Refusal(f"{piece.name} can go one square up, down, left or right from {name_of(here)}.")
    return moves


def _all_step(board: Board, hand: list[Piece], key: str) -> Moves:
    if board.round == PLACING:
        raise Refusal("Nobody moves yet. Choose where to start first.")
    if all(option.key != key for option in PAD):
        raise Refusal("Choose up, down, left, right or stay.")
    now = {piece.number: board.squares[piece.number] for piece in hand}
    if not any(key in STEPS[square] for square in now.values()):
        who = hand[0].name if len(hand) == 1 else "All your pieces"
        raise Refusal(f"{who} would trip over the rope and off the field. Pick another way, or stay.")
    return {number: STEPS[square].get(key, square) for number, square in now.items()}


def _ordered(hand: list[Piece], plan: Plan) -> Moves:
    unordered = {piece.number for piece in hand}
    for order in plan.orders:
        if order.figure not in unordered:
            raise Refusal("Give one order at most to each piece, and only to your own.")
        if order.verb or order.targets or order.extras:
            raise Refusal("All that a piece can be told is where to stand.")
        unordered.remove(order.figure)
    return {order.figure: order.to for order in plan.orders if order.to is not None}


def _check_starts(side: int, starts: Moves) -> None:
    home = HOMES[side]
    if any(square not in home for square in starts.values()):
        raise Refusal(f"Your team starts in columns {COLUMNS[home[0].x]} and {COLUMNS[home[-1].x]}.")
    if len(set(starts.values())) < len(starts):
        raise Refusal("Only one piece can start on each square.")
