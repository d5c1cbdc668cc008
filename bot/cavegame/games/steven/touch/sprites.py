"""The table, the men, the toys and the sticks, each as a picture of its own."""

from PIL import Image, ImageOps

from cavegame.games.steven.art.backdrop import STICKS, kitchen_table, measuring_stick, toy_sprite
from cavegame.games.steven.art.colours import PLASTICS
from cavegame.games.steven.art.soldiers import Posture, facing_right
from cavegame.games.steven.rules.scenario import Look, Toy
from cavegame.render.brush import SOOT, UMBER, Pen, haloed
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.scene import Scene
from cavegame.render.window import WHOLE
from cavegame.touch.layout import Art, Sprite

_ZOOM = 2
"""Men and toys are painted larger than for Discord, so that they stay sharp under a pinch."""
_HEADER = 80
"""The pixels at the top of Discord's picture that hold only words."""
_BEHIND_NAMES = (226, 190, 140)
_STICK_WIDTH = 36


def _centred(sprite: Image.Image, width: float, height: float, zoom: int = 1) -> Image.Image:
    """In a frame of so many inches, so that its box is known before it is painted."""
    across, down = (round(inches * TABLE.inch * zoom) for inches in (width, height))
    left, top = (sprite.width - across) // 2, (sprite.height - down) // 2
    return sprite.convert("RGBA").crop((left, top, left + across, top + down))


class TableScene(Scene, frozen=True, kw_only=True):
    def draw(self) -> Image.Image:
        picture = kitchen_table(())
        WHOLE.name_squares(picture, UMBER, _BEHIND_NAMES)
        return picture.crop((0, _HEADER, *SIZE))


class SoldierScene(Scene, frozen=True, kw_only=True):
    look: Look
    side: int
    horse: bool
    left: bool
    pose: Posture

    @property
    def inches(self) -> float:
        return 6.2 if self.horse else 5.4

    def draw(self) -> Image.Image:
        sprite = facing_right(self.look, self.side, self.horse, self.pose, _ZOOM)
        return _centred(ImageOps.mirror(sprite) if self.left else sprite, self.inches, self.inches, _ZOOM)


class ToyScene(Scene, frozen=True, kw_only=True):
    kind: Toy
    size: int

    @property
    def inches(self) -> float:
        return self.size * 1.3

    def draw(self) -> Image.Image:
        return _centred(toy_sprite(self.kind, self.size * _ZOOM), self.inches, self.inches, _ZOOM)


class StickScene(Scene, frozen=True, kw_only=True):
    """It has no word on it, which would be upside down half of the time."""

    inches: int

    def draw(self) -> Image.Image:
        return _centred(measuring_stick(self.inches, "", _STICK_WIDTH), self.inches + 0.4, 2)


class ShotScene(Scene, frozen=True, kw_only=True):
    side: int

    def draw(self) -> Image.Image:
        pen = Pen((64, 64), origin=(32, 32))
        pen.dot(0, 0, 22)
        return haloed(pen.mask(), PLASTICS[self.side].body, SOOT, 4)


BACKDROP = Sprite(
    Art(TableScene(alt="A kitchen table")),
    (
        -TABLE.left / TABLE.inch,
        (_HEADER - TABLE.top) / TABLE.inch,
        SIZE[0] / TABLE.inch,
        (SIZE[1] - _HEADER) / TABLE.inch,
    ),
)


def _square(scene: Scene, inches: float, lift: float = 0) -> Sprite:
    return Sprite(Art(scene), (-inches / 2, -inches / 2 - lift, inches, inches))


def soldier(look: Look, side: int, horse: bool, left: bool, pose: Posture = Posture.STANDING) -> Sprite:
    scene = SoldierScene(alt="A toy soldier", look=look, side=side, horse=horse, left=left, pose=pose)
    return _square(scene, scene.inches, lift=0.35)


def toy(kind: Toy, size: int) -> Sprite:
    scene = ToyScene(alt=f"The {kind}", kind=kind, size=size)
    return _square(scene, scene.inches)


def stick(inches: int, start: float = 0) -> Sprite:
    scene = StickScene(alt=f"The {STICKS[inches]} stick", inches=inches)
    return Sprite(Art(scene), (start - 0.2, -1, inches + 0.4, 2))


def shot(side: int) -> Sprite:
    return _square(ShotScene(alt="A shot", side=side), 1.2)
