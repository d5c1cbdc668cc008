"""The picture of the whole table."""

import math
from enum import StrEnum

from PIL import Image

from cavegame.render import marks
from cavegame.render.brush import CHALK, XY, Size, stamp
from cavegame.render.caveman.header import Banner, Header, ink_of
from cavegame.render.caveman.scenery import Feature, backdrop
from cavegame.render.caveman.signs import tag_size, tag_sprite
from cavegame.render.caveman.tokens import Token
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.lettering import label, label_size
from cavegame.render.placement import Box, Wish, place
from cavegame.render.scene import Scene
from cavegame.rules.geometry import Disc, Point
from cavegame.rules.prompts import Value

MAN_HEIGHT = 90
"""In pixels, which is 28 on a phone."""

_BOUNDS = Box(TABLE.left - 8, TABLE.top - 2, SIZE[0] - 2, TABLE.box.bottom + 2)
_NOTE = 30
_CLASH = (255, 206, 64)
_TETHER_FROM = 44
"""A label this much further from its owner than the edge of his base is tied to him."""


class Placed(Value, frozen=True):
    token: Token
    at: Point


class Line(StrEnum):
    MOVED = "moved"
    MOVE = "move"
    THROW = "throw"
    HIT = "hit"


class Stroke(Value, frozen=True):
    line: Line
    start: Point
    end: Point
    clan: int | None


class Ring(Value, frozen=True):
    disc: Disc
    clan: int
    weight: int


class Tag(Value, frozen=True):
    """A figure's number, a beast's hits, or a note on the plan."""

    text: str
    owner: Disc
    clan: int | None
    left: bool = False
    """Which way the owner faces. His number goes behind him."""
    note: bool = False

    def size(self) -> Size:
        return label_size(self.text, _NOTE) if self.note else tag_size(self.text, self.clan)

    def sprite(self) -> Image.Image:
        if self.note:
            return label(self.text, CHALK, _NOTE, ink_of(self.clan))
        return tag_sprite(self.text, self.clan)

    def wish(self) -> Wish:
        (x, y), (width, _) = TABLE.at(self.owner.at), self.size()
        edge, behind = self.owner.radius * TABLE.inch, (width / 2 + 15) * (1 if self.left else -1)
        if self.note:
            beside = edge + width / 2
            offsets = [(0, -edge - 24), (0, edge + 22), (beside, 0), (-beside, 0), (0, 0)]
        elif self.clan is None:
            offsets = [(0, edge * 0.95), (0, edge * 0.4), (0, 0), (0, -edge)]
        else:
            offsets = [(behind, 20), (behind, 0), (-behind, 24), (0, 36), (-behind, 4), (behind, -24)]
        return Wish(self.size(), [(x + dx, y + dy) for dx, dy in offsets])


class Board(Scene, frozen=True, kw_only=True):
    features: tuple[Feature, ...]
    prize: Disc | None
    header: Header
    pieces: tuple[Placed, ...]
    """From the back to the front."""
    contacts: tuple[XY, ...]
    strokes: tuple[Stroke, ...]
    rings: tuple[Ring, ...]
    tags: tuple[Tag, ...]
    banner: Banner | None

    def draw(self) -> Image.Image:
        picture = backdrop(self.features, self.prize).copy()
        for ring in self.rings:
            middle, radius = TABLE.at(ring.disc.at), ring.disc.radius * TABLE.inch
            marks.ring(picture, middle, radius, ink_of(ring.clan), weight=ring.weight, within=TABLE.box)
        self._draw_strokes(picture, Line.MOVED)
        for piece in self.pieces:
            stamp(picture, piece.token.sprite(MAN_HEIGHT), TABLE.at(piece.at))
        for line in (Line.MOVE, Line.THROW, Line.HIT):
            self._draw_strokes(picture, line)
        for contact in self.contacts:
            stamp(picture, marks.burst(_CLASH, 17, ink_of(None)), TABLE.at(contact))
        self._draw_tags(picture)
        self.header.draw(picture)
        if self.banner:
            self.banner.draw(picture)
        return picture

    def tag_spots(self) -> list[XY | None]:
        faces = (TABLE.at(piece.at) for piece in self.pieces)
        shunned = [Box.around((x, y - 20), (22, 44)) for x, y in faces]
        shunned += [Box.around(TABLE.at(contact), (16, 16)) for contact in self.contacts]
        return place([tag.wish() for tag in self.tags], _BOUNDS, shunned)

    def _draw_strokes(self, picture: Image.Image, line: Line) -> None:
        for stroke in (stroke for stroke in self.strokes if stroke.line is line):
            start, end, ink = TABLE.at(stroke.start), TABLE.at(stroke.end), ink_of(stroke.clan)
            if line is Line.MOVED:
                marks.arrow(picture, *marks.shorten(start, end, 0, 36), ink, faint=True)
            elif line is Line.MOVE:
                marks.arrow(picture, *marks.shorten(start, end, 24, 0), ink)
            else:
                start, end = marks.shorten(start, end, 26, 20)
                marks.throw(picture, start, end, ink)
                if line is Line.HIT:
                    stamp(picture, marks.burst(ink), end)

    def _draw_tags(self, picture: Image.Image) -> None:
        placed = [(tag, spot) for tag, spot in zip(self.tags, self.tag_spots(), strict=True) if spot]
        for tag, spot in placed:
            owner = TABLE.at(tag.owner.at)
            if math.dist(owner, spot) > tag.owner.radius * TABLE.inch + max(_TETHER_FROM, tag.size()[0] / 2):
                marks.tether(picture, spot, owner, ink_of(tag.clan))
        for tag, spot in placed:
            stamp(picture, tag.sprite(), spot)
