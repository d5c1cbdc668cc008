"""The field and the figures, each as a picture of its own, and where the squares are in inches."""

from PIL import Image

from cavegame.games.farmers.art.backdrop import DEEP, WIDE, empty_field, middle_of
from cavegame.games.farmers.art.figures import LOOKS, figure
from cavegame.games.farmers.rules.state import Piece
from cavegame.render.brush import XY
from cavegame.render.frame import SIZE
from cavegame.render.scene import Scene
from cavegame.touch.layout import Art, Rect, Sprite

_INCH = 24
"""In pixels of Discord's picture. The field is then about as wide as the other games' table."""
_HEADER, _FOOTER = 88, 36
_HEIGHT, _ROOM = 232, 264
"""A figure's pixels, and its picture's."""
_FIGURE = 6.4


class GrassScene(Scene, frozen=True, kw_only=True):
    def draw(self) -> Image.Image:
        return empty_field().crop((0, _HEADER, SIZE[0], SIZE[1] - _FOOTER))


class FigureScene(Scene, frozen=True, kw_only=True):
    side: int
    look: int

    def draw(self) -> Image.Image:
        sprite = figure(self.side, self.look, _HEIGHT).convert("RGBA")
        left, top = (sprite.width - _ROOM) // 2, (sprite.height - _ROOM) // 2
        return sprite.crop((left, top, left + _ROOM, top + _ROOM))


BACKDROP = Sprite(
    Art(GrassScene(alt="A field of five squares by five")),
    (0, _HEADER / _INCH, SIZE[0] / _INCH, (SIZE[1] - _HEADER - _FOOTER) / _INCH),
)


def sprite_of(piece: Piece) -> Sprite:
    scene = FigureScene(alt=piece.name.split()[0], side=piece.side, look=piece.number % LOOKS)
    return Sprite(Art(scene), (-_FIGURE / 2, -_FIGURE / 2 - 0.6, _FIGURE, _FIGURE))


def middle(square: XY) -> XY:
    x, y = middle_of(square)
    return round(x / _INCH, 2), round(y / _INCH, 2)


def box(square: XY) -> Rect:
    x, y = middle((square[0] - 0.5, square[1] - 0.5))
    return x, y, round(WIDE / _INCH, 2), round(DEEP / _INCH, 2)
