"""The picture of the table."""

import math
from enum import StrEnum

from msgspec.structs import replace
from PIL import Image

from cavegame.games.caveman.art.backdrop import Feature, backdrop
from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.header import Banner, Header
from cavegame.games.caveman.art.tags import BODY, Number, Reach, Tag
from cavegame.games.caveman.art.tokens import BeastToken, Token
from cavegame.games.caveman.rules.orders import THROW
from cavegame.render import marks, picture_cache
from cavegame.render.badges import Team, with_key
from cavegame.render.brush import CHALK, UMBER, XY, Colour, Pen, haloed, stamp, star
from cavegame.render.frame import TABLE
from cavegame.render.grounds import Surface
from cavegame.render.placement import Box, place
from cavegame.render.scene import Scene
from cavegame.render.window import WHOLE, Sheet, Window
from cavegame.rules.geometry import Disc, Point
from cavegame.rules.values import Value

MAN_HEIGHT = 90
"""In pixels, which is 28 on a phone that shows the whole table, and 46 at the closest."""

_LYING = (80, 24)
_BEHIND_NAMES = (226, 202, 162)
_CLASH = (255, 206, 64)
_TETHER_FROM = 44
"""A label this much further from its owner than the edge of his base is tied to him.

So is a number that stands nearer to somebody else.
"""


class PlacedToken(Value, frozen=True):
    token: Token
    at: Point


class StrokeKind(StrEnum):
    MOVED = "moved"
    MOVE = "move"
    THROW = "throw"
    HIT = "hit"


class Stroke(Value, frozen=True):
    line: StrokeKind
    start: Point
    end: Point
    clan: int | None


class BoardScene(Scene, frozen=True, kw_only=True):
    features: tuple[Feature, ...]
    prize: Disc | None
    header: Header
    pieces: tuple[PlacedToken, ...]
    """From the back to the front."""
    contacts: tuple[XY, ...]
    strokes: tuple[Stroke, ...]
    picked: tuple[Point, ...]
    tags: tuple[Tag, ...]
    banner: Banner | None
    teams: tuple[Team, ...]
    window: Window = WHOLE
    craters: tuple[Point, ...] = ()

    def in_hindsight(self) -> Scene:
        """A replay's frames are all of one size, and a ground that moved would make its file far larger."""
        return replace(self, window=WHOLE)

    def draw(self) -> Image.Image:
        picture, frame = backdrop(self.features, self.prize, self.craters, self.window), self.window.frame
        for reach in (tag for tag in self.tags if isinstance(tag, Reach)):
            mark = marks.ring if reach.text == THROW else marks.pool
            mark(
                picture,
                frame.at(reach.owner.at),
                reach.owner.radius * frame.inch,
                ink_of(reach.clan),
                within=frame.box,
            )
        for at in self.picked:
            stamp(picture, _spotlight(), frame.at(at))
        # Missiles fly behind the pieces, whose faces they would hide.
        hits = self._draw_strokes(picture)
        for piece in self.pieces:
            stamp(picture, piece.token.sprite(MAN_HEIGHT), frame.at(piece.at))
        for spot, ink in hits:
            stamp(picture, marks.burst(ink, 16), spot)
        for contact in self.contacts:
            stamp(picture, marks.burst(_CLASH, 17, ink_of(None)), frame.at(contact))
        self._draw_tags(picture)
        self.window.clear_bands(picture, Surface.WALL)
        self.header.draw(Sheet(picture, self.window))
        self.window.name_squares(picture, UMBER, _BEHIND_NAMES)
        if self.banner:
            self.banner.draw(picture)
        return with_key(picture, self.teams)

    def bodies(self) -> list[Box]:
        """What labels keep off."""
        boxes = []
        for piece in (piece for piece in self.pieces if not piece.token.dead):
            if isinstance(piece.token, BeastToken):
                length = piece.token.length * MAN_HEIGHT
                boxes.append(Box.around(TABLE.at(piece.at), (length * 0.7, length * 0.45)))
            else:
                boxes.append(Box.around(TABLE.at(piece.at), _LYING if piece.token.low else BODY))
        return boxes

    def tag_spots(self) -> list[XY | None]:
        """Where each goes, on a picture of the whole table."""
        left, top, right, bottom = self.window.box
        shunned = self.bodies() + [Box.around(TABLE.at(contact), (16, 16)) for contact in self.contacts]
        wishes = [tag.wish(self.window) for tag in self.tags]
        return place(wishes, Box(left - 6, top - 2, right + self.window.scaled(22), bottom + 2), shunned)

    def _draw_strokes(self, picture: Image.Image) -> list[tuple[XY, Colour]]:
        """Returns where the hits landed."""
        hits, frame = [], self.window.frame
        beasts = {
            piece.at: piece.token.length for piece in self.pieces if isinstance(piece.token, BeastToken)
        }
        for stroke in self.strokes:
            start, end, ink = frame.at(stroke.start), frame.at(stroke.end), ink_of(stroke.clan)
            flank = max(28, beasts.get(stroke.end, 0) * MAN_HEIGHT * 0.36)
            if stroke.line is StrokeKind.MOVED:
                marks.arrow(picture, *marks.shorten(start, end, 0, flank * 1.3), ink, faint=True)
            elif stroke.line is StrokeKind.MOVE:
                marks.arrow(picture, *marks.shorten(start, end, 24, 0), ink)
            else:
                start, end = marks.shorten(start, end, 26, flank)
                marks.throw(picture, start, end, ink)
                if stroke.line is StrokeKind.HIT:
                    hits.append((end, ink))
        return hits

    def _draw_tags(self, picture: Image.Image) -> None:
        spots, frame = zip(self.tags, self.tag_spots(), strict=True), self.window.frame
        placed = [(tag, self.window.moved(spot)) for tag, spot in spots if spot]
        numbered = [frame.at(tag.owner.at) for tag in self.tags if isinstance(tag, Number)]
        sprites = [tag.sprite(self.window) for tag, _ in placed]
        for (tag, spot), sprite in zip(placed, sprites, strict=True):
            owner = frame.at(tag.owner.at)
            apart = math.dist(owner, spot)
            far = apart > tag.owner.radius * frame.inch + max(_TETHER_FROM, sprite.width / 2)
            if far or (isinstance(tag, Number) and any(math.dist(at, spot) < apart - 4 for at in numbered)):
                marks.tether(picture, spot, owner, ink_of(tag.clan))
        for (_, spot), sprite in zip(placed, sprites, strict=True):
            stamp(picture, sprite, spot)


@picture_cache.sprites
def _spotlight() -> Image.Image:
    pen = Pen((120, 120), origin=(60, 60))
    pen.polygon(star((0, 0), 55, 42, 14))
    return haloed(pen.mask(), CHALK, ink_of(None), 2.5)
