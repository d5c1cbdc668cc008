"""The sequence of play: running the stack of steps, and handing each answer to its rule."""

from typing import assert_never

from msgspec.structs import replace

from cavegame.games.caveman.rules import (
    beasts,
    behaviour,
    bouts,
    casualties,
    ending,
    healing,
    keepers,
    marching,
    melee,
    plans,
    rolling,
    shamans,
    standing_orders,
    steps,
    throwing,
    verdicts,
    women,
)
from cavegame.games.caveman.rules.facts.falls import FallDue
from cavegame.games.caveman.rules.facts.refusals import NotAnOption, PlanNeeded
from cavegame.games.caveman.rules.facts.turns import SkullDrawn, TurnBegan
from cavegame.games.caveman.rules.scenario import Hunt
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.dice import Die
from cavegame.rules.events import TURN
from cavegame.rules.prompts import NO, YES, Action, Form, Pick, Plan, Prompt
from cavegame.rules.refusals import Illegal

SKULL = "skull"


def play_on(play: Play) -> None:
    """Take steps until someone must decide something, or the game is over."""
    state = play.state
    while True:
        ending.check_hunt(play)
        if state.outcome:
            return
        if moot := next((prompt for prompt in state.prompts if _moot(play, prompt)), None):
            answer(play, moot, Pick(NO))
        elif _awaits_a_seat(play) or verdicts.call_in(play):
            return
        else:
            step, state.stack = state.stack[0], state.stack[1:]
            _take(play, step)


def _awaits_a_seat(play: Play) -> bool:
    return any(prompt.waiting and prompt.form is not Form.VOTE for prompt in play.state.prompts)


def _moot(play: Play, prompt: Prompt) -> bool:
    """An offer of a totem lapses if another bout has had it, or the shaman has fallen."""
    offered = prompt.kind in (standing_orders.CANCEL, standing_orders.RETHROW)
    return offered and not shamans.shaman_for(play.field, play.field.figures[prompt.figures[0]])


def _take(play: Play, step: steps.Step) -> None:
    match step:
        case steps.BeginRound():
            _begin_round(play)
        case steps.ClanTurn(clan):
            begin_clan_turn(play, clan)
        case steps.CarryOut(clan):
            asked = [prompt for prompt in play.state.prompts if prompt.form is Form.ORDERS]
            play.close(*asked)
            plans.carry_out(play, clan, plans.given(asked))
        case steps.Move():
            marching.move(play, step)
        case steps.Charge():
            marching.charge(play, step)
        case steps.Halt():
            marching.halt(play, step)
        case steps.Volley(shots, aimed):
            throwing.volley(play, shots, aimed=aimed)
        case steps.Rethrow(misses):
            throwing.offer_rethrow(play, misses)
        case steps.Melee():
            melee.engage(play, step)
        case steps.Heal(order):
            healing.heal(play, play.field.figures[order.figure], play.field.figures[order.targets[0]])
        case steps.BeastsTurn():
            _beasts_turn(play)
        case steps.Stir():
            keepers.stir(play, step)
        case steps.Maul():
            behaviour.maul(play)
        case steps.EndTurn():
            ending.end_turn(play)
        case steps.EndRound():
            ending.end_round(play)
        case _:
            assert_never(step)


def answer(play: Play, prompt: Prompt, action: Action) -> None:
    if prompt.form is Form.ORDERS:
        if not isinstance(action, Plan):
            raise Illegal(PlanNeeded())
        plans.check(play.field, prompt.seat, action)
        # Plans are carried out in the order given, so that none is spoiled by a later one's move.
        play.close(prompt)
        play.ask(replace(prompt, answer=action))
        return
    if not isinstance(action, Pick) or (action != prompt.default and action.key not in prompt.options):
        raise Illegal(NotAnOption(prompt.kind, prompt.topic, prompt.options))
    if prompt.form is Form.HAND:
        play.revise(replace(prompt, answer=action))
        bouts.reveal(play, prompt.topic)
    elif prompt.form is Form.GUESS:
        play.revise(replace(prompt, answer=action))
    elif prompt.kind in keepers.KINDS:
        play.close(prompt)
        keepers.decide(play, prompt, action.key)
    else:
        play.close(prompt)
        _decide(play, prompt, action.key)


def _decide(play: Play, prompt: Prompt, key: str) -> None:
    kind, wanted = prompt.kind, key == YES
    if kind == standing_orders.CHARGER and wanted:
        marching.throw_at_charger(play, prompt)
    elif kind == standing_orders.RETHROW and wanted:
        throwing.rethrow(play, steps.Shot(*prompt.figures))
    elif kind == standing_orders.CHAMPION:
        melee.gang_up(play, prompt.topic, int(key), prompt.figures[-1])
    elif kind == standing_orders.CANCEL:
        bouts.cancel(play, prompt, wanted=wanted)
    elif kind == standing_orders.FLEE:
        bouts.flee(play, prompt, wanted=wanted)
    elif kind == standing_orders.FOLLOW:
        bouts.follow(play, prompt, wanted=wanted)
    elif kind == rolling.HEALING:
        healer, patient = (play.field.figures[id] for id in prompt.figures)
        healing.heal(play, healer, patient, rolled=True)
    elif isinstance(prompt.about, FallDue):
        casualties.land_hero(play, prompt.about)
    elif prompt.form is Form.VOTE:
        verdicts.judge(play, prompt, key)


def _begin_round(play: Play) -> None:
    state, clans = play.state, play.field.clans
    state.round += 1
    order = [side for side, clan in enumerate(clans) if not clan.broken]
    if play.field.house_rules.skull and len(order) > 1:
        skull, order = order, []
        while skull:
            order.append(skull.pop(play.roll(Die.LOT, len(skull)) - 1 if len(skull) > 1 else 0))
        play.tell(SKULL, SkullDrawn(tuple(order)))
        play.tip(Tip.SKULL)
    state.order = tuple(order)
    play.then(*map(steps.ClanTurn, order), steps.BeastsTurn(), steps.EndRound(), steps.BeginRound())


def _begin_turn(play: Play, turn: int | None, side: int | None) -> None:
    state = play.state
    state.turn, state.braced = turn, ()
    state.trail = tuple(mark for mark in state.trail if mark.turn != turn)
    for index, clan in enumerate(play.field.clans):
        if clan.totem_spent:
            play.put_clan(index, replace(clan, totem_spent=False))
    play.tell(TURN, TurnBegan(state.round, turn), side=side)


def begin_clan_turn(play: Play, clan: int) -> None:
    if play.field.clans[clan].broken:
        return
    _begin_turn(play, clan, clan)
    play.tip(Tip.RUN_AND_THROW if play.field.house_rules.run_and_throw else Tip.TURN)
    women.rouse(play)
    for seat in play.field.seats(clan):
        _ask_orders(play, seat)
    play.then(steps.CarryOut(clan), steps.EndTurn())


def _ask_orders(play: Play, seat: int) -> None:
    if figures := tuple(figure.id for figure in play.field.orderable(seat)):
        play.ask(
            Prompt(
                id=play.new_id(),
                seat=seat,
                form=Form.ORDERS,
                kind=standing_orders.ORDERS,
                default=Plan(),
                figures=figures,
            )
        )


def _beasts_turn(play: Play) -> None:
    if beasts.groups(play.field):
        side = ending.BEASTS if isinstance(play.field.objective, Hunt) else None
        _begin_turn(play, None, side)
        play.then(*keepers.stirrings(play.field), steps.Maul(), steps.EndTurn())
