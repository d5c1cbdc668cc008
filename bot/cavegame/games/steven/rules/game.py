"""Steven's Rules, as the rest of Cavegame meets them."""

from collections.abc import Mapping, Sequence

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
from cavegame.rules.prompts import Action, Prompt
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
        house_rules = HouseRules(easy_shots=settings["easy_shots"] == ON, last_man=settings["last_man"] == ON)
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

    def view(self, state: State, seat: int | None) -> Battlefield:
        return state.table

    def outcome(self, state: State) -> Outcome | None:
        return state.table.outcome

    def round(self, state: State) -> int:
        return state.table.round

    def side_of(self, state: State, seat: int) -> int:
        return state.sides[seat]
