"""A seat's next turn, as it would be if it came now, so that a plan can be drafted while others play."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from cavegame.rules.prompts import Form, Prompt
from cavegame.tables.game import Game

_FIRST_ID = 10**9
"""An early prompt's id is this and its seat. No game asks so many real questions."""


class Foreseen(NamedTuple):
    state: Any
    asked: Prompt
    """As that state has it."""

    @property
    def prompt(self) -> Prompt:
        return replace(self.asked, id=id_for(self.asked.seat))


def id_for(seat: int) -> int:
    return _FIRST_ID + seat


def is_early(prompt: int) -> bool:
    return prompt >= _FIRST_ID


def orders_of(game: Game, seat: int) -> Prompt | None:
    """The seat's real prompt for orders, if it is its turn."""
    return next((each for each in game.prompts if each.seat == seat and each.form is Form.ORDERS), None)


def foresee(game: Game, seat: int) -> Foreseen | None:
    """None in the seat's own turn, or if it will have no orders to give."""
    if not game.prompts or orders_of(game, seat) or (state := game.rules.foresee(game.state, seat)) is None:
        return None
    asked = (each for each in game.rules.prompts(state) if each.seat == seat and each.form is Form.ORDERS)
    return next((Foreseen(state, each) for each in asked), None)


def prompt_of(game: Game, person: int, id: int) -> Prompt | None:
    """What an early id stands for now: the real prompt, once that turn has come."""
    seat = id - _FIRST_ID
    if seat not in game.seats_of(person):
        return None
    foreseen = foresee(game, seat)
    return foreseen.prompt if foreseen else orders_of(game, seat)
