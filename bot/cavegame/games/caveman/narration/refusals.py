"""Why an action is refused, and what to do instead."""

from cavegame.games.caveman.narration.questions import option
from cavegame.games.caveman.rules.facts import refusals
from cavegame.games.caveman.rules.facts.refusals import Objection
from cavegame.games.caveman.rules.view import View
from cavegame.narration.words import OBSTACLES
from cavegame.rules.facts import Fact

_OBJECTIONS = {
    Objection.UNKNOWN_ORDER: "no caveman knows that order",
    Objection.UNKNOWN_TARGET: "there is no such target",
    Objection.PEACEFUL_CHARGE: "she starts no fight until danger has come near her",
    Objection.NO_TOTEM: "haste takes a totem, and a standing shaman within elbow range",
    Objection.NO_CRAG: "a jump starts on a crag and ends off it",
    Objection.CANNOT_CHANT: "only a healer chants, when she is not throwing and not yet blessed",
    Objection.CANNOT_DANCE: "only the shaman dances, on the spot and clear of any fight",
    Objection.PEACEFUL_THROW: "she has not been provoked",
    Objection.TOO_MANY_MISSILES: "that is too many missiles",
    Objection.THROW_AFTER_RUN: "a runner cannot throw",
    Objection.TARGET_DOWN: "the target is already down",
    Objection.NOT_A_FOE: "friends and children are not targets",
    Objection.OUT_OF_RANGE: "the target is out of range",
    Objection.THROWER_FIGHTING: "nobody can throw from a fight",
    Objection.TARGET_FIGHTING: "the target is in a fight",
    Objection.CANNOT_HEAL: "only the healer heals, and not after a run",
    Objection.NOT_A_PATIENT: "only a wounded friend can be healed",
    Objection.PATIENT_TOO_FAR: "she must touch the patient",
    Objection.HEALER_FIGHTING: "she is in a fight",
}


def words(view: View, fact: Fact) -> str | None:
    """None for a fact of another kind."""
    match fact:
        case refusals.BadOrder(figure, objection):
            return _cannot(view, figure, _OBJECTIONS[objection])
        case refusals.Blocked(figure, obstacle):
            return _cannot(view, figure, OBSTACLES[obstacle])
        case refusals.TooFar(figure, reach):
            return _cannot(view, figure, f"even a run is only {reach:g}in")
        case refusals.Slowed(figure, landmark):
            return _cannot(view, figure, f"the {landmark} is crossed a little finger at a time")
        case refusals.NotYourFigure():
            return "Only your own standing figures take orders, and one each. Start the plan afresh."
        case refusals.PlanNeeded():
            return "It is time to give orders."
        case refusals.NotAnOption(kind, topic, keys):
            return f"The choices are: {', '.join(option(view, kind, topic, key).label for key in keys)}."
        case refusals.RulingNotOffered():
            return "That ruling cannot be made now. Pick one from the list."
    return None


def _cannot(view: View, figure: int, reason: str) -> str:
    return f"{view.field.name(figure)} can't do that: {reason}. Give another order."
