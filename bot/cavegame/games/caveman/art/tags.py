"""The labels on the board, each with the spots where it would like to stand."""

import math

from PIL import Image

from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.signs import note_size, note_sprite, tag_size, tag_sprite
from cavegame.render.badges import badged
from cavegame.render.brush import Size, polar
from cavegame.render.frame import TABLE
from cavegame.render.lettering import LEGIBLE
from cavegame.render.placement import Wish
from cavegame.render.window import Window
from cavegame.rules.geometry import Disc
from cavegame.rules.values import Value

BODY: Size = (40, 76)
"""The part of a standing man that no label should cover, in pixels."""


class Number(Value, frozen=True, tag="number"):
    """A figure's label."""

    text: str
    owner: Disc
    clan: int
    left: bool
    """Which way he faces. His number goes behind him."""
    lying: bool
    """Then his head is behind him, so it goes above his knees."""
    badge: int | None = None
    """His seat's, if his clan has several."""

    def sprite(self, window: Window) -> Image.Image:
        size = window.scaled(LEGIBLE)
        return badged(tag_sprite(self.text, self.clan, size), self.badge, size)

    def wish(self, window: Window) -> Wish:
        (x, y), type_size = TABLE.at(self.owner.at), window.scaled(LEGIBLE)
        width, height = tag_size(self.text, self.clan, type_size)
        size = width if self.badge is None else width + type_size, height
        behind = (size[0] / 2 + BODY[0] / 2) * (1 if self.left else -1)
        if self.lying:
            offsets = [
                (-behind * 0.5, -12 - height / 2),
                (0, 22 + height / 2),
                (-behind * 1.7, 4),
                (behind * 1.7, 4),
            ]
        else:
            beside = [(way * behind, down) for way in (1, -1) for down in (16, 0, 32, -16, -32)]
            offsets = [*beside[:3], (0, (BODY[1] + height) / 2), *beside[3:], (0, -(BODY[1] + height) / 2)]
        return Wish(size, [(x + dx, y + dy) for dx, dy in offsets])


class Note(Value, frozen=True, tag="note"):
    """A beast's hits, or a word on the plan."""

    text: str
    owner: Disc
    clan: int | None
    """None for a beast's, which goes under its feet."""

    def sprite(self, window: Window) -> Image.Image:
        return window.shrunk(note_sprite(self.text, ink_of(self.clan)))

    def size(self, window: Window) -> Size:
        width, height = note_size(self.text)
        return window.scaled(width), window.scaled(height)

    def wish(self, window: Window) -> Wish:
        (x, y), size = TABLE.at(self.owner.at), self.size(window)
        edge = self.owner.radius * TABLE.inch
        if self.clan is None:
            offsets = [(0.0, edge * share) for share in (1.15, 0.9, 0.5, -0.95, 0)]
        else:
            beside = edge * 0.7 + size[0] / 2
            offsets = [(0, -edge - 22), (beside, -18), (-beside, -18), (0, edge + 22), (0, 0)]
        return Wish(size, [(x + dx, y + dy) for dx, dy in offsets])


class Reach(Note, frozen=True, tag="reach"):
    """How far a figure can walk, run or throw. The word stands anywhere on the rim of `owner`."""

    def wish(self, window: Window) -> Wish:
        middle, radius = TABLE.at(self.owner.at), self.owner.radius * TABLE.inch
        rim = [polar(middle, radius, math.tau * (step / 24 - 0.25)) for step in range(24)]
        return Wish(self.size(window), rim)


Tag = Number | Note
