"""What a seat may know. The dice and the unrevealed answers are secret, but a clan shares its plans."""

from enum import StrEnum

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.hands import Score, Throw
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order
from cavegame.rules.ruleset import Outcome
from cavegame.rules.values import Value


class Trace(StrEnum):
    MOVE = "move"
    FLIGHT = "flight"
    """A figure or a beast ran away, or a herd stampeded."""
    HIT = "hit"
    MISS = "miss"


class Mark(Value, frozen=True, array_like=True):
    """An arrow on the picture: a move, or a missile."""

    trace: Trace
    piece: int
    start: Point
    end: Point
    turn: int | None
    """The clan in whose turn it happened, or None for the beasts'."""


class Bout(Value, frozen=True, omit_defaults=True):
    """A fight in progress. Every pair in it is in the order of `fighters`."""

    topic: int
    fighters: tuple[int, int]
    """The one whose turn it is comes first, except that a beast always comes second."""
    lost: Score = (0, 0)
    """The throws that each has lost, an unplayed one included."""
    throws: tuple[Throw, ...] = ()
    """Those revealed so far, with ties and cancelled ones."""
    pending: int | None = None
    """Who (0 or 1) has just lost a throw that is not yet in `lost`, as a totem may cancel it."""
    replay: int | None = None
    """Who (0 or 1) has had a throw cancelled, and earns a totem by winning the replay."""
    unplayed: int | None = None
    """Who (0 or 1) lost the first throw without playing it."""


class Tally(Value, frozen=True):
    """How a clan stands."""

    losses: int
    """Dead, or wounded and abandoned as things are now."""
    break_point: int
    standing: int
    holding: int
    """Its adults near the objective's landmark."""


class View(Value, frozen=True, kw_only=True):
    field: Field
    round: int
    order: tuple[int, ...]
    """The clans, as their rocks came out of the skull this round."""
    turn: int | None
    """The clan whose turn it is, or None for the beasts'."""
    tallies: tuple[Tally, ...]
    """By clan."""
    bouts: tuple[Bout, ...]
    trail: tuple[Mark, ...]
    """What happened in the latest turn of each clan and of the beasts, oldest first."""
    outcome: Outcome | None
    given: tuple[Order, ...] = ()
    """What the seat's team-mates have ordered so far in this turn. No other clan sees it."""
    being_judged: tuple[int, ...] = ()
    """The healers who cannot chant, because their last vote is open."""
    ball: tuple[int, ...] = ()
    """The thrower and the target of a paper ball whose picks are awaited."""

    @property
    def talk(self) -> Talk:
        return self.field.house_rules.talk
