"""The one way into the rules, for presses, time-outs, votes and the computer alike."""

from cavegame.kit import COMPUTER, HARD
from cavegame.players.planner import whim
from cavegame.rules.events import TURN
from cavegame.rules.prompts import NO, SECRET_PICKS, UMPIRE, YES, Action, Form, Pick, Prompt
from cavegame.rules.ruleset import Outcome
from cavegame.tables import early, facts, past_hands, recaps, rolls
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.game import PLANNED as PLANNED
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Stage, StandingOrder

PICKED = (*SECRET_PICKS, Form.CHOICE, Form.ROLL)
"""The forms that the picker answers."""
MOST_CONSULTED = 4
"""How many weighty choices a seat is asked in a game, at one a round."""
PLANS_AT_ONCE = 6
"""How many plans the computer makes in one commit, before it leaves the rest for a step of its own."""


def submit(game: Game, prompt: Prompt, action: Action, *, unasked: bool = False) -> None:
    """A person's own move also ends a pause."""
    state, events = game.rules.apply(game.state, prompt.seat, prompt.id, action)
    _give_time_to_pass_the_phone(game, prompt)
    if not unasked and isinstance(action, Pick):
        past_hands.note(game, prompt, action.key)
    rolls.note_answer(game, prompt, events, unasked=unasked)
    if prompt.form in PLANNED:
        seat = game.table.seats[prompt.seat]
        seat.draft = None
        if seat.attended and any(event.audience is None for event in events):
            recaps.turn_page(game)
    elif _stands_for_a_plan(game, prompt):
        recaps.turn_page(game)
    game.advance(state, events, (prompt.seat, prompt.id, action), unasked=unasked)
    past_hands.keep_up(game)
    if not unasked and prompt.seat != UMPIRE:
        game.table.seats[prompt.seat].moved = True
        if game.table.paused:
            unpause(game)


def _stands_for_a_plan(game: Game, prompt: Prompt) -> bool:
    """Where no person has plans to make, as when they play only the beasts, a turn's first choice does."""
    seats = game.table.seats
    if (
        prompt.form is not Form.CHOICE
        or prompt.kind in standing_orders(game)
        or not seats[prompt.seat].attended
    ):
        return False
    planning = any(seat.attended and game.rules.foresee(game.state, at) for at, seat in enumerate(seats))
    return not planning and any(event.kind == TURN for event in game.table.story)


def unpause(game: Game) -> None:
    table = game.table
    table.paused = table.hindrance = None
    table.put_away_at = table.closes_at
    game.announce(facts.Resumed())


def _give_time_to_pass_the_phone(game: Game, answered: Prompt) -> None:
    """Seats on one phone choose in turn, so each one's first answer gives the rest a fresh clock."""
    if answered.waiting and answered.seat != UMPIRE and (person := game.table.seats[answered.seat].person):
        for prompt in game.prompts_of(person.id):
            if prompt.seat != answered.seat:
                game.table.clocks.pop(prompt.id, None)


def own_prompt(game: Game, actor: Actor, id: int) -> Prompt:
    """The prompt that a command names, if this person may answer it now."""
    prompt = next((prompt for prompt in game.prompts if prompt.id == id), None)
    if early.is_early(id):
        prompt = early.prompt_of(game, actor.id, id)
    if prompt is None:
        raise Stale(Why.PASSED)
    if prompt.seat not in game.seats_of(actor.id):
        raise Denied(Why.NOT_YOUR_CHOICE)
    if not (prompt.waiting or prompt.revisable):
        raise Stale(Why.ANSWERED)
    return prompt


def check_prompt(game: Game, actor: Actor, id: int) -> None:
    own_prompt(game, actor, id)


def call_for_board(game: Game, actor: Actor) -> str | None:
    """Why the board may not come, if there is a reason."""
    game.table.summons += 1
    return game.table.hindrance


def pick(game: Game, actor: Actor, id: int, key: str) -> None:
    submit(game, own_prompt(game, actor, id), Pick(key))


def pick_the_rest(game: Game, actor: Actor, id: int) -> None:
    """Leave this secret pick to chance, and the seat's others until the turn is over."""
    prompt = own_prompt(game, actor, id)
    if prompt.form not in SECRET_PICKS:
        raise Stale(Why.PASSED)
    game.table.seats[prompt.seat].picks_at_random = True
    if game.table.paused:
        unpause(game)


def press_pad(game: Game, actor: Actor, topic: int, key: str) -> None:
    """Answer from the pad that everyone shares."""
    if not any(prompt.form is Form.PAD and prompt.topic == topic for prompt in game.prompts):
        raise Stale(Why.PASSED)
    theirs = [prompt for prompt in game.prompts_of(actor.id) if prompt.form is Form.PAD]
    if not theirs:
        raise Denied(Why.NOTHING_TO_MOVE)
    if len(theirs) > 1:
        raise Denied(Why.SEVERAL_SEATS)
    submit(game, theirs[0], Pick(key))


def set_standing_order(game: Game, actor: Actor, kind: str, order: str) -> None:
    if order not in standing_orders(game).get(kind, ()):
        raise Denied(Why.NO_SUCH_ORDER)
    for seat in game.seats_of(actor.id):
        game.table.seats[seat].standing[kind] = StandingOrder(order)


def standing_orders(game: Game) -> dict[str, tuple[StandingOrder, ...]]:
    """What can be ordered for each kind of choice."""
    return {
        kind.key: tuple(StandingOrder) if kind.yes_or_no else (StandingOrder.SENSIBLE, StandingOrder.ASK)
        for kind in game.rules.choices
    }


def advice(game: Game, prompt: Prompt, level: str) -> Action:
    return game.kit.players[level](game.view(prompt.seat), prompt, whim(game.table.seed, prompt.id))


def _unasked(game: Game, prompt: Prompt) -> Action | None:
    """The answer to a prompt that needs no person."""
    if prompt.performer is not None:
        table = game.table
        watched = table.umpire or table.seats[prompt.performer].attended or prompt.id in table.votes
        return None if watched and not table.private else prompt.default
    seat = game.table.seats[prompt.seat]
    if prompt.form is Form.ROLL:
        return None if seat.attended and rolls.is_wanted(game, prompt) else prompt.default
    if not seat.attended:
        return past_hands.read(game, prompt) or advice(game, prompt, seat.level)
    if seat.picks_at_random and prompt.form in SECRET_PICKS:
        return prompt.default
    if prompt.form is not Form.CHOICE or prompt.kind not in standing_orders(game):
        return None
    match seat.standing.get(prompt.kind, StandingOrder.SENSIBLE):
        case StandingOrder.ASK:
            return None
        case StandingOrder.ALWAYS:
            return Pick(YES)
        case StandingOrder.NEVER:
            return Pick(NO)
        case StandingOrder.SENSIBLE:
            return None if _consult(game, prompt) else advice(game, prompt, COMPUTER)


def _consult(game: Game, prompt: Prompt) -> bool:
    """Whether the person is asked after all. That is kept, so that no question vanishes under a thumb."""
    consulted, weighty = game.table.seats[prompt.seat].consulted, game.kit.weighty
    has_room = game.round not in consulted and len(consulted) < MOST_CONSULTED
    if has_room and weighty and weighty(game.view(prompt.seat), prompt):
        consulted[game.round] = prompt.id
    return prompt.id in consulted.values()


def usual(game: Game, prompt: Prompt) -> Action:
    """The answer of someone who gives none, which for a standing order's choice is the sensible one."""
    ordered = prompt.form is Form.CHOICE and prompt.kind in standing_orders(game)
    return advice(game, prompt, COMPUTER) if ordered else prompt.default


def takes_thought(game: Game, prompt: Prompt) -> bool:
    """Whether the computer searches for this plan, which is too slow for any press."""
    return prompt.form is Form.ORDERS and game.table.seats[prompt.seat].level == HARD


def _is_put_off(game: Game, prompt: Prompt) -> bool:
    """Only a plan ever is, and not one that is made in secret at the same time as a person's."""
    if not game.is_owed(prompt):
        return False
    seats = game.table.seats
    if prompt.form is Form.PAD and any(p.form is Form.PAD and seats[p.seat].attended for p in game.prompts):
        return False
    return game.plans_left <= 0 or takes_thought(game, prompt)


def _next_unasked(game: Game) -> tuple[Prompt, Action] | None:
    for prompt in game.prompts:
        if _is_put_off(game, prompt):
            return None
        if prompt.waiting and (action := _unasked(game, prompt)):
            return prompt, action
    return None


def play_on(game: Game) -> None:
    """Make the moves that need no person, as far as a plan that is left to `thinking`.

    They are committed with the press that led to them, so the computer's hand is always fixed before a
    player's is known.
    """
    while move := _next_unasked(game):
        game.plans_left -= move[0].form in PLANNED
        submit(game, *move, unasked=True)
    if game.table.stage is Stage.PLAYING and (outcome := game.rules.outcome(game.state)):
        finish(game, outcome)


def stop(game: Game, why: facts.Stop) -> None:
    """End a game with no result, unless it is over."""
    if game.table.stage is not Stage.OVER:
        finish(game, Outcome(None, facts.Stopped(why)))


def finish(game: Game, ending: Outcome) -> None:
    table = game.table
    table.stage, table.ending, table.ended_at, table.paused = Stage.OVER, ending, game.now, None
    table.hindrance = table.put_away_at = None
    table.offers = []
    for seat in table.seats:
        seat.draft = seat.chant = None
