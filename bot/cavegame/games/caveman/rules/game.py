"""The caveman game as a ruleset."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cavegame.games.caveman.rules import (
    format_1,
    healing,
    house_rules,
    keepers,
    plans,
    rulings,
    setup,
    turn,
    validation,
    verdicts,
)
from cavegame.games.caveman.rules.morale import tally
from cavegame.games.caveman.rules.orders import CHANT, DANCE
from cavegame.games.caveman.rules.scenario import CavemanScenario
from cavegame.games.caveman.rules.standing_orders import AIM, CHOICES
from cavegame.games.caveman.rules.state import Play, State
from cavegame.games.caveman.rules.steps import BeginRound, EndRound
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.view import View
from cavegame.rules.dice import Dice
from cavegame.rules.events import Event
from cavegame.rules.prompts import ANY_TIME, UMPIRE, VOLUNTEER, Action, Form, Pick, Prompt
from cavegame.rules.refusals import Illegal, NotOpen
from cavegame.rules.ruleset import Outcome, Ruleset, Seating, Side
from cavegame.rules.settings import Settings
from cavegame.rules.values import Document


class Caveman(Ruleset[CavemanScenario, State, View]):
    name = "caveman"
    scenario_type = CavemanScenario
    state_type = State
    choices = CHOICES
    judged = (DANCE, CHANT)
    upgraders = (format_1.caveman,)

    def read_scenario(
        self, document: Document, library: Mapping[str, Document], *, strict: bool = False
    ) -> CavemanScenario:
        return validation.read(document, library["bestiary"], strict)

    def sides(self, scenario: CavemanScenario, settings: Settings) -> tuple[Side, ...]:
        return setup.sides(scenario, house_rules.agreed(settings))

    def setup(
        self, scenario: CavemanScenario, settings: Settings, seats: Sequence[Seating], seed: str
    ) -> tuple[State, list[Event]]:
        field = setup.set_out(scenario, house_rules.agreed(settings), seats)
        tips = tuple(tip.name for tip in Tip) if scenario.tutorial else ()
        play = Play(State(field=field, dice=Dice(seed), stack=(BeginRound(),), tips=tips, by_hand=True))
        turn.play_on(play)
        return play.state, play.events

    def dress(self, state: State, names: Mapping[int, str], drawings: Mapping[int, bytes]) -> State:
        clans = tuple(
            replace(clan, name=names.get(side, clan.name), drawing=drawings.get(side))
            for side, clan in enumerate(state.field.clans)
        )
        return replace(state, field=replace(state.field, clans=clans))

    def prompts(self, state: State) -> tuple[Prompt, ...]:
        return () if state.outcome else state.prompts

    def apply(self, state: State, seat: int, prompt: int, action: Action) -> tuple[State, list[Event]]:
        play = Play(state)
        asked = next((each for each in self.prompts(state) if each.id == prompt and each.seat == seat), None)
        if asked and asked.waiting:
            turn.answer(play, asked, action)
        elif (seat, prompt) == (UMPIRE, ANY_TIME) and not state.outcome:
            rulings.rule(play, action)
        elif (prompt, action) == (ANY_TIME, VOLUNTEER) and seat in self.volunteers(state):
            keepers.enlist(play, seat)
        else:
            raise Illegal(NotOpen())
        turn.play_on(play)
        return play.state, play.events

    def foresee(self, state: State, seat: int) -> State | None:
        figures = state.field.orderable(seat)
        if not figures or state.field.clans[figures[0].clan].broken:
            return None
        play = Play(replace(state, prompts=self.votes(state), bouts=(), stack=(EndRound(), BeginRound())))
        turn.begin_clan_turn(play, figures[0].clan)
        return play.state

    def volunteers(self, state: State) -> tuple[int, ...]:
        return () if state.outcome else keepers.volunteers(state.field)

    def votes(self, state: State) -> tuple[Prompt, ...]:
        return tuple(prompt for prompt in state.prompts if prompt.form is Form.VOTE)

    def judge_late(self, state: State, vote: Prompt, verdict: Pick) -> tuple[State, list[Event]]:
        play = Play(state)
        play.close(vote)
        verdicts.judge(play, vote, verdict.key)
        return play.state, play.events

    def rulings(self, state: State) -> tuple[str, ...]:
        return () if state.outcome else tuple(rulings.offered(state))

    def view(self, state: State, seat: int | None) -> View:
        field = state.field
        mates = set() if seat is None else field.mates(seat)
        orders = plans.given(prompt for prompt in state.prompts if prompt.seat in mates)
        return View(
            field=field,
            round=state.round,
            order=state.order,
            turn=state.turn,
            tallies=tuple(tally(field, clan) for clan in range(len(field.clans))),
            bouts=state.bouts,
            trail=state.trail,
            ball=next((prompt.figures for prompt in state.prompts if prompt.kind == AIM), ()),
            outcome=state.outcome,
            given=tuple(order for order in orders if field.figures[order.figure].standing),
            being_judged=healing.being_judged(state.prompts),
        )

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def round(self, state: State) -> int:
        return state.round

    def side_of(self, state: State, seat: int) -> int:
        clans = (figure.clan for figure in state.field.figures if figure.seat == seat)
        return next(clans, len(state.field.clans))
