"""The crowning of a season's winner."""

import math
from collections.abc import Sequence

from PIL import Image

from cavegame.games.caveman.art.clans import PAINTS, Pose, ink_of
from cavegame.games.caveman.art.emblems import emblem_sprite
from cavegame.games.caveman.art.mural import GOLD, MIDDLE, WIDTH, caption, chamber, figure, hand, stand
from cavegame.games.caveman.art.wall_data import Emblem
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render import brush
from cavegame.render.brush import CHALK, OCHRE, RED, SOOT, UMBER, XY, Pen, lay, levels, polar, stamp, through
from cavegame.render.lettering import drawable, name_or, write
from cavegame.render.scene import Scene, alt_text
from cavegame.rules.values import Value

_HEIGHT, _FLOOR = 1080, 850
_PLACES = ("The winner", "Second", "Third")
_ROCKS = ((MIDDLE, 170), (MIDDLE - 310, 120), (MIDDLE + 310, 84))
"""Where each place stands, and how high."""


class Finisher(Value, frozen=True):
    name: str
    record: str = ""
    """Such as "6 won, 1 lost"."""
    emblem: Emblem | None = None


class Crown(Scene, frozen=True, kw_only=True):
    title: str
    podium: tuple[Finisher, ...]

    def draw(self) -> Image.Image:
        picture = chamber(_HEIGHT, floor=_HEIGHT - _FLOOR)
        picture.paste((255, 206, 84), mask=_sunburst())
        caption(picture, drawable(self.title).upper(), (MIDDLE, 78), 900, UMBER, 52)
        for side in (-1, 1):
            for aside, y, colour in ((490, 200, RED), (400, 250, OCHRE), (500, 320, SOOT)):
                hand(picture, (MIDDLE + side * aside, y), colour, -side * y / 12)
            role, pose = (Role.SHAMAN, Pose.DANCING) if side < 0 else (Role.DOG, Pose.STANDING)
            stand(picture, figure(role, pose, 130, left=side > 0), (MIDDLE + side * 508, _FLOOR - 10))
        for place, finisher in enumerate(self.podium):
            _paint_finisher(picture, finisher, place)
        return picture


def _paint_finisher(picture: Image.Image, finisher: Finisher, place: int) -> None:
    (x, tall), name = _ROCKS[place], name_or(finisher.name, _PLACES[place])
    top = _FLOOR - tall
    stamp(picture, _rock(tall), (x, _FLOOR - tall / 2))
    if finisher.emblem and not place:
        stamp(picture, emblem_sprite(finisher.emblem, PAINTS[0].spray, 110), (x, top + tall / 2))
    else:
        write(picture, str(place + 1), (x, top + tall / 2), UMBER, tall * 2 // 3, halo=CHALK)
    if place:
        pose = Pose.EMPTY_HANDED if place == 1 else Pose.STANDING
        stand(picture, figure(Role.LUG, pose, 210, clan=2 * place - 1, left=x > MIDDLE), (x, top + 16))
        caption(picture, name, (x, top - 262), 290, ink_of(2 * place - 1), 42)
        caption(picture, drawable(finisher.record), (x, top - 220), 290, UMBER, 28)
    else:
        stand(picture, figure(Role.HERO, Pose.STANDING, 350), (x, top + 20))
        stamp(picture, _crown(), (x + 12, top - 426))
        caption(picture, name.upper(), (x, _FLOOR + 96), WIDTH - 100, GOLD, 100)
        caption(picture, drawable(finisher.record), (x, _FLOOR + 176), WIDTH - 100, CHALK, 40)


def _sunburst() -> Image.Image:
    size, middle = (WIDTH, _HEIGHT), (MIDDLE, 420)
    pen = Pen(size, oversample=1)
    for ray in range(18):
        pen.polygon([middle, *(polar(middle, 620, math.tau * (ray + edge) / 18) for edge in (0, 0.5))], 190)
    pen.dot(*middle, 190)
    fading = Image.new("L", size)
    fading.paste(levels(Image.radial_gradient("L"), 330, -150).resize((1100, 860)), (50, -10))
    return through(brush.blur(pen.mask(), 3), fading)


def _rock(tall: int) -> Image.Image:
    pen = Pen((340, tall + 40), origin=(170, 20), oversample=2)
    corners: list[XY] = [(-132, 14), (-108, 0), (20, -4), (118, 2), (138, 24), (148, tall), (-146, tall + 4)]
    pen.polygon(corners)
    mask = pen.mask()
    sprite = brush.haloed(mask, (186, 168, 144), SOOT, 3)
    lay(sprite, UMBER, through(mask, levels(brush.clouds(mask.size, [60, 14, 3], tall, 0.7), -70, 170)))
    return sprite


def _crown() -> Image.Image:
    """A golden band, set with tusks."""
    tusks, band, beads = (Pen((240, 180), origin=(120, 140)) for _ in range(3))
    for x, tall in ((-44, 58), (-22, 76), (0, 96), (22, 76), (44, 58)):
        tusks.stroke([(x, 0), (x * 1.4, -tall / 2), (x * 1.45, -tall)], 22, 17, 2)
        beads.dot(x, 10 - abs(x) / 9, 6)
    band.stroke("-50,3 0,10 50,3", 26)
    sprite = brush.haloed(tusks.mask(), CHALK, SOOT, 3)
    sprite.alpha_composite(brush.haloed(band.mask(), (246, 188, 44), SOOT, 3))
    lay(sprite, RED, beads.mask())
    return sprite


def crown(title: str, finishers: Sequence[Finisher]) -> Crown:
    """`title` names the season. The winner comes first, and the next two stand beside them."""
    podium = tuple(finishers[: len(_PLACES)])
    places = (
        f"{place}: {finisher.name}, {finisher.record}." if finisher.record else f"{place}: {finisher.name}."
        for place, finisher in zip(_PLACES, podium, strict=False)
    )
    alt = alt_text([f"{title}. A hero stands on the highest rock, in a crown of tusks.", *places])
    return Crown(alt=alt, title=title, podium=podium)
