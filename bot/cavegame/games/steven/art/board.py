"""The picture of the table, with the battle on it."""

import math

from msgspec.structs import replace
from PIL import Image

from cavegame.games.steven.art.backdrop import STICKS_LENGTH, kitchen_table, lay_sticks
from cavegame.games.steven.art.colours import PLASTICS, sign, sign_size
from cavegame.games.steven.art.soldiers import Posture, soldier
from cavegame.games.steven.rules.scenario import Look, Scenery
from cavegame.render import marks
from cavegame.render.badges import Team, badged, with_key
from cavegame.render.brush import CHALK, SOOT, XY, Colour, Pen, Size, stamp
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.grounds import Surface
from cavegame.render.lettering import LEGIBLE, fit
from cavegame.render.placement import Box, Wish, place
from cavegame.render.scene import Scene
from cavegame.render.window import WHOLE, Sheet, Window, window_on
from cavegame.rules.geometry import Disc, Point
from cavegame.rules.values import Value

_CLASH: Colour = (255, 214, 64)
_BEHIND_NAMES: Colour = (226, 190, 140)
_CORNER = 380
"""The room for each army's name, at the top."""
_TETHER_FROM = 72
_MAN = 3
"""From a rider's middle to the top of his hat, in inches."""


class DrawnMan(Value, frozen=True):
    side: int
    number: int
    horse: bool
    at: Point
    left: bool
    """Which way he faces."""
    pose: Posture
    badge: int | None
    """Which of his army's players he belongs to, if it has several."""

    def sign_size(self, window: Window) -> Size:
        size = window.scaled(LEGIBLE)
        width, height = sign_size(str(self.number), size)
        return width if self.badge is None else width + size, height

    def wish(self, window: Window) -> Wish:
        """His number goes behind his legs, where it hides the least of him."""
        size, (x, y) = self.sign_size(window), TABLE.at(self.at)
        back = (size[0] / 2 + (46 if self.horse else 20)) * (1 if self.left else -1)
        offsets = ((back, 22), (0, 56), (-back, 26), (back, -8), (-back, -8), (0, 22))
        return Wish(size, [(x + dx, y + dy) for dx, dy in offsets])


class Trail(Value, frozen=True):
    side: int
    start: Point
    end: Point
    hit: bool = False


class ArmyLabel(Value, frozen=True):
    """What the top of the picture says of one army."""

    look: Look
    name: str
    standing: int
    players: tuple[str, ...]


class BattleScene(Scene, frozen=True, kw_only=True):
    scenery: tuple[Scenery, ...]
    corners: tuple[ArmyLabel, ...]
    heading: str
    turn: str
    last_heading: str
    """The round of the moves and shots that are shown."""
    figures: tuple[DrawnMan, ...]
    """From the back to the front."""
    moves: tuple[Trail, ...]
    planned: bool
    """Whether the moves are still to be made."""
    shots: tuple[Trail, ...]
    clashes: tuple[XY, ...]
    walks: tuple[Disc, ...]
    """Where the men who are picked can go."""
    ranges: tuple[Disc, ...]
    """How far they can shoot."""
    result: str
    winner: int | None
    window: Window = WHOLE

    def in_hindsight(self) -> Scene:
        return replace(self, heading=self.last_heading, turn=self.turn if self.result else "", window=WHOLE)

    def framed(self) -> "BattleScene":
        """Closed in on what matters. A finished battle shows the whole table."""
        if self.result:
            return self
        men = [Disc(man.at, _MAN) for man in self.figures if man.pose is not Posture.FALLEN]
        trails = [Disc(move.start, 0) for move in self.moves] + [Disc(shot.end, _MAN) for shot in self.shots]
        return replace(self, window=window_on([*men, *trails, *self.walks, *self.ranges], STICKS_LENGTH))

    def draw(self) -> Image.Image:
        picture, frame = kitchen_table(self.scenery, self.window), self.window.frame
        self._light_walks(picture)
        for reach in self.ranges:
            marks.ring(
                picture, frame.at(reach.at), reach.radius * frame.inch, SOOT, weight=3, within=frame.box
            )
        self._draw_figures(picture, Posture.FALLEN)
        self._draw_figures(picture, Posture.PLANNED)
        for move in self.moves:
            ends = marks.shorten(
                frame.at(move.start), frame.at(move.end), *((24, 8) if self.planned else (0, 36))
            )
            marks.arrow(picture, *ends, PLASTICS[move.side].dark, faint=not self.planned)
        for shot in self.shots:
            ends = marks.shorten(frame.at(shot.start), frame.at(shot.end), 28, 20)
            marks.throw(picture, *ends, PLASTICS[shot.side].dark, bow=0)
            if shot.hit:
                stamp(picture, marks.burst(PLASTICS[shot.side].dark), ends[1])
        self._draw_figures(picture, Posture.STANDING)
        for clash in self.clashes:
            stamp(picture, marks.burst(_CLASH, 19, SOOT), frame.at(clash))
        self._draw_numbers(picture)
        self.window.clear_bands(picture, Surface.WOOD)
        self._draw_header(Sheet(picture, self.window))
        self.window.name_squares(picture, SOOT, _BEHIND_NAMES)
        lay_sticks(picture, self.window)
        if self.result:
            text, size = fit(self.result, 76, SIZE[0] - 200, 48)
            stamp(picture, sign(self.winner, text, size), (SIZE[0] / 2, self._banner_height()))
        armies = zip(self.corners, PLASTICS, strict=True)
        return with_key(picture, [Team(army.name, army.players, p.lettering, p.body) for army, p in armies])

    def numbers(self) -> list[tuple[DrawnMan, XY]]:
        """Where each standing man's number goes."""
        men = [figure for figure in self.figures if figure.pose is Posture.STANDING]
        bodies = [Box.around(TABLE.at(man.at), (92 if man.horse else 40, 84)) for man in men]
        spots = place([man.wish(self.window) for man in men], self.window.box, bodies)
        return [(man, spot) for man, spot in zip(men, spots, strict=True) if spot]

    def _light_walks(self, picture: Image.Image) -> None:
        """A pool of light, since one more dotted line would be taken for a shot."""
        if not self.walks:
            return
        left, top, right, bottom = map(round, self.window.frame.box)
        pen = Pen((right - left, bottom - top), TABLE.inch, oversample=1)
        for rim, ink in ((0.2, 255), (0, 130)):
            for (x, y), radius in self.walks:
                pen.dot(x, y, radius + rim, ink)
        mask = pen.mask()
        if box := mask.getbbox():
            picture.paste((255, 255, 255), (left + box[0], top + box[1]), mask.crop(box))

    def _draw_figures(self, picture: Image.Image, pose: Posture) -> None:
        for man in (figure for figure in self.figures if figure.pose is pose):
            x, y = self.window.frame.at(man.at)
            sprite = soldier(self.corners[man.side].look, man.side, man.horse, man.left, pose)
            stamp(picture, sprite, (x, y - 8))

    def _draw_numbers(self, picture: Image.Image) -> None:
        numbers, frame = [(man, self.window.moved(spot)) for man, spot in self.numbers()], self.window.frame
        for man, spot in numbers:
            if math.dist(spot, frame.at(man.at)) > _TETHER_FROM:
                marks.tether(picture, spot, frame.at(man.at), SOOT)
        size = self.window.scaled(LEGIBLE)
        for man, spot in numbers:
            stamp(picture, badged(sign(man.side, str(man.number), size), man.badge, size), spot)

    def _draw_header(self, sheet: Sheet) -> None:
        for side, corner in enumerate(self.corners):
            name, size = fit(corner.name, 42, _CORNER - 110, 30)
            text, edge = f"{name} {corner.standing}", (16, SIZE[0] - 16)[side]
            middle = edge + (0.5 - side) * (sign_size(text, size)[0] + 12)
            sheet.stamp(sign(side, text, sheet.scaled(size)), (middle, 36))
            players, size = fit(", ".join(dict.fromkeys(corner.players)), 30, _CORNER - 20)
            sheet.write(players, (edge + (0.5 - side) * 16, 84), SOOT, size, halo=CHALK, align=side)
        for line, y, largest in ((self.heading, 34, 46), (self.turn, 82, 34)):
            text, size = fit(line, largest, SIZE[0] - 2 * _CORNER - 30, 28)
            sheet.write(text, (SIZE[0] / 2, y), SOOT, size, halo=CHALK)

    def _banner_height(self) -> float:
        """Across the row of the table that has the fewest men standing near it."""
        rows = [man.at.y for man in self.figures if man.pose is Posture.STANDING]
        return TABLE.at((0, min((18, 3, 33, 10, 26), key=lambda y: sum(abs(y - row) < 4 for row in rows))))[1]
