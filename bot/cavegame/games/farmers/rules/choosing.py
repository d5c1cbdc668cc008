"""What a seat is asked each round, and what its answer means."""

from cavegame.games.farmers.rules.facts import BadAnswer, Fault, NotAtHome, OffTheField, OutOfReach
from cavegame.games.farmers.rules.field import FULL_TEAM, HOMES, PAD, REACH, STAY, STEPS
from cavegame.games.farmers.rules.state import PLACING, Moves, Piece, Position
from cavegame.rules.prompts import Action, Form, Pick, Plan, Prompt
from cavegame.rules.refusals import Illegal

PLACE, MOVE = "place", "move"
"""The kinds of prompt."""


def prompt_id(board: Position, seat: int) -> int:
    return board.round * 2 * FULL_TEAM + seat + 1


def ask(board: Position, seat: int, answer: Action | None) -> Prompt:
    placing = board.round == PLACING
    return Prompt(
        id=prompt_id(board, seat),
        seat=seat,
        form=Form.PAD,
        default=Plan() if placing else Pick(STAY),
        options=() if placing else PAD,
        kind=PLACE if placing else MOVE,
        topic=board.round + 1,
        figures=tuple(piece.number for piece in board.hand(seat)),
        answer=answer,
        revisable=True,
    )


def meaning(board: Position, seat: int, answer: Action) -> Moves:
    """Where a seat wants its pieces, or `Illegal`. In the placing, any left out are left to the lots."""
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
            raise Illegal(OutOfReach(piece, here))
    return moves


def _all_step(board: Position, hand: list[Piece], key: str) -> Moves:
    if board.round == PLACING:
        raise Illegal(BadAnswer(Fault.STEP_WHILE_PLACING))
    if key not in PAD:
        raise Illegal(BadAnswer(Fault.NO_SUCH_WAY))
    now = {piece.number: board.squares[piece.number] for piece in hand}
    if not any(key in STEPS[square] for square in now.values()):
        raise Illegal(OffTheField(tuple(hand)))
    return {number: STEPS[square].get(key, square) for number, square in now.items()}


def _ordered(hand: list[Piece], plan: Plan) -> Moves:
    unordered = {piece.number for piece in hand}
    for order in plan.orders:
        if order.figure not in unordered:
            raise Illegal(BadAnswer(Fault.NOT_ONE_ORDER_EACH))
        if order.verb or order.targets or order.extras:
            raise Illegal(BadAnswer(Fault.NOT_A_MOVE))
        unordered.remove(order.figure)
    return {order.figure: order.to for order in plan.orders if order.to is not None}


def _check_starts(side: int, starts: Moves) -> None:
    if any(square not in HOMES[side] for square in starts.values()):
        raise Illegal(NotAtHome(side))
    if len(set(starts.values())) < len(starts):
        raise Illegal(BadAnswer(Fault.SHARED_START))
