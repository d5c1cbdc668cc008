"""The commands that write a plan, and keeping each draft legal as the table changes."""

from contextlib import suppress
from functools import partial
from typing import Any

from cavegame.players.salvage import salvage
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan, Prompt
from cavegame.rules.refusals import Refusal
from cavegame.tables import early, play
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.drafting import Drafting, asked_in
from cavegame.tables.game import Game
from cavegame.tables.snapshot import StoredDraft
from cavegame.touch.touch import Goal


def take_stance(game: Game, actor: Actor, prompt: int, stance: str) -> None:
    Drafting.of(game, actor, prompt).take_stance(stance)


def show_details(game: Game, actor: Actor, prompt: int, shown: bool) -> None:
    Drafting.of(game, actor, prompt).draft.detailed = shown


def pick_bands(game: Game, actor: Actor, prompt: int, keys: list[str], among: slice) -> None:
    """Pick these of some of the bands, and leave the others as they are."""
    drafting = Drafting.of(game, actor, prompt)
    offered = [band.option.key for band in drafting.bands()[among]]
    drafting.pick_bands([key for key in drafting.draft.bands if key not in offered] + keys)


def pick_verb(game: Game, actor: Actor, prompt: int, verb: str) -> None:
    Drafting.of(game, actor, prompt).pick_verb(verb)


def aim(game: Game, actor: Actor, prompt: int, target: str | Point) -> None:
    Drafting.of(game, actor, prompt).aim(target)


def pick_figure(game: Game, actor: Actor, prompt: int, figure: int | None) -> None:
    Drafting.of(game, actor, prompt).pick_figure(figure)


def send(game: Game, actor: Actor, prompt: int, figure: int, goal: Goal) -> None:
    Drafting.of(game, actor, prompt).send(figure, goal)


def back(game: Game, actor: Actor, prompt: int) -> None:
    Drafting.of(game, actor, prompt).back()


def undo(game: Game, actor: Actor, prompt: int) -> None:
    Drafting.of(game, actor, prompt).undo()


def go(game: Game, actor: Actor, prompt: int) -> None:
    drafting = Drafting.of(game, actor, prompt)
    if early.is_early(drafting.prompt.id):
        drafting.draft.kept = True
    elif early.is_early(prompt):
        raise Stale(Why.TURN_HAS_COME)
    else:
        game.table.seats[drafting.seat].notices = []
        drafting.go()


def carry_early_drafts(game: Game) -> None:
    """Keep each early draft legal as play goes on, and make it the draft of its turn when that comes."""
    for at, seat in enumerate(game.table.seats):
        draft = seat.draft
        if draft is None or not early.is_early(draft.prompt):
            continue
        foreseen = early.foresee(game, at)
        prompt = foreseen.prompt if foreseen else early.orders_of(game, at)
        if prompt is None:
            seat.draft = None
        elif foreseen and draft.kept:
            continue
        elif draft.stance or len(draft.plans) == 1:
            _plan_afresh(game, prompt, draft)
        else:
            draft.prompt, draft.carried = prompt.id, not foreseen
            _cut_spoiled(game, prompt, draft)
            drafting = Drafting(game, prompt)
            draft.plans = [drafting.shortlist.plan(), *(draft.plans[1:] or draft.plans)]


def _plan_afresh(game: Game, prompt: Prompt, old: StoredDraft) -> None:
    """A ready plan or a stance says what to aim for, so it is worked out again."""
    game.table.seats[prompt.seat].draft = None
    drafting = Drafting(game, prompt)
    with suppress(Denied):
        if old.stance:
            drafting.take_stance(old.stance)
        drafting.pick_bands(list(old.bands))
        drafting.draft.verb = old.verb


def drop_spoiled(game: Game) -> None:
    """Cut from each draft the orders that a ruling has made illegal, and forget versions with any."""
    for prompt in game.prompts:
        draft = game.table.seats[prompt.seat].draft if prompt.form in play.PLANNED else None
        if draft is not None and draft.prompt == prompt.id:
            _cut_spoiled(game, prompt, draft)


def _cut_spoiled(game: Game, prompt: Prompt, draft: StoredDraft) -> None:
    legal = partial(_legal, game, *asked_in(game, prompt))
    plan, cut = salvage(draft.plan, legal)
    draft.plans = [*filter(legal, draft.plans[:-1]), plan]
    if cut:
        draft.spoiled = tuple(dict.fromkeys(draft.spoiled + cut))
        offered = {band.option.key for band in Drafting(game, prompt).bands()}
        draft.bands = tuple(key for key in draft.bands if key in offered)


def _legal(game: Game, state: Any, prompt: Prompt, plan: Plan) -> bool:
    try:
        game.rules.apply(state, prompt.seat, prompt.id, plan)
    except Refusal:
        return False
    return True
