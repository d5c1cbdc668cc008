"""The round: everyone chooses in secret, all move at once, and the dice settle who met."""

from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.farmers.rules.choosing import ask, meaning, prompt_id
from cavegame.games.farmers.rules.clashes import fight
from cavegame.games.farmers.rules.facts import GameBegan, Outlasted, RoundBegan, WipedOut
from cavegame.games.farmers.rules.field import EMOJI, FARMERS, HUNTERS, TEAMS
from cavegame.games.farmers.rules.moving import move
from cavegame.games.farmers.rules.placing import deal, place
from cavegame.games.farmers.rules.scenario import SIZE_KEYS, Festival
from cavegame.games.farmers.rules.state import PLACING, Moves, Position, State, View
from cavegame.rules import format_1
from cavegame.rules.dice import Dice
from cavegame.rules.events import TIP, TURN, Chronicle, Event
from cavegame.rules.prompts import Action, Prompt
from cavegame.rules.refusals import Illegal, NotOpen
from cavegame.rules.ruleset import Outcome, Ruleset, Seating, Side
from cavegame.rules.settings import Settings
from cavegame.rules.values import Document


def _from_format_1(state: Document) -> Document:
    board = state["board"]
    return state | {"board": board | {"outcome": format_1.outcome(board["outcome"])}}


class Farmers(Ruleset[Festival, State, View]):
    name = "farmers"
    scenario_type = Festival
    state_type = State
    upgraders = (_from_format_1,)

    def sides(self, scenario: Festival, settings: Settings) -> tuple[Side, ...]:
        return tuple(Side(TEAMS[side], EMOJI[side], size) for side, size in enumerate(_sizes(settings)))

    def spare_seats(self, scenario: Festival, settings: Settings, taken: Sequence[int]) -> tuple[int, ...]:
        """A team with no people needs only one seat. Beside people, each gap is a seat of its own."""
        spare: list[int] = []
        for side, size in enumerate(_sizes(settings)):
            if side not in taken:
                spare.append(side)
            elif settings["gaps"] == "computer":
                spare += [side] * (size - taken.count(side))
        return tuple(spare)

    def setup(
        self, scenario: Festival, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[State, list[Event]]:
        sides = tuple(seat.side for seat in seats)
        pieces = deal(_sizes(settings), sides)
        board = Position(title=scenario.title, rounds=scenario.rounds, sides=sides, pieces=pieces, squares={})
        return State(board, Dice(seed), {}), [Event(TIP, GameBegan())]

    def prompts(self, state: State) -> tuple[Prompt, ...]:
        return tuple(ask(state.board, seat, state.answers.get(seat)) for seat in state.board.choosers)

    def apply(self, state: State, seat: int, prompt: int, action: Action) -> tuple[State, list[Event]]:
        board, choosers = state.board, state.board.choosers
        if seat not in choosers or prompt != prompt_id(board, seat):
            raise Illegal(NotOpen())
        wishes = meaning(board, seat, action)
        answers = dict(sorted({**state.answers, seat: action}.items()))
        if len(answers) < len(choosers):
            return replace(state, answers=answers), []

        for other in answers.keys() - {seat}:
            wishes |= meaning(board, other, answers[other])
        dice = replace(state.dice)
        chronicle = Chronicle(dice)
        reveal = place if board.round == PLACING else _play_round
        return State(reveal(board, wishes, chronicle), dice, {}), chronicle.events

    def view(self, state: State, seat: int | None) -> View:
        board = state.board
        intentions: Moves = {}
        for other, answer in state.answers.items():
            if seat is not None and seat >= 0 and board.sides[other] == board.sides[seat]:
                intentions |= meaning(board, other, answer)
        return View(board, tuple(other for other in board.choosers if other not in state.answers), intentions)

    def outcome(self, state: State) -> Outcome | None:
        return state.board.outcome

    def round(self, state: State) -> int:
        return state.board.round

    def side_of(self, state: State, seat: int) -> int:
        return state.board.sides[seat]


def _sizes(settings: Settings) -> list[int]:
    return [int(settings[key]) for key in SIZE_KEYS]


def _play_round(board: Position, wishes: Moves, chronicle: Chronicle) -> Position:
    chronicle.tell(TURN, RoundBegan(board.round, board.rounds))
    steps = move(board, wishes, chronicle)
    board = fight(board, board.squares | {step.piece: step.end for step in steps}, chronicle)
    outcome = _verdict(board)
    return replace(board, steps=steps, outcome=outcome, round=board.round if outcome else board.round + 1)


def _verdict(board: Position) -> Outcome | None:
    farmers, hunters = board.strengths
    if not hunters:
        return Outcome(FARMERS, WipedOut(HUNTERS))
    if not farmers:
        return Outcome(HUNTERS, WipedOut(FARMERS))
    if board.round == board.rounds:
        return Outcome(HUNTERS, Outlasted(hunters, board.rounds))
    return None
