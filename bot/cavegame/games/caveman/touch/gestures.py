"""Which of the planner's orders is meant when a figure is sent to a piece or a place."""

import math
from typing import NamedTuple

from cavegame.games.caveman.narration import touch as words
from cavegame.games.caveman.players.menus import COMMANDS, Choice, choices
from cavegame.games.caveman.players.selection import Selection
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.orders import HASTE, HEAL, THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Role
from cavegame.games.caveman.rules.view import View
from cavegame.rules.geometry import HEIGHT, WIDTH, Point
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.touch.touch import Goal

_CHARGE, _RUN, _STAY = "charge", "run", "stay"
_AIMED = (THROW, _CHARGE, HEAL)


class Deed(NamedTuple):
    verb: str
    choice: Choice


def deeds(selection: Selection, verb: str | None) -> dict[int, Deed]:
    """What would be done to each piece within reach. No totem is spent unless the verb was asked for."""
    found: dict[int, Deed] = {}
    for each in (each for each in _AIMED if selection.figures and verb in (None, each)):
        for choice in choices(selection, COMMANDS[each]):
            piece = choice.target
            if not isinstance(piece, Figure | Beast) or choice.option.key != str(piece.id):
                continue
            if (verb or not choice.totem) and (
                piece.id not in found or _would_rather_fight(selection, piece)
            ):
                found[piece.id] = Deed(each, choice)
    return found


def _would_rather_fight(selection: Selection, foe: Figure | Beast) -> bool:
    """A throw risks nothing. But a hero wins most bouts with men, and whoever is in a fight stays in it."""
    figure = selection.figures[0]
    hero = figure.role is Role.HERO and isinstance(foe, Figure)
    return hero or foe in selection.builder.start.contacts(figure)


def order(
    view: View, seat: int, plan: Plan, figure: int, goal: Goal, verb: str | None
) -> tuple[str, str | Point | None]:
    if figure not in [each.id for each in view.field.orderable(seat)]:
        raise Refusal(words.NOT_YOURS)
    if verb is not None and verb not in COMMANDS:
        raise Refusal(words.NO_SUCH_VERB)
    spot = _spot(view.field, goal)
    if verb is not None:
        if COMMANDS[verb].verb.spot_target:
            return verb, spot
        if not isinstance(goal, int):
            raise Refusal(words.NEEDS_TARGET)
        return verb, str(goal)
    mover = view.field.figures[figure]
    if spot == mover.at:
        return _STAY, None
    if isinstance(goal, int) and (deed := deeds(Selection(view, seat, plan, (figure,)), None).get(goal)):
        return deed.verb, str(goal)
    hasted = any(HASTE in each.extras for each in plan.orders if each.figure == figure)
    return HASTE if hasted and math.dist(mover.at, spot) > reach(mover, run=True) else _RUN, spot


def _spot(field: Field, goal: Goal) -> Point:
    if not isinstance(goal, int):
        return Point(round(max(0, min(WIDTH, goal[0]))), round(max(0, min(HEIGHT, goal[1]))))
    if not 0 <= goal < len(field.figures) + len(field.beasts):
        raise Refusal(words.NO_SUCH_PIECE)
    return field.piece(goal).at
