"""The picture of a turn's big moment, with up to two lesser ones under it."""

import math
from typing import NamedTuple

from PIL import Image

from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.tokens import BeastToken, Token
from cavegame.render import marks
from cavegame.render.brush import CHALK, UMBER, stamp
from cavegame.render.dice import SHAPES, die_sprite
from cavegame.render.frame import SIZE
from cavegame.render.grounds import Surface, ground
from cavegame.render.lettering import fit, write
from cavegame.render.scene import Scene
from cavegame.rules.dice import Die
from cavegame.rules.values import Value

MOST_VIGNETTES = MOST_IN_A_PARTY = 3

_FLAMES = (((206, 62, 18), 0.5), ((246, 140, 30), 0.34), ((255, 214, 90), 0.18))
_DICE = (120, 84, 60, 42)
"""Their sizes are few, as each is painted and kept."""


class _Format(NamedTuple):
    """In pixels."""

    width: int
    height: int
    man: int
    name: int
    verdict: int


_LARGE, _SMALL = _Format(SIZE[0], 320, 190, 42, 60), _Format(SIZE[0] // 2, 216, 112, 32, 38)


class Party(Value, frozen=True):
    """Those at one end of a vignette."""

    tokens: tuple[Token, ...]
    """From the front to the back. Lava has none."""
    clan: int | None
    name: str
    pick: str = ""

    def draw(self, picture: Image.Image, x: float, floor: float, form: _Format) -> None:
        if not self.tokens:
            for colour, share in _FLAMES:
                stamp(
                    picture, marks.burst(colour, round(form.man * share), colour), (x, floor - form.man / 2)
                )
        for rank, token in reversed(list(enumerate(self.tokens))):
            tall = form.man * (0.7 if rank else 1)
            lug = tall * 1.2 / token.length if isinstance(token, BeastToken) else tall
            sprite = token.sprite(lug, fade_dead=False)
            aside = (0, -1, 1)[rank] * form.man * 0.45
            stamp(picture, sprite, (x + aside, floor - min(tall, sprite.height) / 2 - abs(aside) / 3))
        name, size = fit(self.name, form.name, round(form.width * 0.36), smallest=26)
        write(picture, name, (x, floor + form.name * 0.8), ink_of(self.clan), size, halo=CHALK)
        if self.pick:
            write(picture, self.pick, (x, floor - form.man - form.name * 0.45), UMBER, form.name, halo=CHALK)


class Vignette(Value, frozen=True):
    by: Party | None
    to: Party | None
    dice: tuple[tuple[Die, int], ...]
    verdict: str
    flight: bool
    """Whether a missile flies from the one to the other."""

    def draw(self, picture: Image.Image, middle: float, top: int, form: _Format) -> None:
        floor, apart = top + form.height - form.name * 1.7, form.width * 0.315
        room = form.width * 0.27
        if not (self.by and self.to):
            middle, room = middle + apart / 2 * (1 if self.by else -1), form.width * 0.36
        ink = ink_of(self.by.clan if self.by else None)
        if self.flight:
            reach, y = apart - form.man * 0.45, floor - form.man * 0.68
            marks.throw(picture, (middle - reach, y), (middle + reach, y), ink, bow=0.11)
        for party, side in ((self.by, -1), (self.to, 1)):
            if party:
                party.draw(picture, middle + side * apart, floor, form)
        self._draw_dice(picture, middle, floor - form.man * 0.36, form)
        verdict, size = fit(self.verdict, form.verdict, round(room), smallest=26)
        y = floor + form.name * 0.7 if self.dice else floor - form.man * 0.25
        write(picture, verdict, (middle, y), UMBER, size, halo=CHALK)

    def _draw_dice(self, picture: Image.Image, x: float, y: float, form: _Format) -> None:
        """As large as will fit between the two. A great volley's rocks overlap."""
        width, height, count = form.width * 0.36, form.man * 0.76, len(self.dice)
        size = next((size for size in _DICE if (width // size) * (height // size) >= count), _DICE[-1])
        rows = max(1, min(int(height // size), math.ceil(count / (width // size))))
        across = math.ceil(count / rows)
        for index, (die, face) in enumerate(self.dice):
            row, column = divmod(index, across)
            along = (column - (min(across, count - row * across) - 1) / 2) * min(size, width / across)
            sprite = die_sprite(die, face, size, index % SHAPES if die is Die.ROCK else 0)
            stamp(picture, sprite, (x + along, y + (row - (rows - 1) / 2) * size * 0.92))


class Vignettes(Scene, frozen=True, kw_only=True):
    shown: tuple[Vignette, ...]
    """The one that mattered most comes first."""

    def draw(self) -> Image.Image:
        first, *rest = self.shown
        picture = ground(Surface.WALL, (SIZE[0], _LARGE.height + (_SMALL.height if rest else 0)))
        middle, seam = SIZE[0] / 2, _LARGE.height
        first.draw(picture, middle, 0, _LARGE)
        if rest:
            marks.tether(picture, (20, seam), (SIZE[0] - 20, seam), UMBER)
        if len(rest) > 1:
            marks.tether(picture, (middle, seam + 16), (middle, picture.height - 16), UMBER)
        for index, vignette in enumerate(rest):
            vignette.draw(picture, middle + (index - (len(rest) - 1) / 2) * _SMALL.width, seam, _SMALL)
        return picture
