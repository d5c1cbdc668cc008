"""The picture of the field, with everyone on it."""

from functools import cache

from msgspec.structs import replace
from PIL import Image

from cavegame.games.farmers.art.backdrop import DEEP, WIDE, empty_field, middle_of
from cavegame.games.farmers.art.figures import COLOURS, LOOKS, figure, name_tag, tag
from cavegame.games.farmers.rules.field import FARMERS, SIZE
from cavegame.games.farmers.rules.state import Clash, Step
from cavegame.render.brush import CHALK, RED, SOOT, UMBER, XY, Colour, Pen, for_stamping, haloed, lay, stamp
from cavegame.render.lettering import fit, write
from cavegame.render.marks import arrow, burst, dot
from cavegame.render.scene import Scene
from cavegame.rules.geometry import Point
from cavegame.rules.values import Value

_BLUE: Colour = (24, 60, 190)
_HEIGHT = 120
FOOTER = 34
"""The size of its type."""


class DrawnPiece(Value, frozen=True):
    number: int
    side: int
    at: Point
    player: str
    thinking: bool
    own: bool


class FieldScene(Scene, frozen=True, kw_only=True):
    heading: str
    strengths: tuple[int, int]
    played: int
    rounds: int
    pieces: tuple[DrawnPiece, ...]
    huddled: tuple[int, ...]
    """The sides whose starting squares are still a secret."""
    steps: tuple[Step, ...]
    planned: tuple[Step, ...]
    clashes: tuple[Clash, ...]
    reach: tuple[Point, ...]
    footer: str
    winner: int | None

    def draw(self) -> Image.Image:
        picture = empty_field()
        self._draw_header(picture)
        for square in self.reach:
            stamp(picture, _glow(), middle_of(square))
        for side in self.huddled:
            _draw_huddle(picture, side, self.strengths[side])
        for piece in self.pieces:
            _draw_piece(picture, piece)
        own = {piece.number for piece in self.pieces if piece.own}
        for step in (*self.steps, *self.planned):
            arrow(picture, *_lane(step), _BLUE if step.piece in own else (COLOURS[FARMERS], UMBER)[step.side])
        for clash in self.clashes:
            x, y = middle_of(clash.at)
            stamp(picture, burst(RED, 48), (x + 72, y - 42))
            write(picture, clash.score.replace(" ", ""), (x + 72, y - 42), CHALK, halo=RED)
        self._draw_footer(picture)
        return picture

    def in_hindsight(self) -> Scene:
        """Headed by the round whose moves and clashes it shows, rather than by the one to come."""
        return replace(
            self,
            heading=f"Round {self.played} of {self.rounds}" if self.played > 0 else self.heading,
            pieces=tuple(replace(piece, thinking=False) for piece in self.pieces),
            footer="" if self.winner is None else self.footer,
        )

    def _draw_header(self, picture: Image.Image) -> None:
        middle = picture.width / 2
        for side, team in enumerate(("Farmers", "Hunters")):
            sprite = tag(side, f"{team} {self.strengths[side]}", 300, 42)
            stamp(picture, sprite, (middle + (2 * side - 1) * (middle - 24 - sprite.width / 2), 52))
        heading, size = fit(self.heading, 46, 560, 34)
        write(picture, heading, (middle, 34), SOOT, size, halo=CHALK)
        pitch = min(40, 560 // self.rounds)
        for index in range(self.rounds):
            spot = (middle + (index - (self.rounds - 1) / 2) * pitch, 80)
            stamp(picture, dot(UMBER, 12), spot)
            if index >= self.played:
                stamp(picture, dot(CHALK, 7), spot)

    def _draw_footer(self, picture: Image.Image) -> None:
        spot = (picture.width / 2, picture.height - 32)
        if self.winner is None:
            write(picture, self.footer, spot, SOOT, FOOTER, halo=CHALK)
        else:
            stamp(picture, tag(self.winner, self.footer, picture.width - 60, 42), spot)


def _draw_piece(picture: Image.Image, piece: DrawnPiece) -> None:
    x, y = middle_of(piece.at)
    if piece.own:
        stamp(picture, _spotlight(), (x, y - 6))
    stamp(picture, figure(piece.side, piece.number % LOOKS, _HEIGHT), (x, y - 21))
    name_tag(picture, piece.side, piece.number, piece.player, (x, y + 59), WIDE - 22)
    if piece.thinking:
        stamp(picture, _thought(), (x - 66, y - 50))
        write(picture, "?", (x - 68, y - 53), SOOT)


def _draw_huddle(picture: Image.Image, side: int, count: int) -> None:
    """A team waits in the middle of its own ground, on no square in particular."""
    x, y = middle_of(((0.5, SIZE - 1.5)[side], SIZE // 2))
    rows = [range(first, count, 3) for first in range(min(3, count))]
    for index, row in enumerate(rows):
        for place, number in enumerate(row):
            across = (place - (len(row) - 1) / 2) * 92 + (index - 1) * 14
            spot = (x + across, y + 20 + (index - (len(rows) - 1) / 2) * 112)
            stamp(picture, figure(side, (number + place) % LOOKS, 156), spot)
    sign = tag(side, f"{('Farmers', 'Hunters')[side]} start here", 2 * WIDE - 30, 40)
    stamp(picture, sign, (x, y - 1.5 * DEEP))


def _lane(step: Step) -> tuple[XY, XY]:
    """An arrow crosses the rope, and each way has a lane of its own, so that a swap shows as two."""
    dx, dy = step.end.x - step.start.x, step.end.y - step.start.y
    x, y = middle_of((step.start.x + dx / 2, step.start.y + dy / 2))
    x, y = x - 96 * dy, y + (4 + 16 * dx if dx else 0)
    return (x - 52 * dx, y - 52 * dy), (x + 52 * dx, y + 52 * dy)


@cache
def _thought() -> Image.Image:
    pen = Pen((76, 70), origin=(36, 32))
    pen.dot(0, 0, 21)
    pen.dot(25, 19, 5)
    return for_stamping(haloed(pen.mask(), CHALK, SOOT, 1.8))


@cache
def _spotlight() -> Image.Image:
    rim, pool = (Pen((160, 160), origin=(80, 80)) for _ in range(2))
    rim.dot(0, 0, 73)
    rim.dot(0, 0, 65, ink=0)
    pool.dot(0, 0, 65, ink=170)
    sprite = haloed(rim.mask(), _BLUE, width=2)
    lay(sprite, CHALK, pool.mask())
    return for_stamping(sprite)


@cache
def _glow() -> Image.Image:
    return Image.new("RGBA", (WIDE - 18, DEEP - 18), (255, 255, 255, 130)).convert("RGBa")
