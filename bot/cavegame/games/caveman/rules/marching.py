"""Carrying out moves, with the throw at a charger and the mishaps at the end of a run."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from cavegame.games.caveman.rules import setbacks, throwing, women
from cavegame.games.caveman.rules.casualties import fell, knock_over
from cavegame.games.caveman.rules.facts.falls import Leapt, Tripped
from cavegame.games.caveman.rules.facts.setbacks import Deed, Failure, Setback
from cavegame.games.caveman.rules.facts.turns import Skidded
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.ground import crags_left, long_drop
from cavegame.games.caveman.rules.movement import (
    along,
    clear_spots,
    contact_spots,
    hindrance,
    may_trip,
    reach,
    spots,
    touched_from,
)
from cavegame.games.caveman.rules.pieces import Figure, Health, Piece
from cavegame.games.caveman.rules.standing_orders import CHARGER
from cavegame.games.caveman.rules.state import Play
from cavegame.games.caveman.rules.steps import Charge, Halt, Move, Shot
from cavegame.games.caveman.rules.tips import Tip
from cavegame.games.caveman.rules.view import Trace
from cavegame.rules.dice import BLACK, Die
from cavegame.rules.events import DETAIL
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Prompt

TRIP = "trip"
TRIP_ROCKS = 4
_SHORT = 2
"""How far from the end of his charge a charger is when the missile meets him."""


def move(play: Play, step: Move) -> None:
    figure = play.field.figures[step.figure]
    if figure.standing:
        advance(play, figure, _as_near_as(play.field, figure, step))


def _as_near_as(field: Field, figure: Figure, step: Move) -> Point:
    """A spot can be lost after it was planned: to another seat's figure, or to a charger who fell."""
    length = min(math.dist(figure.at, step.to), reach(figure, run=True, haste=step.haste))
    if length == math.dist(figure.at, step.to) and not hindrance(field, figure, step.to, jump=step.jump):
        return step.to
    if step.patient is not None:
        beside = contact_spots(field, figure, field.figures[step.patient], reach(figure, haste=step.haste))
        if spot := next((spot for spot in beside if not touched_from(field, figure, spot)), None):
            return spot
    # Stopping elsewhere must not start a fight that nobody ordered.
    meant = {foe.id for foe in touched_from(field, figure, step.to)}
    return next(
        spot
        for spot in spots(field, figure, step.to, length, jump=step.jump)
        if spot == figure.at or meant.issuperset(foe.id for foe in touched_from(field, figure, spot))
    )


def advance(play: Play, piece: Piece, to: Point) -> None:
    """Make a legal move, pausing it if someone who is charged can throw."""
    field = play.field
    charged = (foe for foe in touched_from(field, piece, to) if isinstance(foe, Figure))
    defenders = tuple(figure.id for figure in charged if _can_brace(play, figure))
    if not defenders:
        play.move(piece, to)
        return
    short = clear_spots(field, piece, along(to, piece.at, _SHORT), math.dist(piece.at, to), jump=True)
    play.put(replace(piece, at=next(short, piece.at)))
    women.rouse(play)
    play.then(Charge(piece.id, piece.at, to, defenders))


def _can_brace(play: Play, figure: Figure) -> bool:
    fresh = figure.standing and figure.missiles > 0 and figure.id not in play.state.braced
    return fresh and not play.field.contacts(figure)


def charge(play: Play, step: Charge) -> None:
    field, charger = play.field, play.field.piece(step.piece)
    ready = [field.figures[id] for id in step.defenders if _can_brace(play, field.figures[id])]
    if charger.standing and ready:
        defender = ready[0]
        play.then(replace(step, defenders=tuple(figure.id for figure in ready[1:])))
        play.tip(Tip.CHARGER)
        play.ask_whether(defender.seat, CHARGER, figures=(defender.id, charger.id), usually=True)
        return
    end = step.to if charger.standing else charger.at
    play.put(replace(charger, at=end))
    play.mark(Trace.MOVE, charger.id, step.start, end)


def throw_at_charger(play: Play, prompt: Prompt) -> None:
    shot = Shot(*prompt.figures)
    play.state.braced += (shot.thrower,)
    if play.field.figures[shot.thrower].peaceful:
        play.put(replace(play.field.figures[shot.thrower], roused=True))
    throwing.loose(play, [shot])


def halt(play: Play, step: Halt) -> None:
    starts = {m.piece: m.start for m in play.state.trail if m.trace is Trace.MOVE and m.turn == step.clan}
    _report_short(play, step, starts)
    runners = []
    for made in step.moves:
        figure = play.field.figures[made.figure]
        start = starts.get(figure.id, figure.at)
        if not figure.standing:
            continue
        if made.jump and long_drop(play.field, start, figure.at):
            knock_over(play, figure.id, Leapt())
        elif may_trip(play.field, replace(figure, at=start), figure.at, haste=made.haste):
            runners.append(figure.id)
    if runners:
        _skid(play, step.clan, runners)
    women.children_follow(play, step.clan)
    women.rouse(play)


def _report_short(play: Play, step: Halt, starts: Mapping[int, Point]) -> None:
    stopped, felled = [], []
    for made in step.moves:
        figure = play.field.figures[made.figure]
        if figure.at == made.to:
            continue
        start, undone = starts.get(figure.id, figure.at), [Deed.MOVE]
        if made.jump and not (figure.standing and crags_left(play.field, start, figure.at)):
            undone.append(Deed.JUMP)
        if not figure.standing:
            felled += [Failure(figure.id, deed, Setback.DOWN) for deed in undone]
            continue
        hasteless = math.dist(start, made.to) > reach(figure, run=True, haste=made.haste)
        why = Setback.NO_SHAMAN if hasteless else Setback.SPOT_TAKEN
        stopped += [Failure(figure.id, deed, why) for deed in undone]
    # The story has just told of each fall on the way, which is reason enough.
    setbacks.report(play, felled, DETAIL)
    setbacks.report(play, stopped)


def _skid(play: Play, clan: int, runners: list[int]) -> None:
    tripped = [id for id in runners if max(play.roll(Die.ROCK) for _ in range(TRIP_ROCKS)) == BLACK]
    play.tell(TRIP, Skidded(tuple(runners), tuple(tripped)), side=clan)
    play.tip(Tip.TRIP)
    for id in tripped:
        fell(play, id, Tripped(), Health.WOUNDED)
