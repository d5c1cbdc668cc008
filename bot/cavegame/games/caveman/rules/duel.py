"""Rock, paper, scissors on its own: one caveman bout between two big lugs."""

from collections.abc import Sequence

from msgspec.structs import replace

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
from cavegame.games.caveman.rules.standing_orders import HAND
from cavegame.games.caveman.rules.words import CLANS
from cavegame.rules.events import DETAIL, FIGHT, Event
from cavegame.rules.prompts import Action, Form, Pick, Prompt
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Outcome, Ruleset, Scenario, Seating, Side
from cavegame.rules.settings import Settings
from cavegame.rules.values import Value

SIDES = tuple(Side(clan.name, clan.emoji, 1) for clan in CLANS[:2])
_TOPIC = 1


class View(Value, frozen=True):
    """Every pair is in the order of the sides."""

    lost: Score = (0, 0)
    throws: tuple[Throw, ...] = ()

    @property
    def outcome(self) -> Outcome | None:
        ending = defeat((STURDY, STURDY), self.lost)
        if ending is None:
            return None
        winner, loser = SIDES[1 - ending.loser].name, SIDES[ending.loser].name
        fate = "is extinct" if ending.fatal else "is having a little lie-down"
        return Outcome(1 - ending.loser, f"{winner} wins {max(self.lost)}-{min(self.lost)}! {loser} {fate}.")


class State(Value, frozen=True):
    seed: str
    sides: tuple[int, ...]
    """By seat."""
    shown: View = View()
    hidden: tuple[Hand | None, Hand | None] = (None, None)


class Duel(Ruleset[Scenario, State, View]):
    name = "rps"
    title = "Rock, Paper, Scissors"
    scenario_type = Scenario
    state_type = State

    def sides(self, scenario: Scenario, settings: Settings) -> tuple[Side, ...]:
        return SIDES

    def setup(
        self, scenario: Scenario, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[State, list[Event]]:
        return State(seed, tuple(seat.side for seat in seats)), []

    def prompts(self, state: State) -> tuple[Prompt, ...]:
        return () if state.shown.outcome else tuple(_ask(state, seat) for seat in range(len(SIDES)))

    def apply(self, state: State, seat: int, prompt: int, action: Action) -> tuple[State, list[Event]]:
        if not any((each.seat, each.id) == (seat, prompt) and each.waiting for each in self.prompts(state)):
            raise Refusal("That throw is not open to you now. The board shows what happens next.")
        if not isinstance(action, Pick) or action.key not in tuple(Hand):
            raise Refusal("Show Rock, Paper or Scissors.")
        hand, (first, second) = Hand(action.key), state.hidden
        first, second = (first, hand) if state.sides[seat] else (hand, second)
        if first is None or second is None:
            return replace(state, hidden=(first, second)), []
        throw, lost = Throw((first, second)), state.shown.lost
        shown = View(
            lost if throw.loser is None else after_loss(lost, throw.loser), (*state.shown.throws, throw)
        )
        told = f"{_name(0)} {throw.told(0)} {_name(1)}"
        events = [Event(DETAIL, told, topic=_TOPIC, hands=throw.between((0, 1)))]
        if outcome := shown.outcome:
            hands = ", ".join(
                each.told(outcome.winner or 0) for each in shown.throws if each.loser is not None
            )
            events.append(Event(FIGHT, f"{_name(outcome.winner or 0)}: {hands}.", topic=_TOPIC))
        return State(state.seed, state.sides, shown), events

    def view(self, state: State, seat: int | None) -> View:
        return state.shown

    def outcome(self, state: State) -> Outcome | None:
        return state.shown.outcome

    def round(self, state: State) -> int:
        return 1

    def side_of(self, state: State, seat: int) -> int:
        return state.sides[seat]


def _name(side: int) -> str:
    return f"{SIDES[side].emoji} {SIDES[side].name}"


def _ask(state: State, seat: int) -> Prompt:
    side, lost = state.sides[seat], state.shown.lost
    id, hand = len(SIDES) * len(state.shown.throws) + seat + 1, state.hidden[side]
    return Prompt(
        id=id,
        seat=seat,
        form=Form.HAND,
        kind=HAND,
        text=f"{_name(side)} v {_name(1 - side)}: {lost[1 - side]}-{lost[side]}",
        options=HANDS,
        default=late_hand(state.seed, id),
        topic=_TOPIC,
        answer=None if hand is None else Pick(hand.value),
    )
