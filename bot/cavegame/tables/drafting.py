"""Writing a plan, one tap at a time. Nothing here reaches the rules until `go`."""

from dataclasses import dataclass
from typing import Any

from cavegame.narration.options import Option
from cavegame.players.planner import Band, Verb
from cavegame.players.shortlist import READY, Shortlist
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan, Prompt
from cavegame.tables import early, play
from cavegame.tables.actor import Actor
from cavegame.tables.denials import Denied, Stale, Why
from cavegame.tables.game import Game
from cavegame.tables.snapshot import StoredDraft
from cavegame.touch.touch import Goal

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
        self.view: Any = self.game.rules.view(asked_in(self.game, self.prompt)[0], self.seat)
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
        """The figures last ordered, and then those that they displaced, if few enough to name."""
        if self.draft.stance or len(self.draft.plans) < 2:
            return []
        before = self.planner.bands(self.view, self.seat, self.draft.plans[-2])
        bands = [band for band in self.bands() if band.option.hint]
        ordered = [band for band in bands if set(band.figures) <= set(self.draft.ordered)]
        changed = [*ordered, *(band for band in bands if band not in before and band not in ordered)]
        told = changed if len(changed) <= _CHANGES_TOLD else ordered
        return [band.option for band in told] if len(told) <= _CHANGES_TOLD else []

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
            self._amend(key, None)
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
        self._amend(verb.option.key, target)

    def pick_figure(self, figure: int | None) -> None:
        alone = [band.option.key for band in self.bands() if band.figures == (figure,)]
        if figure is not None and not alone:
            raise Denied(Why.NO_SUCH_BAND)
        self.pick_bands(alone[:1])

    def send(self, figure: int, goal: Goal) -> None:
        """Give the order that a gesture means. Any others who are picked with that figure get it too."""
        if (touch := self.game.kit.touch) is None:
            raise Denied(Why.NO_SUCH_TARGET)
        if figure not in self.picked():
            self.pick_figure(figure)
        self._amend(*touch.order(self.view, self.seat, self.draft.plan, figure, goal, self.draft.verb))

    def back(self) -> None:
        if self.draft.verb is None:
            self.draft.bands = ()
        self.draft.verb = None

    def undo(self) -> None:
        if len(self.draft.plans) == 1:
            raise Denied(Why.NOTHING_TO_UNDO)
        self.draft.plans.pop()
        self.draft.ordered = ()
        self.draft.stance, self.draft.bands, self.draft.verb = None, (), None

    def go(self) -> None:
        play.submit(self.game, self.prompt, self.draft.plan)

    def _amend(self, verb: str, target: str | Point | None) -> None:
        picked = self.picked()
        self._rewrite(self.planner.amend(self.view, self.seat, self.draft.plan, picked, verb, target))
        self.draft.ordered = picked

    def _rewrite(self, plan: Plan, stance: str | None = None) -> None:
        if plan != self.draft.plan:
            self.draft.plans = [*self.draft.plans[-_UNDO_DEPTH:], plan]
        self.draft.stance, self.draft.bands, self.draft.verb = stance, (), None
        self.draft.spoiled = ()


def asked_in(game: Game, prompt: Prompt) -> tuple[Any, Prompt]:
    """The state that asks a prompt, and the prompt as it has it."""
    foreseen = early.foresee(game, prompt.seat) if early.is_early(prompt.id) else None
    return foreseen or (game.state, prompt)
