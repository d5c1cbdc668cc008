"""The labels on the board, each with the spots where it would like to stand."""

import math

from PIL import Image

from cavegame.games.caveman.art.badges import BADGE, badge_sprite
from cavegame.games.caveman.art.clans import ink_of
from cavegame.games.caveman.art.signs import note_size, note_sprite, tag_size, tag_sprite
from cavegame.render.brush import clear, polar
from cavegame.render.frame import TABLE
from cavegame.render.placement import Wish
from cavegame.rules.geometry import Disc
from cavegame.rules.values import Value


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

    def sprite(self) -> Image.Image:
        number = tag_sprite(self.text, self.clan)
        if self.badge is None:
            return number
        width, height = self._size()
        both, badge = clear((width + 8, height + 16)), badge_sprite(self.badge)
        both.alpha_composite(badge, (0, (both.height - badge.height) // 2))
        left = (both.width + BADGE - number.width) // 2
        both.alpha_composite(number, (left, (both.height - number.height) // 2))
        return both

    def _size(self) -> tuple[int, int]:
        width, height = tag_size(self.text, self.clan)
        return width if self.badge is None else width + BADGE, height

    def wish(self) -> Wish:
        (x, y), size = TABLE.at(self.owner.at), self._size()
        behind = (size[0] / 2 + 13) * (1 if self.left else -1)
        offsets = [(behind, 16), (behind, 0), (0, 30), (-behind, 22), (-behind, 4), (behind, -22)]
        if self.lying:
            offsets = [(-behind * 0.7, -18), (0, 24), (-behind, 4), (0, -20), (0, 0)]
        return Wish(size, [(x + dx, y + dy) for dx, dy in offsets])


class Note(Value, frozen=True, tag="note"):
    """A beast's hits, or a word on the plan."""

    text: str
    owner: Disc
    clan: int | None
    """None for a beast's, which goes under its feet."""

    def sprite(self) -> Image.Image:
        return note_sprite(self.text, ink_of(self.clan))

    def wish(self) -> Wish:
        (x, y), size = TABLE.at(self.owner.at), note_size(self.text)
        edge = self.owner.radius * TABLE.inch
        if self.clan is None:
            offsets = [(0.0, edge * share) for share in (1.15, 0.9, 0.5, -0.95, 0)]
        else:
            beside = edge * 0.7 + size[0] / 2
            offsets = [(0, -edge - 22), (beside, -18), (-beside, -18), (0, edge + 22), (0, 0)]
        return Wish(size, [(x + dx, y + dy) for dx, dy in offsets])


class Reach(Note, frozen=True, tag="reach"):
    """How far a figure can walk, run or throw. The word stands anywhere on the rim of `owner`."""

    def wish(self) -> Wish:
        middle, radius = TABLE.at(self.owner.at), self.owner.radius * TABLE.inch
        rim = [polar(middle, radius, math.tau * (step / 24 - 0.25)) for step in range(24)]
        return Wish(note_size(self.text), rim)


Tag = Number | Note
