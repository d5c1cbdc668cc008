"""The stored game, and the working copy on which one action is played."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from cavegame.games.caveman.rules.facts.turns import RuleCameUp, Stride
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Clan, Piece
from cavegame.games.caveman.rules.steps import Step
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.view import Bout, Mark, Trace
from cavegame.rules.dice import Dice
from cavegame.rules.events import TIP, Chronicle
from cavegame.rules.facts import Fact
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import NO, YES, Form, Pick, Prompt
from cavegame.rules.ruleset import Outcome


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    """All but the dice is immutable, so a shallow copy is safe to change."""

    field: Field
    dice: Dice
    stack: tuple[Step, ...]
    """The next step first. It waits while any prompt does, other than a vote that is not yet due."""
    round: int = 0
    order: tuple[int, ...] = ()
    turn: int | None = None
    prompts: tuple[Prompt, ...] = ()
    bouts: tuple[Bout, ...] = ()
    trail: tuple[Mark, ...] = ()
    braced: tuple[int, ...] = ()
    """Those who have thrown at a charger in this turn."""
    tips: tuple[str, ...] = ()
    """The names of those still to be given."""
    last_id: int = 0
    """Prompts and bouts are numbered from one counter."""
    outcome: Outcome | None = None
    by_hand: bool = False
    """Whether players are asked to make the rolls that matter. A game from format 1 never asks."""
    rolls_asked: int = 0


class Play(Chronicle):
    """One action being played out, on a copy of the state that it was given."""

    def __init__(self, state: State) -> None:
        self.state = replace(state, dice=replace(state.dice))
        super().__init__(self.state.dice)

    @property
    def field(self) -> Field:
        return self.state.field

    def put(self, piece: Piece) -> None:
        self.state.field = self.field.put(piece)

    def put_clan(self, side: int, clan: Clan) -> None:
        clans = self.field.clans
        self.state.field = replace(self.field, clans=(*clans[:side], clan, *clans[side + 1 :]))

    def move(self, piece: Piece, to: Point, trace: Trace = Trace.MOVE) -> None:
        self.put(replace(piece, at=to))
        self.mark(trace, piece.id, piece.at, to)

    def strides(self, pieces: Iterable[Piece]) -> tuple[Stride, ...]:
        """The moves that have been made since the pieces were as given."""
        strides = (Stride(piece.id, piece.at, self.field.piece(piece.id).at) for piece in pieces)
        return tuple(stride for stride in strides if stride.start != stride.to)

    def mark(self, trace: Trace, piece: int, start: Point, end: Point) -> None:
        if start != end:
            self.state.trail += (Mark(trace, piece, start, end, self.state.turn),)

    def then(self, *steps: Step) -> None:
        """Do these next, in this order."""
        self.state.stack = steps + self.state.stack

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def ask(self, prompt: Prompt) -> None:
        self.state.prompts += (prompt,)

    def ask_whether(
        self,
        seat: int,
        kind: str,
        *,
        figures: tuple[int, ...],
        usually: bool,
        topic: int = 0,
        about: Fact | None = None,
    ) -> None:
        """Put a yes-or-no choice. `usually` is the answer of someone who gives none."""
        self.ask(
            Prompt(
                id=self.new_id(),
                seat=seat,
                form=Form.CHOICE,
                kind=kind,
                about=about,
                options=(YES, NO),
                default=Pick(YES if usually else NO),
                figures=figures,
                topic=topic,
            )
        )

    def revise(self, prompt: Prompt) -> None:
        """Put this in place of the open prompt that has its id."""
        self.state.prompts = tuple(prompt if each.id == prompt.id else each for each in self.state.prompts)

    def close(self, *prompts: Prompt) -> None:
        ids = {prompt.id for prompt in prompts}
        self.state.prompts = tuple(prompt for prompt in self.state.prompts if prompt.id not in ids)

    def tip(self, tip: Tip) -> None:
        """Explain a rule, if this game teaches and has not yet. Tell any rolls first."""
        if self.state.tips and tip.name in self.state.tips:
            self.state.tips = tuple(name for name in self.state.tips if name != tip.name)
            self.tell(TIP, RuleCameUp(tip))

    @property
    def variety(self) -> int:
        """A number for a fact's `variety`. It costs no roll, and depends on nothing secret."""
        return self.state.dice.rolled + self.state.last_id + len(self.events)
