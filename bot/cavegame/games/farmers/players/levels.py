"""The computer players."""

from collections.abc import Collection, Mapping
from functools import partial
from random import Random

from cavegame.games.farmers.players.spreading import Worth, spread
from cavegame.games.farmers.players.tactics import Tactic, careless, cunning, sensible
from cavegame.games.farmers.rules.field import HOMES, REACH, SIZE, steps_between
from cavegame.games.farmers.rules.state import PLACING, Moves, View
from cavegame.players.planner import Player
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order, Plan, Prompt

MIDDLE = Point(SIZE // 2, SIZE // 2)


def as_plan(moves: Moves) -> Plan:
    return Plan(tuple(Order(number, square) for number, square in sorted(moves.items())))


def claimed(view: View, seat: int) -> set[Point]:
    """The squares that team-mates mean to be on. One who has yet to choose is taken to stay."""
    board = view.board
    expected = board.squares | view.intentions
    mates = (piece for piece in board.team(board.sides[seat]) if piece.seat != seat)
    return {expected[piece.number] for piece in mates if piece.number in expected}


def free_starts(view: View, seat: int) -> list[Point]:
    """There are always enough, since team-mates cannot claim more squares than they have pieces."""
    taken = claimed(view, seat)
    return [square for square in HOMES[view.board.sides[seat]] if square not in taken]


def line_up(view: View, seat: int, worth: Worth, barred: Collection[Point] = ()) -> Moves:
    """A seat's pieces on the best squares that its team-mates leave it, less any that are barred."""
    board, hand = view.board, view.board.hand(seat)
    if board.round == PLACING:
        free = [square for square in free_starts(view, seat) if square not in barred]
        best = sorted(free, key=worth.__getitem__, reverse=True)[: len(hand)]
        return {piece.number: square for piece, square in zip(hand, sorted(best), strict=True)}
    ends = spread([board.squares[piece.number] for piece in hand], worth, {*claimed(view, seat), *barred})
    return {piece.number: ends[board.squares[piece.number]] for piece in hand}


def advise(tactic: Tactic, view: View, seat: int, rng: Random, barred: Collection[Point] = ()) -> Moves:
    board, side = view.board, view.board.sides[seat]
    if board.round == PLACING:
        # The middle is where farmers are soonest among the hunters, and hunters have most ways out.
        worth = {square: 2 * rng.random() - steps_between(square, MIDDLE) for square in HOMES[side]}
        return line_up(view, seat, worth, barred)
    friends, enemies = ([board.squares[piece.number] for piece in board.team(s)] for s in (side, 1 - side))
    return line_up(view, seat, tactic(side, friends, enemies, rng), barred)


def _play(tactic: Tactic, view: View, prompt: Prompt, rng: Random) -> Plan:
    board = view.board
    if board.round == PLACING and board.sides.count(board.sides[prompt.seat]) > 1:
        # The computer answers first, and would leave its team-mates no choice. It takes what they leave.
        return Plan()
    return as_plan(advise(tactic, view, prompt.seat, rng))


def _wander(view: View, prompt: Prompt, rng: Random) -> Plan:
    if view.board.round == PLACING:
        starts = rng.sample(free_starts(view, prompt.seat), len(prompt.figures))
        return as_plan(dict(zip(prompt.figures, starts, strict=True)))
    return as_plan({number: rng.choice(REACH[view.board.squares[number]]) for number in prompt.figures})


PLAYERS: Mapping[str, Player[View]] = {
    "random": _wander,
    "easy": partial(_play, careless),
    "computer": partial(_play, sensible),
    "hard": partial(_play, cunning),
}
