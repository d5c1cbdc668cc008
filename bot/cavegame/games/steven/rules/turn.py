"""The order of play: one side moves, then shoots, then every contact fights, and the other side goes."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cavegame.games.steven.rules.ending import verdict
from cavegame.games.steven.rules.fighting import Fight, Team, fight, fights, twos
from cavegame.games.steven.rules.moving import march
from cavegame.games.steven.rules.orders import check_plan
from cavegame.games.steven.rules.shooting import SHOOT, volley
from cavegame.games.steven.rules.table import Man, Table
from cavegame.narration.options import Option
from cavegame.narration.words import listed
from cavegame.rules.dice import Dice, Die
from cavegame.rules.events import TURN, Chronicle
from cavegame.rules.geometry import square_name
from cavegame.rules.prompts import Action, ChoiceKind, Form, Order, Pick, Plan, Prompt
from cavegame.rules.refusals import Refusal

WHO_FALLS = ChoiceKind("who_falls", yes_or_no=False)
WHO_FIGHTS = ChoiceKind("who_fights", yes_or_no=False)
START, FALL = "start", "fall"


class State(Struct, forbid_unknown_fields=True):
    table: Table
    dice: Dice
    sides: tuple[int, ...]
    """Each seat's side."""
    prompts: tuple[Prompt, ...] = ()
    asked: int = 0
    """The id of the latest prompt."""
    fights: tuple[Fight, ...] = ()
    """Those of this turn that are still to be fought."""


def team_key(team: Team) -> str:
    """The key of the option that picks these men."""
    return "+".join(str(man.id) for man in team)


def picked(table: Table, key: str) -> list[Man]:
    return [table.men[int(figure)] for figure in key.split("+")]


class Play:
    """Carries a copy of the state from one decision to the next."""

    def __init__(self, state: State) -> None:
        self.state = replace(state, dice=replace(state.dice))
        self.chronicle = Chronicle(self.state.dice)

    def roll_for_first(self) -> None:
        table = self.state.table
        while True:
            faces = [self.chronicle.roll(Die.PIPS, side=side) for side in range(len(table.battle.armies))]
            if faces[0] != faces[1]:
                break
            story = f"Who goes first? Both sides roll {faces[0]}. Roll again!"
            self.chronicle.tell(START, story, caption="Roll again")
        first, caption = faces.index(max(faces)), f"{max(faces)} beats {min(faces)}"
        story = f"Who goes first? {caption}, so the {table.army_name(first)} do."
        self.chronicle.tell(START, story, caption=caption)
        self.state.table = replace(table, first=first, side=first)

    def open_turn(self) -> None:
        table = self.state.table
        self.chronicle.tell(TURN, f"Round {table.round}: the {table.army_name(table.side)}", side=table.side)
        for seat in sorted({man.seat for man in table.army(table.side)}):
            men = table.men_of(seat)
            stand_and_shoot = Plan(tuple(Order(man.id, verb=SHOOT) for man in men))
            self._ask(men, Form.ORDERS, "Your turn! Move your men, then shoot.", stand_and_shoot)

    def answer(self, prompt: Prompt, action: Action) -> None:
        if prompt.form is Form.ORDERS:
            self._take_plan(prompt, action)
            return
        if not isinstance(action, Pick) or action.key not in {option.key for option in prompt.options}:
            raise Refusal("That is not one of the choices. Pick one from the list.")
        self.state.prompts = ()
        men = picked(self.state.table, action.key)
        if prompt.kind == WHO_FALLS.key:
            self._fall(men[0])
        else:
            self._throw(men)
        self._fight_on()

    def _take_plan(self, prompt: Prompt, action: Action) -> None:
        state = self.state
        if not isinstance(action, Plan):
            raise Refusal("It is time to move your men. Press the green button.")
        check_plan(state.table, prompt.seat, action)
        state.prompts = tuple(replace(p, answer=action) if p.id == prompt.id else p for p in state.prompts)
        if any(p.waiting for p in state.prompts):
            return
        orders = [order for p in state.prompts if isinstance(p.answer, Plan) for order in p.answer.orders]
        state.prompts = ()
        state.table = volley(march(state.table, orders, self.chronicle), orders, self.chronicle)
        state.fights = fights(state.table)
        self._fight_on()

    def _fight_on(self) -> None:
        while self.state.fights and not self.state.prompts:
            self._next_fight()
        if not self.state.prompts:
            self._close_turn()

    def _next_fight(self) -> None:
        state, table = self.state, self.state.table
        crowd, one = [table.men[man] for man in state.fights[0].many], table.men[state.fights[0].one]
        teams = twos(crowd)
        if len(teams) > 1:
            options = [Option(team_key(team), listed([table.name(man) for man in team])) for team in teams]
            text = f"Only two men can fight {table.name(one)}. Which two?"
            self._ask([*crowd, one], Form.CHOICE, text, Pick(options[0].key), options, WHO_FIGHTS.key)
            return
        self._throw(teams[0])

    def _throw(self, team: Team) -> None:
        """Fight the next fight, with these men for the larger side."""
        state, table = self.state, self.state.table
        crowd, state.fights = state.fights[0], state.fights[1:]
        one = table.men[crowd.one]
        lost = fight(table, team, one, self.chronicle, crowded=len(crowd.many) > len(team))
        if not lost.pick_one:
            state.table = table.knock_over(lost.men)
        elif self._settled_without(lost.men[0]):
            self._fall(lost.men[0])
        else:
            options = [
                Option(team_key([man]), table.name(man), hint=f"At {square_name(man.at)}") for man in lost.men
            ]
            text = f"{table.name(one)} won the fight. Which of your two men falls?"
            self._ask([*lost.men, one], Form.CHOICE, text, Pick(options[0].key), options, WHO_FALLS.key)

    def _settled_without(self, man: Man) -> bool:
        """Whether this turn is sure to be the last, when only the count of the fallen matters."""
        return verdict(self.state.table.knock_over([man])) is not None

    def _fall(self, man: Man) -> None:
        table = self.state.table
        self.chronicle.tell(FALL, f"{table.name(man)} is the one who falls.", figures=(man.id,))
        self.state.table = table.knock_over([man])

    def _close_turn(self) -> None:
        table = self.state.table
        if outcome := verdict(table):
            self.state.table = replace(table, outcome=outcome)
            return
        side = 1 - table.side
        self.state.table = replace(table, side=side, round=table.round + (side == table.first))
        self.open_turn()

    def _ask(
        self,
        men: Team,
        form: Form,
        text: str,
        default: Action,
        options: Sequence[Option] = (),
        kind: str = "",
    ) -> None:
        """Put a question to the owner of the first of these men."""
        self.state.asked += 1
        prompt = Prompt(
            id=self.state.asked,
            seat=men[0].seat,
            form=form,
            text=text,
            default=default,
            options=tuple(options),
            kind=kind,
            figures=tuple(man.id for man in men),
        )
        self.state.prompts += (prompt,)
