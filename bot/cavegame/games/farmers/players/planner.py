"""What the order panel offers: a ready plan, a few stances, and a step or a square for any piece."""

from collections import Counter

from cavegame.games.farmers.narration.questions import PAD_OPTIONS
from cavegame.games.farmers.players.levels import MIDDLE, as_plan, claimed, free_starts, line_up
from cavegame.games.farmers.players.ready import ready_moves
from cavegame.games.farmers.rules.choosing import meaning
from cavegame.games.farmers.rules.field import EMOJI, REACH, SQUARES, STAY, STEPS, name_of, steps_between
from cavegame.games.farmers.rules.state import PLACING, Moves, Piece, View
from cavegame.narration.options import Option
from cavegame.narration.words import listed
from cavegame.players.planner import Band, Verb
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal

_ADVICE = Option("advice", "Suggest", "💡", "What the computer would do.")
_CHASE = Option("chase", "Chase", "🏃", "Get close to the other team.")
_DODGE = Option("dodge", "Dodge", "💨", "Keep away from the other team.")
_STAND = Option(STAY, "Stand still", "🧍", "Nobody moves.")
_FRONT = Option("front", "At the front", "🏃", "Start near the middle.")
_BACK = Option("back", "At the back", "🌳", "Start far from the middle.")
START = Verb(Option("start", "Start on…", "📍"), named_target=True)


class FarmersPlanner:
    def stances(self, view: View, seat: int) -> tuple[Option, ...]:
        if view.board.round != PLACING:
            return _ADVICE, _CHASE, _DODGE, _STAND
        has_room = len(free_starts(view, seat)) > len(view.board.hand(seat))
        return (_FRONT, _BACK) if has_room else ()

    def plan(self, view: View, seat: int, stance: str | None = None) -> Plan:
        """Someone who has already chosen is shown that choice, rather than advice."""
        board = view.board
        hand = [piece.number for piece in board.hand(seat)]
        if stance is None and all(number in view.intentions for number in hand):
            return as_plan({number: view.intentions[number] for number in hand})
        if stance in (None, _ADVICE.key):
            return as_plan(ready_moves(view, seat))
        if stance == _STAND.key:
            return as_plan(meaning(board, seat, Plan()))
        goals = _enemies(view, seat) or [MIDDLE]
        sign = -1 if stance in (_CHASE.key, _FRONT.key) else 1
        worth = {square: sign * min(steps_between(square, goal) for goal in goals) for square in SQUARES}
        return as_plan(line_up(view, seat, worth))

    def bands(self, view: View, seat: int, plan: Plan) -> tuple[Band, ...]:
        hand, moves = view.board.hand(seat), meaning(view.board, seat, plan)
        bands = tuple(
            Band(
                Option(str(piece.number), piece.name, EMOJI[piece.side], _doing(view, piece, moves)),
                (piece.number,),
            )
            for piece in hand
        )
        everyone = Band(Option("all", "Everyone", "👥"), tuple(piece.number for piece in hand))
        return (everyone, *bands) if len(hand) > 1 else bands

    def verbs(self, view: View, seat: int, plan: Plan, figures: tuple[int, ...]) -> tuple[Verb, ...]:
        if view.board.round == PLACING:
            return (START,)
        ways = {key for number in _own(view, seat, figures) for key in STEPS[view.board.squares[number]]}
        return tuple(Verb(option) for option in PAD_OPTIONS.values() if option.key in ways)

    def targets(
        self, view: View, seat: int, plan: Plan, figures: tuple[int, ...], verb: str
    ) -> tuple[Option, ...]:
        if view.board.round != PLACING:
            return ()
        moves = meaning(view.board, seat, plan)
        swaps = {
            square: f"Swap with your {number}" for number, square in moves.items() if number not in figures
        }
        squares = sorted(free_starts(view, seat), key=lambda square: steps_between(square, MIDDLE))
        return tuple(
            Option(name_of(square), name_of(square), hint=swaps.get(square, "")) for square in squares
        )

    def amend(
        self,
        view: View,
        seat: int,
        plan: Plan,
        figures: tuple[int, ...],
        verb: str,
        target: str | Point | None,
    ) -> Plan:
        board, picked = view.board, _own(view, seat, figures)
        moves = meaning(board, seat, plan)
        if not picked:
            raise Refusal("Pick one of your own pieces first.")
        if board.round == PLACING:
            return as_plan(_start_near(target, picked, moves, free_starts(view, seat)))
        steps = {number: to for number in picked if (to := STEPS[board.squares[number]].get(verb))}
        if not steps:
            raise Refusal("That way is off the field. Pick another way, or stay.")
        return as_plan(moves | steps)

    def describe(self, view: View, seat: int, plan: Plan) -> list[str]:
        moves = meaning(view.board, seat, plan)
        lines = _summary(view, view.board.hand(seat), moves)
        wanted = Counter([*moves.values(), *claimed(view, seat)])
        if crowded := sorted(name_of(square) for square, count in wanted.items() if count > 1):
            lines.append(f"Careful: team-mates may bump on {listed(crowded)}. Only one fits on a square.")
        in_reach = {square for enemy in _enemies(view, seat) for square in REACH[enemy]}
        if risky := sorted(map(name_of, in_reach.intersection(moves.values()))):
            lines.append(f"The other team can reach {listed(risky)}.")
            lines.append(
                "A clash is a die each, and the higher wins. On a tie, 1 time in 6, the hunter turns farmer."
            )
        return lines


def _own(view: View, seat: int, figures: tuple[int, ...]) -> list[int]:
    return [piece.number for piece in view.board.hand(seat) if piece.number in figures]


def _enemies(view: View, seat: int) -> list[Point]:
    board = view.board
    enemies = board.team(1 - board.sides[seat])
    return [board.squares[piece.number] for piece in enemies if piece.number in board.squares]


def _start_near(target: str | Point | None, picked: list[int], starts: Moves, free: list[Point]) -> Moves:
    """The first piece takes the square and the rest gather round, swapping with the seat's other pieces."""
    goal = next((square for square in free if target in (square, name_of(square))), None)
    if goal is None:
        raise Refusal("That square is not free for you to start on. Pick another.")
    starts = dict(starts)
    for number, square in zip(picked, sorted(free, key=lambda at: steps_between(at, goal)), strict=False):
        vacated = starts.pop(number, None)
        holder = next((other for other, start in starts.items() if start == square), None)
        if holder is not None:
            del starts[holder]
            if vacated:
                starts[holder] = vacated
        starts[number] = square
    return starts


def _way(view: View, piece: Piece, moves: Moves) -> str:
    steps = STEPS[view.board.squares[piece.number]]
    return next(key for key, square in steps.items() if square == moves[piece.number])


def _doing(view: View, piece: Piece, moves: Moves) -> str:
    if piece.number not in moves:
        return "starts wherever the lots say"
    square = name_of(moves[piece.number])
    if view.board.round == PLACING:
        return f"starts on {square}"
    way = _way(view, piece, moves)
    return f"stays on {square}" if way == STAY else f"steps {way} to {square}"


def _summary(view: View, hand: list[Piece], moves: Moves) -> list[str]:
    if len(hand) <= 3:
        return [f"{piece.name} {_doing(view, piece, moves)}." for piece in hand]
    if view.board.round == PLACING:
        starts = [f"{number} on {name_of(square)}" for number, square in moves.items()]
        return [f"Start with {listed(starts)}." if starts else "The lots will place everyone."]
    ways = {piece.number: _way(view, piece, moves) for piece in hand}
    return [
        f"{option.label}: {'numbers' if numbers[1:] else 'number'} {listed(numbers)}."
        for option in PAD_OPTIONS.values()
        if (numbers := [number for number, way in ways.items() if way == option.key])
    ]
