"""The battle as loose pieces, and its events as beats."""

from collections.abc import Sequence

from cavegame.games.steven.art.artist import drawn_man, dyes, planned, shooting_range
from cavegame.games.steven.art.backdrop import STICKS
from cavegame.games.steven.art.colours import PLASTICS
from cavegame.games.steven.art.soldiers import Posture
from cavegame.games.steven.narration import board, touching
from cavegame.games.steven.narration.narrator import StevensNarrator
from cavegame.games.steven.rules import facts
from cavegame.games.steven.rules.battlefield import LONG_STICK, Battlefield, Man
from cavegame.games.steven.rules.orders import after_moves, with_friends
from cavegame.games.steven.touch import sprites
from cavegame.games.steven.touch.gestures import FIRST_TOY, Gestures
from cavegame.render.scene import Focus, alt_text
from cavegame.rules.events import Event
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.touch.beats import Beat, Dice, Face, Fly, Tumble, Walk
from cavegame.touch.dice import dice
from cavegame.touch.layout import Handle, Layout, Mark, Piece, Reach, Rect, Sprite, Stroke, css
from cavegame.touch.touch import Goal

COLOURS = [css(plastic.dark) for plastic in PLASTICS]
_CLASH = "#ffd640"
_MARGIN = 4


class StevensTouch:
    def layout(self, view: Battlefield, names: Sequence[str], focus: Focus | None = None) -> Layout:
        after = after_moves(view, with_friends(view, focus.plan)) if focus else view
        pieces = [*(_piece(view, man, names[man.seat]) for man in view.men), *_toys(view)]
        return Layout(
            alt=alt_text(board.alt(view, StevensNarrator().status(view), focus.plan if focus else None)),
            backdrop=sprites.BACKDROP,
            pieces=tuple(sorted(pieces, key=lambda piece: (piece.radius > 0, piece.at[1]))),
            marks=(*(_plan(view, after, focus) if focus else ()), *_clashes(after)),
            handles=tuple(_handle(view, after, man, focus) for man in view.men_of(focus.seat))
            if focus
            else (),
            action=_action(view, after),
        )

    def beats(self, view: Battlefield, event: Event) -> tuple[Beat, ...]:
        rolled = (_dice(view, event),) if event.rolls else ()
        match fact := event.fact:
            case facts.Marched(steps=steps):
                return tuple(Walk(step.man, step.end) for step in steps)
            case facts.ShotAt(target, shots):
                missile = sprites.shot(1 - view.men[target].side)
                flights = (Fly(shot.man, target, missile, shot.hit) for shot in shots)
                return (*rolled, *flights, *([Tumble(target)] if fact.hit else []))
            case facts.Fought(pick_one=False):
                return (*rolled, *map(Tumble, fact.losers))
            case facts.Fell(man):
                return (Tumble(man),)
        return rolled

    def order(
        self, view: Battlefield, seat: int, plan: Plan, figure: int, goal: Goal, verb: str | None
    ) -> tuple[str, str | Point | None]:
        return Gestures(view, seat, plan, figure).order(goal, verb)


def _dice(table: Battlefield, event: Event) -> Dice:
    """Each is named for its man, since "Romans 4" would be taken for a soldier."""
    thrown = dice(event, dyes(table))
    match fact := event.fact:
        case facts.ShotAt():
            men = [shot.man for shot in fact.shots]
        case facts.Fought():
            men = [*(fact.many * 2)[: len(fact.many_dice)], *[fact.one] * len(fact.one_dice)]
        case _:
            return thrown
    rolls = zip(thrown.faces, men, event.rolls, strict=True)
    return Dice(tuple(Face(face.art, touching.die(table, man, roll.face)) for face, man, roll in rolls))


def _sprite(table: Battlefield, man: Man) -> Sprite:
    drawn = drawn_man(table, man, Posture.STANDING if man.standing else Posture.FALLEN)
    return sprites.soldier(table.battle.armies[man.side].look, man.side, man.horse, drawn.left, drawn.pose)


def _piece(table: Battlefield, man: Man, player: str) -> Piece:
    return Piece(
        id=man.id,
        at=man.at,
        sprite=_sprite(table, man),
        radius=man.base.radius if man.standing else 0,
        label=touching.man_label(table, man, player),
        tag=str(man.number) if man.standing else "",
        colour=COLOURS[man.side],
    )


def _toys(table: Battlefield) -> list[Piece]:
    return [
        Piece(
            id=id,
            at=toy.at,
            sprite=sprites.toy(toy.kind, toy.size),
            radius=toy.ground.radius,
            label=touching.toy_label(toy),
        )
        for id, toy in enumerate(table.battle.scenery, FIRST_TOY)
    ]


def _plan(table: Battlefield, after: Battlefield, focus: Focus) -> list[Mark]:
    ghosts = {man.at: _sprite(after, man) for man in after.men if man != table.men[man.id]}
    moves, shots = planned(table, after, focus)
    return [
        Mark(stroke=stroke, start=trail.start, end=trail.end, colour=COLOURS[trail.side], ghost=ghost)
        for stroke, trail, ghost in (
            *((Stroke.MOVE, move, ghosts.get(move.end)) for move in moves),
            *((Stroke.THROW, shot, None) for shot in shots),
        )
    ]


def _clashes(table: Battlefield) -> list[Mark]:
    pairs = ((man.at, foe.at) for man in table.army(0) for foe in table.touching(man))
    middles = (((a.x + b.x) / 2, (a.y + b.y) / 2) for a, b in pairs)
    return [Mark(stroke=Stroke.CLASH, start=middle, end=middle, colour=_CLASH) for middle in middles]


def _handle(table: Battlefield, after: Battlefield, man: Man, focus: Focus) -> Handle:
    at, radius = shooting_range(after.men[man.id])
    long, own = sprites.stick(LONG_STICK, man.base.radius), sprites.stick(man.stick)
    return Handle(
        piece=man.id,
        reach=(
            Reach(at=at, radius=radius, label=STICKS[LONG_STICK], measure=long, walk=False),
            Reach(at=man.at, radius=man.stick, label=STICKS[man.stick], measure=own),
        ),
        targets=Gestures(table, focus.seat, focus.plan, man.id).targets()
        if focus.picked == (man.id,)
        else (),
    )


def _action(*tables: Battlefield) -> Rect | None:
    places = [man.at for table in tables for man in table.men if man.standing]
    if not places:
        return None
    xs, ys = zip(*places, strict=True)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    return left, top, max(xs) + _MARGIN - left, max(ys) + _MARGIN - top
