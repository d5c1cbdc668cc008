"""Writing a plan, one tap at a time. Nothing here reaches the rules until `go`."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from cavegame.narration.options import Option
from cavegame.players.planner import Band, Verb
from cavegame.players.salvage import salvage
from cavegame.players.shortlist import READY, Shortlist
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan, Prompt
from cavegame.rules.refusals import Refusal
from cavegame.tables import early, play
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import StoredDraft

_UNDO_DEPTH = 20
_CHANGES_TOLD = 4


@dataclass
class Drafting:
    """A seat's draft for a prompt, begun from the ready plan if there was none."""

    game: Game
    prompt: Prompt

    def __post_init__(self) -> None:
        if self.game.kit.planner is None or self.prompt.form not in play.PLANNED:
            raise Stale(Why.PASSED)
        self.planner = self.game.kit.planner
        self.seat = self.prompt.seat
        self.view: Any = self.game.rules.view(_asked_in(self.game, self.prompt)[0], self.seat)
        now = self.game.view(self.seat) if early.is_early(self.prompt.id) else self.view
        self.shortlist = Shortlist(self.planner, self.game.kit.forecaster, self.view, self.seat, now)
        seat = self.game.table.seats[self.seat]
        if seat.draft is None or seat.draft.prompt != self.prompt.id:
            given = self.prompt.answer
            plan = given if isinstance(given, Plan) else self.shortlist.plan()
            seat.draft = StoredDraft(self.prompt.id, [plan])
        self.draft = seat.draft

    @classmethod
    def of(cls, game: Game, actor: Actor, prompt: int) -> "Drafting":
        return cls(game, play.own_prompt(game, actor, prompt))

    def bands(self) -> tuple[Band, ...]:
        return self.planner.bands(self.view, self.seat, self.draft.plan)

    def picked(self) -> tuple[int, ...]:
        """The figures that the next order is for. A lone figure needs no picking."""
        bands = self.bands()
        picked = bands if len(bands) == 1 else [b for b in bands if b.option.key in self.draft.bands]
        return tuple(dict.fromkeys(figure for band in picked for figure in band.figures))

    def changes(self) -> list[Option]:
        """The figures whose orders the last amendment changed, if they are few enough to name."""
        if self.draft.stance or len(self.draft.plans) < 2:
            return []
        before = self.planner.bands(self.view, self.seat, self.draft.plans[-2])
        changed = [band.option for band in self.bands() if band not in before and band.option.hint]
        return changed if len(changed) <= _CHANGES_TOLD else []

    def verbs(self) -> tuple[Verb, ...]:
        picked = self.picked()
        return self.planner.verbs(self.view, self.seat, self.draft.plan, picked) if picked else ()

    def verb(self) -> Verb | None:
        """The order that is waiting for its target."""
        if self.draft.verb is None:
            return None
        return next((verb for verb in self.verbs() if verb.option.key == self.draft.verb), None)

    def targets(self, verb: Verb) -> tuple[Option, ...]:
        if not verb.named_target:
            return ()
        return self.planner.targets(self.view, self.seat, self.draft.plan, self.picked(), verb.option.key)

    def take_stance(self, key: str) -> None:
        if key not in [stance.key for stance in (READY, *self.planner.stances(self.view, self.seat))]:
            raise Denied(Why.NO_SUCH_STANCE)
        self._rewrite(self.shortlist.plan(key), stance=key)

    def pick_bands(self, keys: list[str]) -> None:
        if not set(keys) <= {band.option.key for band in self.bands()}:
            raise Denied(Why.NO_SUCH_BAND)
        self.draft.bands, self.draft.verb = tuple(keys), None

    def pick_verb(self, key: str) -> None:
        self.draft.verb = key
        verb = self.verb()
        if verb is None:
            raise Denied(Why.NO_SUCH_VERB)
        if not (verb.named_target or verb.spot_target):
            self._amend(verb, None)
        elif not (verb.spot_target or self.targets(verb)):
            raise Denied(Why.NOTHING_IN_REACH)

    def aim(self, target: str | Point) -> None:
        verb = self.verb()
        if verb is None:
            raise Denied(Why.NO_VERB)
        offered = (
            verb.spot_target if isinstance(target, Point) else target in [o.key for o in self.targets(verb)]
        )
        if not offered:
            raise Denied(Why.NO_SUCH_TARGET)
        self._amend(verb, target)

    def back(self) -> None:
        if self.draft.verb is None:
            self.draft.bands = ()
        self.draft.verb = None

    def undo(self) -> None:
        if len(self.draft.plans) == 1:
            raise Denied(Why.NOTHING_TO_UNDO)
        self.draft.plans.pop()
        self.draft.stance, self.draft.bands, self.draft.verb = None, (), None

    def go(self) -> None:
        play.submit(self.game, self.prompt, self.draft.plan)

    def _amend(self, verb: Verb, target: str | Point | None) -> None:
        plan = self.planner.amend(
            self.view, self.seat, self.draft.plan, self.picked(), verb.option.key, target
        )
        self._rewrite(plan)

    def _rewrite(self, plan: Plan, stance: str | None = None) -> None:
        if plan != self.draft.plan:
            self.draft.plans = [*self.draft.plans[-_UNDO_DEPTH:], plan]
        self.draft.stance, self.draft.bands, self.draft.verb = stance, (), None
        self.draft.spoiled = ()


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


def _asked_in(game: Game, prompt: Prompt) -> tuple[Any, Prompt]:
    """The state that asks a prompt, and the prompt as it has it."""
    foreseen = early.foresee(game, prompt.seat) if early.is_early(prompt.id) else None
    return foreseen or (game.state, prompt)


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
    legal = partial(_legal, game, *_asked_in(game, prompt))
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
