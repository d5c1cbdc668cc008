"""A clan's plan, as arrows and words on the board."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.plans import prospect
from cavegame.games.caveman.art.tokens import Token
from cavegame.games.caveman.players.odds import hit
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.movement import along, touched_from
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, JUMP, THROW
from cavegame.games.caveman.rules.pieces import Figure, Piece
from cavegame.games.caveman.rules.view import View
from cavegame.games.caveman.touch.sprites import token_sprite
from cavegame.render.brush import XY
from cavegame.render.scene import Focus
from cavegame.rules.geometry import MAN
from cavegame.rules.prompts import Order, Plan
from cavegame.touch.layout import Mark, Sprite, Stroke, css

_HEAD = 2 * MAN
"""How far above his base a word clears a man's head."""


def dancers(plan: Plan) -> list[int]:
    return [order.figure for order in plan.orders if order.verb == DANCE or CHANT in order.extras]


def plan_marks(view: View, focus: Focus, tokens: Mapping[int, Token]) -> Iterator[Mark]:
    """The team-mates' orders and the seat's, with the odds of each volley.

    While figures are picked, their friends' orders are left out, since they would hide the reach.
    """
    field, colour = view.field, ""
    own = (order for order in focus.plan.orders if order.figure in focus.picked or not focus.picked)
    volleys: dict[int, list[float]] = defaultdict(list)
    for order in {order.figure: order for order in (*view.given, *own)}.values():
        figure = field.figures[order.figure]
        if not figure.active:
            continue
        colour = css(ink_of(figure.clan))
        # A ghost for every mover would look like a second clan.
        ghost = token_sprite(tokens[figure.id]) if order.targets or figure.id in focus.picked else None
        yield from _order_marks(field, figure, order, ghost, colour)
        if order.verb == THROW:
            for target in order.targets:
                volleys[target].append(hit(field, order.to or figure.at, field.piece(target).at))
    # A picked figure's targets bear his own odds, which these would contradict.
    if not focus.picked:
        for piece in map(field.piece, volleys):
            yield _word(prospect(piece, volleys[piece.id]), _over(piece), colour)


def _order_marks(
    field: Field, figure: Figure, order: Order, ghost: Sprite | None, colour: str
) -> Iterator[Mark]:
    end = order.to or figure.at
    if end != figure.at:
        yield Mark(stroke=Stroke.MOVE, start=figure.at, end=end, colour=colour, ghost=ghost)
        for foe in touched_from(field, figure, end):
            yield Mark(stroke=Stroke.CLASH, start=end, end=along(end, foe.at, MAN), colour=colour)
    for target in map(field.piece, dict.fromkeys(order.targets)):
        if order.verb == THROW:
            yield Mark(stroke=Stroke.THROW, start=end, end=target.at, colour=colour)
        elif order.verb == HEAL:
            yield _word(HEAL, _over(target), colour)
    if words := [word for word in (HASTE, JUMP, DANCE, CHANT) if word in (order.verb, *order.extras)]:
        yield _word(", ".join(words), (end.x, end.y - _HEAD), colour)


def _over(piece: Piece) -> XY:
    return piece.at.x, piece.at.y - max(_HEAD, piece.base.radius)


def _word(text: str, at: XY, colour: str) -> Mark:
    return Mark(stroke=Stroke.WORD, start=at, end=at, colour=colour, text=text)
