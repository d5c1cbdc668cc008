"""Steven's Rules, as the rest of Cavegame meets them."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cavegame.games.steven.rules.battlefield import Battlefield, set_out
from cavegame.games.steven.rules.facts import (
    BattleBegan,
)
from cavegame.games.steven.rules.format_1 import upgrade
from cavegame.games.steven.rules.refusals import BadAction, Fault
from cavegame.games.steven.rules.scenario import HouseRules, StevensScenario
from cavegame.games.steven.rules.turn import WHO_FALLS, WHO_FIGHTS, Play, State
from cavegame.games.steven.rules.validation import check
from cavegame.rules.dice import Dice
from cavegame.rules.events import TIP, Event
from cavegame.rules.prompts import Action, Plan, Prompt
from cavegame.rules.refusals import Illegal
from cavegame.rules.ruleset import Outcome, Ruleset, Seating, Side
from cavegame.rules.settings import ON, Settings
from cavegame.rules.values import Document

EMOJI = ("🟥", "🔵")
_MOST_SEATS = 4


class StevensRules(Ruleset[StevensScenario, State, Battlefield]):
    name = "steven"
    scenario_type = StevensScenario
    state_type = State
    choices = (WHO_FALLS, WHO_FIGHTS)
    upgraders = (upgrade,)

    def read_scenario(
        self, document: Document, library: Mapping[str, Document], *, strict: bool = False
    ) -> StevensScenario:
        battle = super().read_scenario(document, library)
        check(battle)
        return battle

    def sides(self, scenario: StevensScenario, settings: Settings) -> tuple[Side, ...]:
        return tuple(
            Side(army.name, emoji, min(_MOST_SEATS, len(army.foot) + len(army.horse)))
            for army, emoji in zip(scenario.armies, EMOJI, strict=True)
        )

    def setup(
        self, scenario: StevensScenario, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[State, list[Event]]:
        house_rules = HouseRules(**{key: value == ON for key, value in settings.items()})
        sides = tuple(seat.side for seat in seats)
        play = Play(State(set_out(scenario, house_rules, sides), Dice(seed), sides))
        play.chronicle.tell(TIP, BattleBegan())
        play.roll_for_first()
        play.open_turn()
        return play.state, play.chronicle.events

    def prompts(self, state: State) -> tuple[Prompt, ...]:
        return state.prompts

    def apply(self, state: State, seat: int, prompt: int, action: Action) -> tuple[State, list[Event]]:
        asked = next((asked for asked in state.prompts if asked.id == prompt), None)
        if asked is None:
            raise Illegal(BadAction(Fault.PROMPT_CLOSED))
        if asked.seat != seat:
            raise Illegal(BadAction(Fault.OTHER_SEAT))
        if not asked.waiting:
            raise Illegal(BadAction(Fault.ALREADY_PLANNED))
        play = Play(state)
        play.answer(asked, action)
        return play.state, play.chronicle.events

    def foresee(self, state: State, seat: int) -> State:
        play = Play(replace(state, table=replace(state.table, side=state.sides[seat]), prompts=(), fights=()))
        play.open_turn()
        return play.state

    def view(self, state: State, seat: int | None) -> Battlefield:
        if seat is None or seat < 0 or state.sides[seat] != state.table.side:
            return state.table
        plans = [p.answer for p in state.prompts if p.seat != seat and isinstance(p.answer, Plan)]
        return replace(state.table, given=tuple(order for plan in plans for order in plan.orders))

    def outcome(self, state: State) -> Outcome | None:
        return state.table.outcome

    def round(self, state: State) -> int:
        return state.table.round

    def side_of(self, state: State, seat: int) -> int:
        return state.sides[seat]
