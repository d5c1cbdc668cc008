"""A story's rolls, laid out in one wide picture in the order that they were thrown."""

from collections.abc import Sequence
from itertools import groupby

from PIL import Image

from cavegame.narration.narrator import Line
from cavegame.render.brush import CHALK, UMBER, Colour, stamp
from cavegame.render.dice import SHAPES, Dye, die_sprite, dyed_die
from cavegame.render.frame import SIZE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import LEGIBLE, drawable, fit, text_width, write
from cavegame.render.scene import Scene, alt_text
from cavegame.rules.dice import OCHRE, Die, Roll
from cavegame.rules.values import Value

_WIDTH = SIZE[0]
_MARGIN = 18
_GAP = 34
_CAPTION = 40
_NAME, _NAME_SIZE, _WIDEST_NAME = 42, 30, 200
"""The room for a side's name over its dice."""
_ROOM = _WIDTH - 2 * _MARGIN
_SMALLEST = 72
_LAYOUTS = ((128, 1), (100, 2), (84, 3), (_SMALLEST, 6))
"""Sizes of die, each with the most rows that it may fill."""


class Throw(Value, frozen=True):
    """Dice that lie together, and whose they are if that is shown."""

    dice: tuple[tuple[Die, int], ...]
    dye: Dye | None

    @property
    def name(self) -> str:
        return fit(self.dye.name, _NAME_SIZE, _WIDEST_NAME)[0] if self.dye else ""

    def width(self, die: int) -> int:
        return max(len(self.dice) * die, text_width(self.name, _NAME_SIZE) + _MARGIN)

    def draw(self, picture: Image.Image, size: int, middle: float, top: float) -> None:
        for index, (die, face) in enumerate(self.dice):
            x = middle + (index - (len(self.dice) - 1) / 2) * size * 0.94
            shape = round(x + top) % SHAPES if die in (Die.ROCK, Die.PIPS) else 0
            sprite = dyed_die(face, size, shape, self.dye) if self.dye else die_sprite(die, face, size, shape)
            stamp(picture, sprite, (x, top + size / 2))
        if self.dye:
            write(picture, self.name, (middle, top - 12), self.dye.pips, _NAME_SIZE, halo=self.dye.body)


class Handful(Value, frozen=True):
    """The dice of one event."""

    throws: tuple[Throw, ...]
    caption: str
    ink: Colour

    def width(self, die: int) -> int:
        return max(sum(throw.width(die) for throw in self.throws), text_width(self.caption, LEGIBLE))


class RollStrip(Scene, frozen=True, kw_only=True):
    ground: Surface
    die: int
    """Its size in pixels."""
    rows: tuple[tuple[Handful, ...], ...]

    def draw(self) -> Image.Image:
        named = any(throw.dye for row in self.rows for handful in row for throw in handful.throws)
        above = _NAME if named else 0
        pitch = above + self.die + _CAPTION
        picture = ground(self.ground, (_WIDTH, len(self.rows) * pitch + _MARGIN))
        for index, row in enumerate(self.rows):
            left = (_WIDTH - _row_width(row, self.die)) / 2
            for handful in row:
                width = handful.width(self.die)
                self._draw_handful(picture, handful, left + width / 2, _MARGIN / 2 + above + index * pitch)
                left += width + _GAP
        return picture

    def _draw_handful(self, picture: Image.Image, handful: Handful, middle: float, top: float) -> None:
        left = middle - sum(throw.width(self.die) for throw in handful.throws) / 2
        for throw in handful.throws:
            throw.draw(picture, self.die, left + throw.width(self.die) / 2, top)
            left += throw.width(self.die)
        write(picture, handful.caption, (middle, top + self.die + 16), handful.ink, halo=CHALK)


def roll_strip(
    story: Sequence[Line], on: Surface = Surface.WALL, inks: Sequence[Colour] = (), dyes: Sequence[Dye] = ()
) -> RollStrip | None:
    """None if the story has no dice to show. `inks` colour each side's captions, and `dyes` its dice.

    Of a story too long for one picture, the latest rolls are shown.
    """
    handfuls = [handful for line in story for handful in _handfuls(line, inks, dyes)]
    if not handfuls:
        return None
    for die, most in _LAYOUTS:
        rows = _flow(handfuls, die)
        if len(rows) <= most and all(_row_width(row, die) <= _ROOM for row in rows):
            break
    rows = rows[-most:]
    shown = [handful for row in rows for handful in row]
    heading = "The dice." if len(shown) == len(handfuls) else "The latest dice."
    return RollStrip(alt=alt_text([heading, *map(_describe, shown)]), ground=on, die=die, rows=tuple(rows))


def face_name(die: Die, face: int) -> str:
    if die is Die.ROCK:
        return "ochre" if face == OCHRE else "black"
    if die is Die.FALL:
        return {1: "on his chest", 6: "on his feet"}.get(face, "on his back")
    return f"{face} o'clock" if die is Die.BONE else str(face)


def _describe(handful: Handful) -> str:
    faces = "; ".join(
        f"{throw.name} {', '.join(face_name(*die) for die in throw.dice)}".lstrip()
        for throw in handful.throws
    )
    return f"{handful.caption}: {faces}." if handful.caption else f"{faces}."


def _handfuls(line: Line, inks: Sequence[Colour], dyes: Sequence[Dye]) -> list[Handful]:
    """One for an event, unless it has more dice than a row holds."""
    event = line.event
    rolls = [roll for roll in event.rolls if roll.die is not Die.LOT]
    caption, _ = fit(drawable(line.caption), LEGIBLE, _ROOM // 2)
    ink = inks[event.side] if event.side is not None and event.side < len(inks) else UMBER
    most = _ROOM // _SMALLEST

    def dye_of(roll: Roll) -> Dye | None:
        side = event.owner(roll)
        return dyes[side] if dyes and side is not None and roll.die is Die.PIPS else None

    handfuls = []
    for first in range(0, len(rolls), most):
        runs = groupby(rolls[first : first + most], dye_of)
        throws = tuple(Throw(tuple((roll.die, roll.face) for roll in run), dye) for dye, run in runs)
        handfuls.append(Handful(throws, caption, ink))
    return handfuls


def _row_width(row: Sequence[Handful], die: int) -> int:
    return sum(handful.width(die) + _GAP for handful in row) - _GAP


def _flow(handfuls: Sequence[Handful], die: int) -> list[tuple[Handful, ...]]:
    rows: list[tuple[Handful, ...]] = []
    for handful in handfuls:
        if rows and _row_width((*rows[-1], handful), die) <= _ROOM:
            rows[-1] += (handful,)
        else:
            rows.append((handful,))
    return rows
