"""Discord's figures, hands and wall, each as a picture of its own."""

from PIL import Image

from cavegame.games.caveman.art.backdrop import Feature, backdrop
from cavegame.games.caveman.art.board import MAN_HEIGHT
from cavegame.games.caveman.art.clans import PAINTS
from cavegame.games.caveman.art.signs import Sign, sign_sprite
from cavegame.games.caveman.art.tokens import BeastToken, Token
from cavegame.games.caveman.rules.hands import Hand
from cavegame.render import brush
from cavegame.render.brush import CHALK, OCHRE, SOOT, UMBER, Pen
from cavegame.render.frame import TABLE
from cavegame.render.grounds import Surface, ground
from cavegame.render.scene import Scene
from cavegame.render.window import WHOLE
from cavegame.rules.geometry import HEIGHT, WIDTH, Disc, Point
from cavegame.touch.layout import Art, Rect, Sprite

MAN_INCHES = MAN_HEIGHT / TABLE.inch
_SHARPNESS = 48
"""Pixels to the inch: twice Discord's, for those who zoom in."""
_FIELD: Rect = (-1.8, -2, WIDTH + 2.8, HEIGHT + 3)
"""The table with some wall around it, for the squares' names and the heads of those at its edge."""


class TokenScene(Scene, frozen=True, kw_only=True):
    """A square with the piece in its middle, so that its size is known without painting it."""

    token: Token
    height: int
    """Of a lug, in pixels."""

    @property
    def side(self) -> float:
        """In lugs' heights."""
        return 1.4 * (self.token.length if isinstance(self.token, BeastToken) else 1.14)

    def draw(self) -> Image.Image:
        sprite, side = self.token.sprite(self.height).convert("RGBA"), round(self.side * self.height)
        left, top = (sprite.width - side) // 2, (sprite.height - side) // 2
        return sprite.crop((left, top, left + side, top + side))


class FieldScene(Scene, frozen=True, kw_only=True):
    features: tuple[Feature, ...]
    prize: Disc | None
    craters: tuple[Point, ...]

    def draw(self) -> Image.Image:
        x, y, width, height = _FIELD
        left, top, right, bottom = map(round, (*TABLE.at((x, y)), *TABLE.at((x + width, y + height))))
        wall = backdrop(self.features, self.prize, self.craters)
        WHOLE.name_squares(wall, UMBER, CHALK)
        return wall.crop((left, top, right, bottom))


class WallScene(Scene, frozen=True, kw_only=True):
    size: tuple[int, int]

    def draw(self) -> Image.Image:
        return ground(Surface.WALL, self.size)


class HandScene(Scene, frozen=True, kw_only=True):
    hand: Hand
    clan: int | None

    def draw(self) -> Image.Image:
        return sign_sprite(Sign(self.hand), OCHRE if self.clan is None else PAINTS[self.clan].glow, 240)


class SpanScene(Scene, frozen=True, kw_only=True):
    """A spread hand in a box of 100 by 90, with its thumb at 0,30 and its little finger at 100,30."""

    def draw(self) -> Image.Image:
        pen = Pen((400, 360), 4)
        pen.blob("36,46 52,38 68,44 70,60 62,76 60,88 42,88 40,74 33,60")
        pen.stroke("42,66 22,48 5,31", 16, 11, 8)
        for finger in ("42,48 34,28 28,11", "52,44 52,22 53,6", "61,46 70,28 77,13", "65,54 82,41 95.5,31"):
            pen.stroke(finger, 11, 9, 7.5)
        return brush.faded(brush.haloed(pen.mask(), OCHRE, UMBER, 7), 220)


class MissileScene(Scene, frozen=True, kw_only=True):
    arrow: bool
    """It points to the right. Otherwise it is a rock."""

    def draw(self) -> Image.Image:
        pen = Pen((108, 108), origin=(4, 4))
        if self.arrow:
            pen.stroke("6,50 80,50", 5)
            pen.polygon("74,39 99,50 74,61")
            pen.polygon("2,40 16,40 26,50 16,60 2,60 10,50")
        else:
            pen.blob("34,32 56,27 72,42 68,64 48,73 29,58")
        return brush.haloed(pen.mask(), SOOT)


def square(side: float, lift: float = 0) -> Rect:
    half = round(side / 2, 2)
    return -half, round(-half - lift, 2), 2 * half, 2 * half


def token_sprite(token: Token, inches: float = MAN_INCHES) -> Sprite:
    """`inches` is the height of a lug."""
    scene = TokenScene(alt="", token=token, height=round(inches * _SHARPNESS))
    # It is lifted to stand on its base, where its tag hides only its feet.
    lift = token.length / 8 if isinstance(token, BeastToken) else 0.12 if token.low else 0.3
    return Sprite(Art(scene), square(scene.side * inches, lift * inches))


def field_sprite(
    features: tuple[Feature, ...], prize: Disc | None, craters: tuple[Point, ...] = ()
) -> Sprite:
    scene = FieldScene(alt="", features=features, prize=prize, craters=craters)
    return Sprite(Art(scene), _FIELD)


def wall_sprite(width: int, height: int) -> Sprite:
    return Sprite(
        Art(WallScene(alt="", size=(width * _SHARPNESS, height * _SHARPNESS))), (0, 0, width, height)
    )


def hand_art(hand: Hand, clan: int | None) -> Art:
    return Art(HandScene(alt=hand, hand=hand, clan=clan))


def span_sprite(inches: float) -> Sprite:
    return Sprite(Art(SpanScene(alt="")), (0, -0.3 * inches, inches, 0.9 * inches))


def missile_sprite(*, arrow: bool) -> Sprite:
    return Sprite(Art(MissileScene(alt="", arrow=arrow)), square(2.6))
