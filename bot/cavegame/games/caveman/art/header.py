"""The top of the board, with each side's tally, and the banner over a finished game."""

from PIL import Image

from cavegame.games.caveman.art.clans import PAINTS, ink_of
from cavegame.games.caveman.art.emblems import emblem_sprite
from cavegame.games.caveman.art.signs import Sign, sign_sprite, stencil, tag_size, tag_sprite
from cavegame.games.caveman.art.wall_data import NO_EMBLEM, Emblem
from cavegame.render import brush, picture_cache
from cavegame.render.brush import CHALK, UMBER, stamp
from cavegame.render.frame import SIZE
from cavegame.render.lettering import fit, text_width, wrap, write
from cavegame.render.window import Sheet
from cavegame.rules.values import Value

_WIDTH = SIZE[0]
_TALLY = 370
"""The width of one."""
_NAME = _TALLY - 125
_BANNER = 184
"""Its height."""


class SideTally(Value, frozen=True):
    """One side's tally."""

    clan: int | None
    """None for the beasts."""
    name: str
    players: str
    counts: tuple[tuple[Sign, str], ...]
    emblem: Emblem = NO_EMBLEM


class Header(Value, frozen=True):
    title: str
    moment: str
    """The round, and whose turn it is."""
    turn: int | None
    goal: str
    standings: tuple[SideTally, ...]

    def draw(self, sheet: Sheet) -> None:
        room = _WIDTH - 2 * _TALLY
        title, size = fit(self.title.upper(), 44, room, smallest=28)
        sheet.write(title, (_WIDTH / 2, 32), UMBER, size)
        moment, size = fit(self.moment, 32, room - 36, smallest=22)
        sheet.write(moment, (_WIDTH / 2, 78), ink_of(self.turn), size, halo=CHALK)
        goal, size = fit(self.goal, 28, _WIDTH - 30, smallest=22)
        sheet.write(goal, (_WIDTH / 2, sheet.height - 20), UMBER, size, halo=CHALK)
        for index, standing in enumerate(self.standings):
            row, right = divmod(index, 2)
            if len(self.standings) > 2:
                _draw_line(sheet, standing, index, _WIDTH - _TALLY + 10 if right else 10, 30 + 48 * row)
            else:
                _draw_corner(sheet, standing, right=bool(right))


def _mark(standing: SideTally, pixels: int) -> Image.Image:
    if standing.clan is None:
        return stencil(Sign.PAW, UMBER, pixels)
    return emblem_sprite(standing.emblem, PAINTS[standing.clan].spray, pixels)


def _draw_corner(sheet: Sheet, standing: SideTally, *, right: bool) -> None:
    sheet.stamp(_mark(standing, sheet.scaled(72)), (_WIDTH - 54 if right else 54, 54))
    # A long name leaves no room to say whose clan it is, which the message does too.
    brief = text_width(standing.name, 28) < _NAME * 0.65
    name = f"{standing.name} · {standing.players}" if brief and standing.players else standing.name
    name, size = fit(name, 32, _NAME, smallest=28 if brief else 22)
    edge = _WIDTH - 112 if right else 112
    sheet.write(name, (edge, 32), ink_of(standing.clan), size, halo=CHALK, align=right)
    _draw_counts(sheet, standing, edge - right * _counts_width(standing), 78)


def _draw_line(sheet: Sheet, standing: SideTally, clan: int, left: float, y: float) -> None:
    """The name is written as the clan's numbers are, so it serves as a key to them."""
    room = _TALLY - 20 - _counts_width(standing)
    name, size = fit(standing.name, 30, room - 26, smallest=22)
    width, _ = tag_size(name, clan, size)
    sheet.stamp(tag_sprite(name, clan, sheet.scaled(size)), (left + room - 8 - width / 2, y))
    _draw_counts(sheet, standing, left + room, y)


def _counts_width(standing: SideTally) -> int:
    return sum(46 + text_width(count, 32) for _, count in standing.counts) - 12


def _draw_counts(sheet: Sheet, standing: SideTally, left: float, y: float) -> None:
    ink = ink_of(standing.clan)
    for sign, count in standing.counts:
        sheet.stamp(sign_sprite(sign, ink, sheet.scaled(30)), (left + 15, y))
        sheet.write(count, (left + 34, y), ink, 32, halo=CHALK, align=0)
        left += 46 + text_width(count, 32)


class Banner(Value, frozen=True):
    headline: str
    text: str
    clan: int | None
    top: int
    emblem: Emblem = NO_EMBLEM

    def draw(self, picture: Image.Image) -> None:
        """A broad sweep of dark pigment, between two of the winner's marks."""
        picture.paste((52, 28, 18), (0, self.top - 30), _sweep())
        glow = brush.OCHRE if self.clan is None else PAINTS[self.clan].glow
        middle = self.top + _BANNER / 2
        mark = stencil(Sign.PAW, glow, 112) if self.clan is None else emblem_sprite(self.emblem, glow, 112)
        for x in (125, _WIDTH - 125):
            stamp(picture, mark, (x, middle))
        lines = wrap(self.text, 32, _WIDTH - 420)
        if len(lines) > 2:
            lines = [lines[0], fit(" ".join(lines[1:]), 32, _WIDTH - 420)[0]]
        headline, type_size = fit(self.headline.upper(), 76, _WIDTH - 480, smallest=40)
        y = middle - 20 * len(lines)
        write(picture, headline, (_WIDTH / 2, y), (255, 208, 104), type_size)
        for index, line in enumerate(lines):
            write(picture, line, (_WIDTH / 2, y + 60 + 38 * index), CHALK)


@picture_cache.sprites
def _sweep() -> Image.Image:
    size = (_WIDTH, _BANNER + 60)
    sweep = brush.Pen(size, oversample=1)
    sweep.slab((24, 30), (_WIDTH - 24, 30 + _BANNER), 70)
    bristles = brush.noise((_WIDTH // 14, size[1]), 3.5, 2).resize(size, Image.Resampling.BICUBIC)
    mask = brush.levels(Image.blend(brush.blur(sweep.mask(), 12), bristles, 0.3), -520, 900)
    return brush.levels(mask, 0, 244)
