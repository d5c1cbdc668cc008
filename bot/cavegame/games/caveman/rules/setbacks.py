"""Telling why an order was not carried out."""

from collections.abc import Iterable

from cavegame.games.caveman.rules.facts.refusals import Objection
from cavegame.games.caveman.rules.facts.setbacks import Deed, Failure, OrdersFailed, Setback
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.state import Play
from cavegame.rules.prompts import Order

SETBACK = "setback"
SETBACKS = {
    Objection.TARGET_DOWN: Setback.TARGET_DOWN,
    Objection.OUT_OF_RANGE: Setback.TOO_FAR,
    Objection.THROWER_FIGHTING: Setback.FIGHTING,
    Objection.TARGET_FIGHTING: Setback.TARGET_FIGHTING,
    Objection.NOT_A_PATIENT: Setback.NOT_WOUNDED,
    Objection.PATIENT_TOO_FAR: Setback.TOO_FAR,
    Objection.HEALER_FIGHTING: Setback.FIGHTING,
}
"""The objections that can arise after a plan has been accepted."""


def deeds(field: Field, order: Order) -> list[Deed]:
    """The parts of an order that is yet to be carried out."""
    parts = [Deed(word) for word in (*order.extras, order.verb) if word]
    return parts if order.to in (None, field.figures[order.figure].at) else [Deed.MOVE, *parts]


def report(play: Play, failures: Iterable[Failure], kind: str = SETBACK) -> None:
    """Tell of these, if there are any, as one event."""
    if failed := tuple(dict.fromkeys(failures)):
        figures = tuple(dict.fromkeys(failure.figure for failure in failed))
        play.tell(kind, OrdersFailed(failed), side=play.field.figures[figures[0]].clan, figures=figures)
