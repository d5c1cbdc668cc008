"""The order of play: one side moves, then shoots, then every contact fights, and the other side goes."""

from msgspec import Struct
from msgspec.structs import replace

from cavegame.games.steven.rules.battlefield import Battlefield, Man
from cavegame.games.steven.rules.ending import verdict
from cavegame.games.steven.rules.facts import (
    Fell,
    RolledForFirst,
    TurnBegan,
)
from cavegame.games.steven.rules.fighting import Melee, Team, dice_for, fight, fights, twos
from cavegame.games.steven.rules.moving import march
from cavegame.games.steven.rules.orders import check_plan
from cavegame.games.steven.rules.refusals import BadAction, Fault
from cavegame.games.steven.rules.shooting import SHOOT, Aim, next_aim, ready, volley
from cavegame.rules.dice import Dice, Die
from cavegame.rules.events import FIGHT, TURN, Chronicle
from cavegame.rules.prompts import Action, ChoiceKind, Form, Order, Pick, Plan, Prompt, roll_prompt
from cavegame.rules.refusals import Illegal

WHO_FALLS = ChoiceKind("who_falls", yes_or_no=False)
WHO_FIGHTS = ChoiceKind("who_fights", yes_or_no=False)
START, FALL = "start", "fall"


class State(Struct, forbid_unknown_fields=True):
    table: Battlefield
    dice: Dice
    sides: tuple[int, ...]
    """Each seat's side."""
    prompts: tuple[Prompt, ...] = ()
    asked: int = 0
    """The id of the latest prompt."""
    fights: tuple[Melee, ...] = ()
    """Those of this turn that are still to be fought."""
    shooting: tuple[Order, ...] = ()
    """The orders of this turn that are still to be shot."""
    rolls_asked: int = 0


def team_key(team: Team) -> str:
    """The key of the option that picks these men."""
    return "+".join(str(man.id) for man in team)


def picked(table: Battlefield, key: str) -> list[Man]:
    return [table.men[int(figure)] for figure in key.split("+")]


class Play:
    """Carries a copy of the state from one decision to the next."""

    def __init__(self, state: State) -> None:
        self.state = replace(state, dice=replace(state.dice))
        self.chronicle = Chronicle(self.state.dice)

    def roll_for_first(self) -> None:
        table = self.state.table
        while True:
            faces = tuple(self.chronicle.roll(Die.PIPS, side=side) for side in (0, 1))
            if faces[0] != faces[1]:
                break
            self.chronicle.tell(START, RolledForFirst(faces, None))
        first = faces.index(max(faces))
        self.chronicle.tell(START, RolledForFirst(faces, first))
        self.state.table = replace(table, first=first, side=first)

    def open_turn(self) -> None:
        table = self.state.table
        self.chronicle.tell(TURN, TurnBegan(table.round, table.side), side=table.side)
        for seat in sorted({man.seat for man in table.army(table.side)}):
            men = table.men_of(seat)
            stand_and_shoot = Plan(tuple(Order(man.id, verb=SHOOT) for man in men))
            self._ask(men, Form.ORDERS, stand_and_shoot)

    def answer(self, prompt: Prompt, action: Action) -> None:
        if prompt.form is Form.ORDERS:
            self._take_plan(prompt, action)
            return
        if not isinstance(action, Pick) or action.key not in prompt.options:
            raise Illegal(BadAction(Fault.NO_SUCH_OPTION))
        if prompt.form is Form.ROLL:
            self._take_roll(prompt, action)
            return
        self.state.prompts = ()
        men = picked(self.state.table, action.key)
        if prompt.kind == WHO_FALLS.key:
            self._fall(men[0], prompt.figures[-1])
        else:
            self._send_in(men)
        self._fight_on()

    def _take_plan(self, prompt: Prompt, action: Action) -> None:
        state = self.state
        if not isinstance(action, Plan):
            raise Illegal(BadAction(Fault.NOT_A_PLAN))
        check_plan(state.table, prompt.seat, action)
        state.prompts = tuple(replace(p, answer=action) if p.id == prompt.id else p for p in state.prompts)
        if any(p.waiting for p in state.prompts):
            return
        orders = [order for p in state.prompts if isinstance(p.answer, Plan) for order in p.answer.orders]
        state.prompts = ()
        state.table = replace(march(state.table, orders, self.chronicle), shots=())
        state.shooting = ready(state.table, orders, self.chronicle)
        self._shoot_on()

    def _take_roll(self, prompt: Prompt, action: Action) -> None:
        """In a fight, the dice land when both sides have let them go."""
        state = self.state
        state.prompts = tuple(replace(p, answer=action) if p.id == prompt.id else p for p in state.prompts)
        if any(p.waiting for p in state.prompts):
            return
        men, state.prompts = state.table.by_ids(state.prompts[0].figures), ()
        if prompt.kind == SHOOT:
            self._shoot(Aim(men[:-1], men[-1]))
            self._shoot_on()
        else:
            self._throw(men[:-1])
            self._fight_on()

    def _shoot_on(self) -> None:
        state = self.state
        while aim := next_aim(state.table, state.shooting):
            if state.table.house_rules.own_dice:
                self._ask_to_roll(SHOOT, aim.men, [aim.target])
                return
            self._shoot(aim)
        state.shooting, state.fights = (), fights(state.table)
        self._fight_on()

    def _shoot(self, aim: Aim) -> None:
        state = self.state
        state.table, state.shooting = volley(state.table, aim, state.shooting, self.chronicle)

    def _fight_on(self) -> None:
        while self.state.fights and not self.state.prompts:
            self._next_fight()
        if not self.state.prompts:
            self._close_turn()

    def _next_fight(self) -> None:
        state, table = self.state, self.state.table
        crowd, one = table.by_ids(state.fights[0].many), table.men[state.fights[0].one]
        teams = twos(crowd)
        if len(teams) > 1:
            self._offer(WHO_FIGHTS, [*crowd, one], teams)
            return
        self._send_in(teams[0])

    def _send_in(self, team: Team) -> None:
        table = self.state.table
        one = [table.men[self.state.fights[0].one]]
        if table.house_rules.own_dice and dice_for(team, one):
            self._ask_to_roll(FIGHT, team, one)
            self._ask_to_roll(FIGHT, one, team)
        else:
            self._throw(team)

    def _throw(self, team: Team) -> None:
        """Settle the next fight, with these men for the larger side."""
        state, table = self.state, self.state.table
        crowd, state.fights = state.fights[0], state.fights[1:]
        one = table.men[crowd.one]
        lost = fight(crowd, team, one, self.chronicle)
        if not lost.pick_one:
            state.table = table.knock_over(lost.men)
        elif self._settled_without(lost.men[0]):
            self._fall(lost.men[0], one.id)
        else:
            self._offer(WHO_FALLS, [*lost.men, one], [[man] for man in lost.men])

    def _settled_without(self, man: Man) -> bool:
        """Whether this turn is sure to be the last, when only the count of the fallen matters."""
        return verdict(self.state.table.knock_over([man])) is not None

    def _fall(self, man: Man, beaten_by: int) -> None:
        table = self.state.table
        self.chronicle.tell(FALL, Fell(man.id, beaten_by), figures=(man.id,))
        self.state.table = table.knock_over([man])

    def _close_turn(self) -> None:
        table = self.state.table
        if outcome := verdict(table):
            self.state.table = replace(table, outcome=outcome)
            return
        side = 1 - table.side
        self.state.table = replace(table, side=side, round=table.round + (side == table.first))
        self.open_turn()

    def _offer(self, kind: ChoiceKind, men: Team, teams: list[Team]) -> None:
        """Ask for one of some teams. The last of `men` is the enemy that they fight."""
        options = tuple(map(team_key, teams))
        self._ask(men, Form.CHOICE, Pick(options[0]), options, kind.key)

    def _ask_to_roll(self, kind: str, men: Team, foes: Team) -> None:
        self.state.rolls_asked += 1
        figures = tuple(man.id for man in (*men, *foes))
        prompt = roll_prompt(self.state.rolls_asked, men[0].seat, kind, figures)
        self.state.prompts += (replace(prompt, untimed=True),)

    def _ask(
        self, men: Team, form: Form, default: Action, options: tuple[str, ...] = (), kind: str = ""
    ) -> None:
        """Put a question to the owner of the first of these men."""
        self.state.asked += 1
        prompt = Prompt(
            id=self.state.asked,
            seat=men[0].seat,
            form=form,
            default=default,
            options=options,
            kind=kind,
            figures=tuple(man.id for man in men),
            untimed=self.state.table.house_rules.own_dice,
        )
        self.state.prompts += (prompt,)
