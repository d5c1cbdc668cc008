"""An event's rolls, as dice that tumble on to the board."""

from collections.abc import Sequence

from PIL import Image

from cavegame.render.dice import SHAPES, Dye, die_sprite, dyed_die
from cavegame.render.roll_strip import face_name
from cavegame.render.scene import Scene
from cavegame.rules.dice import Die
from cavegame.rules.events import Event
from cavegame.touch.beats import Dice, Face
from cavegame.touch.layout import Art

_PIXELS = 160


class DieScene(Scene, frozen=True, kw_only=True):
    die: Die
    face: int
    shape: int = 0
    dye: Dye | None = None

    def draw(self) -> Image.Image:
        if self.dye:
            return dyed_die(self.face, _PIXELS, self.shape, self.dye)
        return die_sprite(self.die, self.face, _PIXELS, self.shape)


def dice(event: Event, dyes: Sequence[Dye] = ()) -> Dice:
    """It has no faces if nothing with a picture was rolled. `dyes` colour each side's ordinary dice."""
    faces = []
    for roll in event.rolls:
        if roll.die is Die.LOT:
            continue
        side, name = event.owner(roll), face_name(roll.die, roll.face)
        dye = dyes[side] if dyes and side is not None and roll.die is Die.PIPS else None
        shape = roll.index % SHAPES if roll.die is Die.ROCK else SHAPES // 2
        scene = DieScene(alt=name, die=roll.die, face=roll.face, shape=shape, dye=dye)
        faces.append(Face(Art(scene), f"{dye.name} {name}" if dye else name))
    return Dice(tuple(faces))
