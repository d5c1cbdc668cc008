"""What is still to be done in a round. Each step is a paragraph of the rules, and may schedule more."""

from typing import NamedTuple

from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order
from cavegame.rules.values import Value


class Shot(NamedTuple):
    thrower: int
    target: int


class BeginRound(Value, frozen=True, tag=True):
    """Draw the rocks from the skull."""


class ClanTurn(Value, frozen=True, tag=True):
    """Ask each of a clan's seats for its plan."""

    clan: int


class CarryOut(Value, frozen=True, tag=True):
    """Turn the plans into steps."""

    clan: int


class Move(Value, frozen=True, tag=True):
    figure: int
    to: Point
    haste: bool
    jump: bool
    patient: int | None = None
    """Whom a healer is going to. Any spot beside him will do if hers is taken."""


class Charge(Value, frozen=True, tag=True):
    """A charger is just short of `to`, and the `defenders` have yet to say whether they throw."""

    piece: int
    start: Point
    to: Point
    defenders: tuple[int, ...]


class Halt(Value, frozen=True, tag=True):
    """The moves are over: jumpers land, runners may trip, and the children catch up."""

    clan: int
    moves: tuple[Move, ...]


class Volley(Value, frozen=True, tag=True):
    shots: tuple[Shot, ...]
    aimed: bool = False
    """Whether the paper ball's picks have been asked for."""


class Rethrow(Value, frozen=True, tag=True):
    """Offer a totem for each of these misses in turn."""

    misses: tuple[Shot, ...]


class Melee(Value, frozen=True, tag=True):
    clan: int
    wishes: dict[int, int]
    """The foe that a figure would rather fight."""


class Heal(Value, frozen=True, tag=True):
    order: Order


class BeastsTurn(Value, frozen=True, tag=True):
    """Let each herd and each lone beast stir."""


class Stir(Value, frozen=True, tag=True):
    """One beast, or one herd, makes up its mind and moves."""

    beasts: tuple[int, ...]
    seat: int | None = None
    """Whom to ask, if anyone."""


class Maul(Value, frozen=True, tag=True):
    """Each angry beast attacks someone that it touches."""


class EndTurn(Value, frozen=True, tag=True):
    """See whether any clan has nobody left standing."""


class EndRound(Value, frozen=True, tag=True):
    """Test morale, and score the objective."""


Step = (
    BeginRound
    | ClanTurn
    | CarryOut
    | Move
    | Charge
    | Halt
    | Volley
    | Rethrow
    | Melee
    | Heal
    | BeastsTurn
    | Stir
    | Maul
    | EndTurn
    | EndRound
)
