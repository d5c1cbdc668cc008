"""Small games of Farmers, set out by hand."""

import pytest
from msgspec.structs import replace

from cavegame.games.farmers.narration.narrator import FarmersNarrator
from cavegame.games.farmers.rules.choosing import prompt_id
from cavegame.games.farmers.rules.field import FARMERS, HUNTERS, SQUARES, STEPS, name_of
from cavegame.games.farmers.rules.game import Farmers
from cavegame.games.farmers.rules.scenario import Festival
from cavegame.games.farmers.rules.state import Piece, Position, State
from cavegame.narration.switches import settle
from cavegame.rules.dice import Dice
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.refusals import Illegal
from cavegame.rules.ruleset import Seating

RULES = Farmers()
NARRATOR = FarmersNarrator()
SCENARIO = Festival(game="farmers", title="A test", blurb="For a test.")
SQUARE = {name_of(square): square for square in SQUARES}


def settings(**chosen):
    return settle(NARRATOR.switches(SCENARIO), {key: str(value) for key, value in chosen.items()})


def opening(sides=(FARMERS, HUNTERS), seed="seed", **chosen):
    return RULES.setup(SCENARIO, settings(**chosen), [Seating(side) for side in sides], seed)[0]


def field(farmers, hunters, **board):
    """`field("A1 A2, B1", "E5")` gives seat 0 pieces 1 and 2, seat 1 piece 3, and the hunter piece 4."""
    sides, pieces, squares = [], [], {}
    for side, team in enumerate((farmers, hunters)):
        for hand in team.split(","):
            for name in hand.split():
                pieces.append(Piece(len(pieces) + 1, side, len(sides)))
                squares[len(pieces)] = SQUARE[name]
            sides.append(side)
    start = Position(
        title="A test", rounds=10, round=1, sides=tuple(sides), pieces=tuple(pieces), squares=squares
    )
    return State(replace(start, **board), Dice("seed"), {})


def plan(squares):
    return Plan(tuple(Order(number, SQUARE[name]) for number, name in squares.items()))


def answer(state, seat, action):
    return RULES.apply(state, seat, prompt_id(state.board, seat), action)


def play(state, ways):
    """One whole round, from a key of the pad for each piece that moves."""
    board = state.board
    for prompt in RULES.prompts(state):
        orders = (Order(n, STEPS[board.squares[n]][ways[n]]) for n in prompt.figures if n in ways)
        state, events = answer(state, prompt.seat, Plan(tuple(orders)))
    return state, events


def refused(act, *args, **keys):
    """The fact with which the rules refuse a call."""
    with pytest.raises(Illegal) as refusal:
        act(*args, **keys)
    return refusal.value.why


def facts_of(events, kind):
    return [event.fact for event in events if event.kind == kind]


def places(state):
    return {number: name_of(square) for number, square in state.board.squares.items()}
