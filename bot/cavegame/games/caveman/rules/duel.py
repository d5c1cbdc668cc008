"""Rock, paper, scissors on its own: one caveman bout between two big lugs."""

from collections.abc import Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import format_1
from cavegame.games.caveman.rules.facts.duel import DuelFought, DuelThrown, DuelWon, NotAHand
from cavegame.games.caveman.rules.hands import (
    HANDS,
    STURDY,
    Hand,
    Score,
    Throw,
    after_loss,
    defeat,
    late_hand,
)
from cavegame.games.caveman.rules.names import CLANS
from cavegame.games.caveman.rules.standing_orders import HAND
from cavegame.rules.events import DETAIL, FIGHT, Event
from cavegame.rules.prompts import Action, Form, Pick, Prompt
from cavegame.rules.refusals import Illegal, NotOpen
from cavegame.rules.ruleset import Outcome, Ruleset, Scenario, Seating, Side
from cavegame.rules.settings import Settings
from cavegame.rules.values import Value

SIDES = tuple(Side(clan.name, clan.emoji, 1) for clan in CLANS[:2])
_TOPIC = 1


class View(Value, frozen=True):
    """Every pair is in the order of the sides."""

    lost: Score = (0, 0)
    throws: tuple[Throw, ...] = ()
    sides: tuple[int, ...] = (0, 1)
    """By seat."""

    @property
    def outcome(self) -> Outcome | None:
        ending = defeat((STURDY, STURDY), self.lost)
        if ending is None:
            return None
        winner = 1 - ending.loser
        return Outcome(winner, DuelWon(winner, self.lost, ending.fatal))


class State(Value, frozen=True):
    seed: str
    shown: View
    hidden: tuple[Hand | None, Hand | None] = (None, None)


class Duel(Ruleset[Scenario, State, View]):
    name = "rps"
    scenario_type = Scenario
    state_type = State
    upgraders = (format_1.duel,)

    def sides(self, scenario: Scenario, settings: Settings) -> tuple[Side, ...]:
        return SIDES

    def setup(
        self, scenario: Scenario, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[State, list[Event]]:
        return State(seed, View(sides=tuple(seat.side for seat in seats))), []

    def prompts(self, state: State) -> tuple[Prompt, ...]:
        return () if state.shown.outcome else tuple(_ask(state, seat) for seat in range(len(SIDES)))

    def apply(self, state: State, seat: int, prompt: int, action: Action) -> tuple[State, list[Event]]:
        if not any((each.seat, each.id) == (seat, prompt) and each.waiting for each in self.prompts(state)):
            raise Illegal(NotOpen())
        if not isinstance(action, Pick) or action.key not in HANDS:
            raise Illegal(NotAHand())
        hand, (first, second) = Hand(action.key), state.hidden
        first, second = (first, hand) if state.shown.sides[seat] else (hand, second)
        if first is None or second is None:
            return replace(state, hidden=(first, second)), []
        throw, lost = Throw((first, second)), state.shown.lost
        if throw.loser is not None:
            lost = after_loss(lost, throw.loser)
        shown = replace(state.shown, lost=lost, throws=(*state.shown.throws, throw))
        events = [Event(DETAIL, DuelThrown(throw), topic=_TOPIC, hands=throw.between((0, 1)))]
        if ending := defeat((STURDY, STURDY), lost):
            events.append(Event(FIGHT, DuelFought(1 - ending.loser, shown.throws), topic=_TOPIC))
        return State(state.seed, shown), events

    def view(self, state: State, seat: int | None) -> View:
        return state.shown

    def outcome(self, state: State) -> Outcome | None:
        return state.shown.outcome

    def round(self, state: State) -> int:
        return 1

    def side_of(self, state: State, seat: int) -> int:
        return state.shown.sides[seat]


def _ask(state: State, seat: int) -> Prompt:
    side = state.shown.sides[seat]
    id, hand = len(SIDES) * len(state.shown.throws) + seat + 1, state.hidden[side]
    return Prompt(
        id=id,
        seat=seat,
        form=Form.HAND,
        kind=HAND,
        options=HANDS,
        default=late_hand(state.seed, id),
        topic=_TOPIC,
        answer=None if hand is None else Pick(hand.value),
    )
