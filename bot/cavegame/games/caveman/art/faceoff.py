"""Fighters face to face and drawn large, with the hands that they have thrown."""

import math

from PIL import Image

from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.signs import HEART, Sign, note_sprite, sign_sprite, stencil
from cavegame.games.caveman.art.tokens import BeastToken, Token
from cavegame.games.caveman.rules.hands import Throw
from cavegame.render import marks
from cavegame.render.brush import CHALK, OCHRE, UMBER, XY, stamp
from cavegame.render.frame import SIZE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import fit, write
from cavegame.render.placement import Box
from cavegame.render.scene import Scene
from cavegame.rules.values import Value

MOST_FIGHTS = 8
THROWS_SHOWN = 3

_SPENT = (150, 124, 96)


class Contender(Value, frozen=True):
    """One side of a fight."""

    fighter: Token
    clan: int | None
    name: str
    lost: int
    seconds: tuple[Token, ...] = ()
    """Friends who are in contact too."""
    hits: int = 0
    """What it will take to kill a beast."""


class Pairing(Value, frozen=True):
    corners: tuple[Contender, Contender]
    throws: tuple[Throw, ...]
    """The latest `THROWS_SHOWN` at most."""

    def draw(self, picture: Image.Image, panel: Box) -> None:
        middle, _ = panel.middle
        width, height = panel.right - panel.left, panel.bottom - panel.top
        room = min(height * 0.62, width * 0.27)
        # Beside a beast, a man is drawn small.
        tall = room * (0.72 if any(isinstance(c.fighter, BeastToken) for c in self.corners) else 1)
        size = round(max(32, height / 10))
        floor = panel.bottom - size * 1.7
        for corner, side in zip(self.corners, (-1, 1), strict=True):
            x = middle + side * width * 0.3
            for rank, second in enumerate(corner.seconds):
                behind = (x + side * room * 0.52, floor - room * (0.86 - 0.5 * rank))
                stamp(picture, second.sprite(room * 0.42), behind)
            if isinstance(corner.fighter, BeastToken):
                stamp(
                    picture, corner.fighter.sprite(room * 1.14 / corner.fighter.length), (x, floor - room / 2)
                )
                stamp(
                    picture,
                    note_sprite(f"{HEART}{corner.hits}", UMBER),
                    (x + side * room * 0.42, floor - room * 1.04),
                )
            else:
                sprite = corner.fighter.sprite(tall)
                stamp(picture, sprite, (x, floor - min(tall, sprite.height) / 2))
            name, fitted = fit(corner.name, size, round(width * 0.38), smallest=28)
            write(picture, name, (x, floor + size * 0.8), ink_of(corner.clan), fitted, halo=CHALK)
        score = f"{self.corners[1].lost}-{self.corners[0].lost}"
        write(picture, score, (middle, floor + size * 0.8), UMBER, round(size * 1.2), halo=CHALK)
        self._draw_throws(
            picture,
            (middle, (panel.top + floor) / 2 + 6),
            round((floor - panel.top) / (2.4 if len(self.throws) < 2 else 3.5)),
        )

    def _draw_throws(self, picture: Image.Image, middle: XY, hand: int) -> None:
        """A winning hand is stencilled in its clan's paint, and the others are faded."""
        if not self.throws:
            stamp(picture, marks.burst(OCHRE, hand // 2, UMBER), middle)
            write(picture, "v", middle, CHALK, hand // 2, halo=UMBER)
        for row, throw in enumerate(self.throws):
            y = middle[1] + (row - (len(self.throws) - 1) / 2) * hand * 1.05
            for index, corner in enumerate(self.corners):
                sign, spot = Sign(throw.hands[index]), (middle[0] + (index - 0.5) * hand * 1.1, y)
                if throw.loser == 1 - index and not throw.cancelled:
                    stamp(picture, stencil(sign, ink_of(corner.clan), hand * 9 // 10), spot)
                else:
                    stamp(picture, sign_sprite(sign, _SPENT, hand * 8 // 10), spot)
            if throw.cancelled:
                stamp(picture, sign_sprite(Sign.TOTEM, UMBER, hand * 6 // 10), (middle[0], y))


class FaceOff(Scene, frozen=True, kw_only=True):
    fights: tuple[Pairing, ...]
    """`MOST_FIGHTS` at most."""

    def draw(self) -> Image.Image:
        across = min(2, len(self.fights))
        rows = math.ceil(len(self.fights) / across)
        width, height = SIZE[0] / across, 420 if across == 1 else 256
        picture = ground(Surface.WALL, (SIZE[0], rows * height))
        for index, fight in enumerate(self.fights):
            row, column = divmod(index, across)
            alone = index == len(self.fights) - 1 and not column
            left, top = (SIZE[0] - width) / 2 if alone else column * width, row * height
            if column:
                marks.tether(picture, (left, top + 20), (left, top + height - 20), UMBER)
            if row and not column:
                marks.tether(picture, (20, top), (SIZE[0] - 20, top), UMBER)
            fight.draw(picture, Box(left, top, left + width, top + height))
        return picture
