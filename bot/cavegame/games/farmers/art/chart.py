"""The experiment's chart: a square for each pair of team sizes, darker the more the farmers win."""

import math
from collections.abc import Iterable

from msgspec.structs import replace
from PIL import Image, ImageDraw

from cavegame.games.farmers.art.figures import figure
from cavegame.games.farmers.rules.field import FARMERS, FULL_TEAM, HUNTERS
from cavegame.narration.words import counted, percent
from cavegame.render.brush import CHALK, RED, SOOT, UMBER, XY, Colour, stamp
from cavegame.render.lettering import fit, label, write
from cavegame.render.scene import Scene, alt_text

_SIZE = (1200, 1120)
_WIDE, _DEEP = 102, 72
_LEFT, _BOTTOM = 150, 890
_RAMP: tuple[Colour, ...] = ((255, 238, 150), (196, 214, 104), (108, 174, 92), (30, 116, 66), (8, 58, 40))
"""From the hunters' yellow to the farmers' green, darker all the way, so it reads in greyscale."""


class Chart(Scene, frozen=True, kw_only=True):
    shares: tuple[tuple[int, int, float], ...]
    """Farmers, hunter-gatherers, and the share of their games that the farmers won."""
    method: str
    caution: str
    tallies: tuple[tuple[int, int, int, int], ...] = ()
    """A class's own: farmers, hunter-gatherers, the farmers' wins, and the games."""

    def draw(self) -> Image.Image:
        picture = Image.new("RGB", _SIZE, CHALK)
        middle = picture.width / 2
        write(picture, "How often do the farmers win?", (middle, 54), SOOT, 56)
        for text, y in ((self.method, 118), (self.caution, picture.height - 36)):
            text, size = fit(text, 34, picture.width - 40, 26)
            write(picture, text, (middle, y), UMBER, size)
        tallies = {(farmers, hunters): f"{wins}/{games}" for farmers, hunters, wins, games in self.tallies}
        for farmers, hunters, share in self.shares:
            spot = _middle_of(farmers, hunters)
            _tile(picture, spot, _shade(share), outlined=farmers == hunters)
            ink = CHALK if share >= 0.6 else SOOT
            if tally := tallies.get((farmers, hunters)):
                _draw_tally(picture, spot, tally)
                write(picture, percent(share), (spot[0], spot[1] + 18), ink, 26)
            else:
                write(picture, percent(share), spot, ink)
        _draw_axes(picture)
        _draw_key(picture, picture.height - 92)
        return picture


def chart_scene(cells: Iterable[tuple[int, int, int]], games: int, farmers: str, hunters: str) -> Chart:
    """Each cell is the two team sizes and the farmers' wins. `farmers` and `hunters` name the players."""
    shares = tuple((across, up, wins / games) for across, up, wins in cells)
    method = f"Farmers: {farmers}. Hunter-gatherers: {hunters}. {counted(games, 'game')} in each square."
    # The 95% margin of a share is widest at one half.
    margin = min(100, math.ceil(196 * math.sqrt(0.25 / games)))
    caution = f"Luck alone can move a square by about {counted(margin, 'point')} either way."
    telling = [
        f"{across} against {up}: {percent(share)}."
        for across, up, share in shares
        if across in (up, FULL_TEAM) or up == 1
    ]
    opening = "A chart of how often the farmers win, by the number of farmers against hunter-gatherers."
    return Chart(alt=alt_text([opening, method, *telling]), shares=shares, method=method, caution=caution)


def with_tallies(chart: Chart, tallies: tuple[tuple[int, int, int, int], ...]) -> Chart:
    caution = "In red: the farmers' wins in your class, out of its games."
    told = (f"{across} against {up}: {wins} of {games}." for across, up, wins, games in tallies)
    return replace(chart, alt=alt_text([caution, *told, chart.alt]), caution=caution, tallies=tallies)


def _middle_of(farmers: float, hunters: float) -> XY:
    return _LEFT + (farmers - 0.5) * _WIDE, _BOTTOM - (hunters - 0.5) * _DEEP


def _shade(share: float) -> Colour:
    index = min(int(share * (len(_RAMP) - 1)), len(_RAMP) - 2)
    part = share * (len(_RAMP) - 1) - index
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(*_RAMP[index : index + 2], strict=True))
    return red, green, blue


def _tile(picture: Image.Image, middle: XY, colour: Colour, *, outlined: bool, scale: float = 1) -> None:
    (x, y), across, down = middle, _WIDE * scale / 2 - 2, _DEEP * scale / 2 - 2
    box = (x - across, y - down, x + across, y + down)
    ImageDraw.Draw(picture).rounded_rectangle(box, 8, colour, SOOT if outlined else None, 4)


def _draw_tally(picture: Image.Image, middle: XY, tally: str) -> None:
    (x, y), draw = middle, ImageDraw.Draw(picture)
    left, top, right = x - _WIDE / 2, y - _DEEP / 2, x + _WIDE / 2
    draw.rounded_rectangle((left, top, right, y + _DEEP / 2), 8, None, RED, 5)
    draw.rounded_rectangle((left, top, right, y + 3), 8, RED)
    text, size = fit(tally, 34, _WIDE - 8, 20)
    write(picture, text, (x, y - 16), CHALK, size)


def _draw_axes(picture: Image.Image) -> None:
    for size in range(1, FULL_TEAM + 1):
        write(picture, str(size), (_middle_of(size, 0)[0], _BOTTOM + 26), SOOT, 36)
        write(picture, str(size), (_LEFT - 14, _middle_of(0, size)[1]), SOOT, 36, align=1)
    x, y = _middle_of((FULL_TEAM + 1) / 2, (FULL_TEAM + 1) / 2)
    write(picture, "Farmers at the start", (x, _BOTTOM + 76), SOOT, 38)
    stamp(picture, figure(FARMERS, 0, 64), (x - 240, _BOTTOM + 76))
    stamp(
        picture, label("Hunter-gatherers at the start", SOOT, 38, None).rotate(90, expand=True), (52, y - 30)
    )
    stamp(picture, figure(HUNTERS, 0, 80), (52, y + 300))


def _draw_key(picture: Image.Image, y: float) -> None:
    for x, colour, outlined, meaning in (
        (110, _RAMP[0], False, "Hunters win"),
        (460, _RAMP[-1], False, "Farmers win"),
        (810, CHALK, True, "Equal teams"),
    ):
        _tile(picture, (x, y), colour, outlined=outlined, scale=0.6)
        write(picture, meaning, (x + 44, y), SOOT, align=0)
