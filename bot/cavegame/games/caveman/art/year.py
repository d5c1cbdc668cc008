"""A saga's year: its moons from thaw to winter, and the meat that is put by."""

from collections.abc import Sequence

from PIL import Image, ImageOps

from cavegame.games.caveman.art.beasts import HIDES, beast_sprite
from cavegame.games.caveman.art.clans import Pose, ink_of
from cavegame.games.caveman.art.mural import (
    GOLD,
    MIDDLE,
    WIDTH,
    across,
    caption,
    chamber,
    figure,
    scenery,
    small_print,
    stand,
)
from cavegame.games.caveman.art.signs import Sign, sign_sprite
from cavegame.games.caveman.rules.pieces import Ground, Role
from cavegame.render import brush
from cavegame.render.brush import CHALK, SOOT, UMBER, XY, Pen, faded, haloed, lay, levels, stamp
from cavegame.render.lettering import drawable, name_or
from cavegame.render.scene import Scene, alt_text
from cavegame.rules.values import Value

_HEIGHT, _PATH, _LARDER = 720, 330, 480
_SEASONS = ((120, 176, 84), (170, 190, 70), (250, 206, 70), (226, 126, 40), (160, 120, 110), (190, 220, 250))
_ICE = (170, 210, 245)


class Month(Value, frozen=True):
    """A moon that has been played."""

    title: str
    beast: str
    """The kind that was hunted, or nothing for a war."""
    won: bool
    meat: int
    """What the store gained, or lost."""
    dead: int = 0


class YearScene(Scene, frozen=True, kw_only=True):
    clan: str
    months: tuple[Month, ...]
    moons: int
    need: tuple[int, int]
    survived: bool | None

    def draw(self) -> Image.Image:
        picture = chamber(_HEIGHT, floor=_HEIGHT - _LARDER)
        _tint(picture)
        title = _title(name_or(self.clan, "Our clan"), self.survived)
        caption(picture, title.upper(), (MIDDLE, 72), 940, ink_of(0), 54)
        (*places, winter), room = across(self.moons + 1, 36, WIDTH - 36)
        for moon, x in enumerate(places):
            stamp(picture, _moon((moon + 1) / self.moons), (x, 150))
            if moon < len(self.months):
                _paint_month(picture, self.months[moon], x, room)
            elif moon == len(self.months):
                stand(picture, figure(Role.HERO, Pose.STANDING, 108), (x, _PATH))
                caption(picture, "Now", (x, _PATH + 22), room, ink_of(0), 36)
            else:
                caption(picture, "?", (x, _PATH - 56), room, (150, 112, 74), 72)
        scenery(picture, Ground.CAVE, (winter, _PATH - 54), 3)
        if self.survived is not None:
            pose = Pose.DANCING if self.survived else Pose.DEAD
            stand(picture, figure(Role.SHAMAN, pose, 108), (winter, _PATH + 4))
        caption(picture, "Winter", (winter, _PATH + 22), room, ink_of(3), 36)
        self._paint_larder(picture)
        return picture

    def _paint_larder(self, picture: Image.Image) -> None:
        """A joint for each meat, and the outline of each that winter will or may want besides."""
        meat, (least, most) = sum(month.meat for month in self.months), self.need
        count = max(meat, most)
        columns = (count + 1) // 2
        places, pitch = across(columns, 60, WIDTH - 60, 76)
        for index in range(count):
            joint = _joint(pitch, stored=index < meat)
            joint = faded(joint, 80) if index >= max(meat, least) else joint
            stamp(picture, joint, (places[index // 2], _LARDER + 66 + index % 2 * 66))
        caption(picture, _stores(meat, self.need, self.survived), (MIDDLE, _HEIGHT - 42), WIDTH, GOLD, 38)


def _tint(picture: Image.Image) -> None:
    colours = Image.new("RGB", (len(_SEASONS), 1))
    colours.putdata(_SEASONS)
    lit = levels(picture.convert("L"), -40, 140)
    picture.paste(colours.resize(picture.size, Image.Resampling.BICUBIC), mask=lit)


def _paint_month(picture: Image.Image, month: Month, x: float, room: int) -> None:
    """A beaten foe lies on its back, and any other is still on its feet."""
    if month.beast in HIDES:
        foe = ImageOps.contain(beast_sprite(month.beast, 140), (room - 8, 140))
        foe = ImageOps.flip(foe) if month.won else foe
    else:
        foe = figure(Role.LUG, Pose.WOUNDED if month.won else Pose.THROWING, 108, clan=1, left=True)
    stand(picture, foe, (x, _PATH))
    spot: XY = (x - 34 if month.dead else x, _PATH + 22)
    caption(picture, f"{month.meat:+}" if month.meat else "0", spot, room, ink_of(0), 40)
    if month.dead:
        stamp(picture, sign_sprite(Sign.SKULL, SOOT, 30), (x + 22, spot[1]))
        caption(picture, str(month.dead), (x + 52, spot[1]), room, SOOT)
    small_print(picture, drawable(month.title), (x, _PATH + 60), room - 14)


def _moon(fullness: float) -> Image.Image:
    pen = Pen((64, 64), origin=(32, 32))
    pen.dot(0, 0, 23)
    pen.dot(-4 - 44 * fullness, 0, 23, ink=0)
    return haloed(pen.mask(), CHALK, UMBER, 2)


def _joint(pixels: int, *, stored: bool) -> Image.Image:
    flesh, whole = (Pen((pixels + 8, pixels + 8), pixels / 100, (4, 4)) for _ in range(2))
    for pen in (flesh, whole):
        pen.blob("34,64 32,34 52,12 80,14 88,42 66,66")
    whole.stroke("40,58 20,80", 12)
    for x, y in brush.points("13,77 23,87"):
        whole.dot(x, y, 8)
    sprite = haloed(whole.mask(), CHALK if stored else (44, 32, 34), CHALK if stored else _ICE, 1.6)
    if stored:
        lay(sprite, (206, 72, 36), flesh.mask())
    return sprite


def _title(clan: str, survived: bool | None) -> str:
    if survived is None:
        return f"The year of {clan}"
    return f"{clan} saw the spring" if survived else f"Winter took {clan}"


def _stores(meat: int, need: tuple[int, int], survived: bool | None) -> str:
    least, most = need
    if survived is None:
        return f"{meat} meat put by. Winter will want {least} to {most}."
    return f"{meat} meat put by. Winter wanted {most}."


def year_scene(
    clan: str, months: Sequence[Month], moons: int, need: tuple[int, int], survived: bool | None = None
) -> YearScene:
    """`need` is the least and the most meat that winter may take. Once it has come, both are what it took."""
    told = (f"{m.title}: {'won' if m.won else 'not won'}, {m.meat} meat, {m.dead} dead." for m in months)
    stores = _stores(sum(month.meat for month in months), need, survived)
    alt = alt_text([f"{_title(clan, survived)}.", stores, *told])
    return YearScene(alt=alt, clan=clan, months=tuple(months), moons=moons, need=need, survived=survived)
