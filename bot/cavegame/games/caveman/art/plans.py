"""What a seat's draft adds to the board: arrows, throws with their odds, and the reach of picked figures."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from cavegame.games.caveman.art.board import PlacedToken, Stroke, StrokeKind
from cavegame.games.caveman.art.poses import pose
from cavegame.games.caveman.art.tags import Note, Reach
from cavegame.games.caveman.art.tokens import FigureToken
from cavegame.games.caveman.narration.board import short_name
from cavegame.games.caveman.rules import movement, throwing
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.orders import CHANT, DANCE, HASTE, HEAL, THROW
from cavegame.games.caveman.rules.pieces import Beast, Figure, Health, Piece
from cavegame.narration.words import percent
from cavegame.render.scene import Focus
from cavegame.rules.geometry import MAN, Disc, Point, square_name
from cavegame.rules.prompts import Order


@dataclass
class Overlay:
    strokes: list[Stroke] = field(default_factory=list)
    picked: list[Point] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    ghosts: list[PlacedToken] = field(default_factory=list)
    dancers: list[int] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    in_reach: list[Disc] = field(default_factory=list)
    """Ground that the planner needs to see: where the picked can run, and the wounded who can be helped."""


def overlay(table: Field, focus: Focus, given: Sequence[Order]) -> Overlay:
    """`given` are the team-mates' orders."""
    drawn = Overlay()
    for order in given:
        _draw_mate(drawn, table, order)
    throws: dict[int, list[float]] = defaultdict(list)
    own = {figure.id: figure for figure in table.orderable(focus.seat)}
    orders = {order.figure: order for order in focus.plan.orders if order.figure in own}
    for order in orders.values():
        figure = own[order.figure]
        moved = replace(figure, at=order.to or figure.at)
        _draw_order(drawn, table, figure, moved, order)
        if order.verb == THROW:
            for target in order.targets:
                throws[target].append(float(throwing.hit_chance(table, moved.at, table.piece(target).at)))
    for target, chances in throws.items():
        clan = next(iter(own.values())).clan
        drawn.notes.append(Note(prospect(table.piece(target), chances), table.piece(target).base, clan))
    picked = [own[id] for id in focus.picked if id in own]
    drawn.picked = [figure.at for figure in picked]
    for figure in picked:
        haste = HASTE in orders.get(figure.id, Order(figure.id)).extras
        drawn.in_reach.append(Disc(figure.at, movement.reach(figure, run=True, haste=haste)))
    clans = {figure.clan for figure in own.values()}
    drawn.in_reach += [f.base for f in table.figures if f.clan in clans and f.health is Health.WOUNDED]
    # The rings of a whole band would hide the table, so its first figure stands for it.
    for figure in picked[:1]:
        _draw_reach(drawn, figure, orders.get(figure.id, Order(figure.id)))
    drawn.sentences.insert(0, "Your plan:" if drawn.sentences else "Your plan: everyone stays.")
    return drawn


def _draw_mate(drawn: Overlay, table: Field, order: Order) -> None:
    """A faint arrow, a ghost on the spot that he has claimed, and his throws."""
    figure = table.figures[order.figure]
    if order.to is not None:
        ghost = FigureToken(
            figure.role, pose(figure, fighting=False), figure.clan, order.to.x < figure.at.x, ghost=True
        )
        drawn.strokes.append(Stroke(StrokeKind.MOVED, figure.at, order.to, figure.clan))
        drawn.ghosts.append(PlacedToken(ghost, order.to))
    if order.verb == THROW:
        start = order.to or figure.at
        drawn.strokes += [
            Stroke(StrokeKind.THROW, start, table.piece(id).at, figure.clan) for id in order.targets
        ]


def prospect(target: Piece, chances: Sequence[float]) -> str:
    """The odds of any hit. A beast takes many, so a volley at one shows how many to expect."""
    if isinstance(target, Beast) and sum(chances) >= 2:
        return f"~{round(sum(chances))} hits"
    return percent(1 - math.prod(1 - chance for chance in chances))


def _draw_order(drawn: Overlay, table: Field, figure: Figure, moved: Figure, order: Order) -> None:
    deeds = []
    if moved.at != figure.at:
        foes = table.contacts(moved)
        drawn.strokes.append(Stroke(StrokeKind.MOVE, figure.at, moved.at, figure.clan))
        if foes:
            left = foes[0].at.x < moved.at.x
            ghost = FigureToken(figure.role, pose(moved, fighting=True), figure.clan, left, ghost=True)
            drawn.ghosts.append(PlacedToken(ghost, moved.at))
        deeds.append(f"charges {short_name(table, foes[0])}" if foes else f"to {square_name(moved.at)}")
    for target in map(table.piece, dict.fromkeys(order.targets)):
        if order.verb == THROW:
            drawn.strokes.append(Stroke(StrokeKind.THROW, moved.at, target.at, figure.clan))
            deeds.append(f"throws at {short_name(table, target)}")
        elif order.verb == HEAL:
            drawn.notes.append(Note(HEAL, target.base, figure.clan))
            deeds.append(f"heals {short_name(table, target)}")
    for word in (DANCE, CHANT):
        if word in (order.verb, *order.extras):
            drawn.dancers.append(figure.id)
            drawn.notes.append(Note(word, moved.base, figure.clan))
            deeds.append(f"{word}s")
    if deeds:
        drawn.sentences.append(f"{figure.number} {', '.join(deeds)}.")


def _draw_reach(drawn: Overlay, figure: Figure, order: Order) -> None:
    """His walk and his run from where he is, and his throw from where the plan leaves him."""
    walk, run = (movement.reach(figure, run=run, haste=HASTE in order.extras) for run in (False, True))
    drawn.notes.append(Reach("run", Disc(figure.at, run), figure.clan))
    if walk < run:
        drawn.notes.append(Reach("walk", Disc(figure.at, walk), figure.clan))
    if throwing.throws(figure):
        limit = Disc(order.to or figure.at, throwing.throw_range(figure) + MAN)
        drawn.notes.append(Reach(THROW, limit, figure.clan))
