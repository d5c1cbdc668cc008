"""Steven's Rules, as the rest of Cavegame meets them."""

from collections.abc import Mapping, Sequence

from cavegame.games.steven.rules.scenario import Battle, HouseRules, check
from cavegame.games.steven.rules.table import Table, set_out
from cavegame.games.steven.rules.turn import WHO_FALLS, WHO_FIGHTS, Play, State
from cavegame.narration.switches import Switch
from cavegame.rules.dice import Dice
from cavegame.rules.events import TIP, Event
from cavegame.rules.prompts import Action, Prompt
from cavegame.rules.refusals import Refusal
from cavegame.rules.ruleset import Outcome, Ruleset, Seating, Side
from cavegame.rules.settings import OFF, ON, Settings
from cavegame.rules.values import Document

EMOJI = ("🟥", "🔵")
_MOST_SEATS = 4
_STICKS = (
    "The sticks are in the picture. Men on foot move one Walk stick. Riders move one Ride stick. "
    "You can shoot a man who is closer than the Shoot stick."
)


class StevensRules(Ruleset[Battle, State, Table]):
    name = "steven"
    title = "Steven's Rules"
    scenario_type = Battle
    state_type = State
    habits = (WHO_FALLS, WHO_FIGHTS)

    def read_scenario(self, document: Document, library: Mapping[str, Document]) -> Battle:
        battle = super().read_scenario(document, library)
        check(battle)
        return battle

    def switches(self, scenario: Battle) -> tuple[Switch, ...]:
        usual = scenario.house_rules
        return (
            Switch(
                "easy_shots",
                "Easy shots",
                "A 5 or a 6 hits. If a man or a rider is hiding, you can still hit him with a 6.",
                ON if usual.easy_shots else OFF,
            ),
            Switch(
                "last_man",
                "To the last man",
                "No one runs home. Knock over every enemy to win. You get more rounds to do it.",
                ON if usual.last_man else OFF,
            ),
        )

    def sides(self, scenario: Battle, settings: Settings) -> tuple[Side, ...]:
        return tuple(
            Side(army.name, emoji, min(_MOST_SEATS, len(army.foot) + len(army.horse)))
            for army, emoji in zip(scenario.armies, EMOJI, strict=True)
        )

    def setup(
        self, scenario: Battle, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[State, list[Event]]:
        house_rules = HouseRules(easy_shots=settings["easy_shots"] == ON, last_man=settings["last_man"] == ON)
        sides = tuple(seat.side for seat in seats)
        play = Play(State(set_out(scenario, house_rules, sides), Dice(seed), sides))
        play.chronicle.tell(TIP, _STICKS)
        play.roll_for_first()
        play.open_turn()
        return play.state, play.chronicle.events

    def prompts(self, state: State) -> tuple[Prompt, ...]:
        return state.prompts

    def apply(self, state: State, seat: int, prompt: int, action: Action) -> tuple[State, list[Event]]:
        asked = next((asked for asked in state.prompts if asked.id == prompt), None)
        if asked is None:
            raise Refusal("The game has moved on. Look at the table to see what is next.")
        if asked.seat != seat:
            raise Refusal("It is not your go. Wait for your turn.")
        if not asked.waiting:
            raise Refusal("Your men know what to do. Now wait for your friends.")
        play = Play(state)
        play.answer(asked, action)
        return play.state, play.chronicle.events

    def view(self, state: State, seat: int | None) -> Table:
        return state.table

    def outcome(self, state: State) -> Outcome | None:
        return state.table.outcome

    def round(self, state: State) -> int:
        return state.table.round

    def side_of(self, state: State, seat: int) -> int:
        return state.sides[seat]
