"""The hunts and the wars on a cave wall."""

from PIL import Image, ImageOps

from cavegame.games.caveman.art import wall_words
from cavegame.games.caveman.art.beasts import HIDES, beast_sprite
from cavegame.games.caveman.art.clans import Pose, ink_of
from cavegame.games.caveman.art.mural import (
    MIDDLE,
    WIDTH,
    across,
    caption,
    figure,
    heading,
    stand,
)
from cavegame.games.caveman.art.signs import Sign, stencil
from cavegame.games.caveman.art.wall_data import Chronicle, Feud, Trophy
from cavegame.games.caveman.rules.names import CLANS
from cavegame.games.caveman.rules.pieces import Role
from cavegame.render import marks
from cavegame.render.brush import CHALK, RED, UMBER, XY, Pen, faded, haloed, polar, stamp
from cavegame.render.lettering import name_or

_CHASED, _BEHIND, _FEUDS = 3, 7, 3
_MOST_NOTCHES = 15
_USUAL_PAINTS = {clan.name: side for side, clan in enumerate(CLANS) if side}
"""Red is always the clan whose wall it is."""


def hunt_height(clan: Chronicle) -> int:
    return 340 + (170 if clan.kills[_CHASED:] else 0)


def paint_hunt(picture: Image.Image, clan: Chronicle, top: int) -> None:
    """The hunters chase the beasts that they have killed most often, and the others walk below."""
    floor = top + 280
    kills = sorted(clan.kills, key=lambda trophy: -trophy.count)
    chased, behind = kills[:_CHASED], kills[_CHASED : _CHASED + _BEHIND]
    if kills:
        heading(picture, wall_words.killed(clan), top + 20)
    else:
        sketch = ImageOps.colorize(beast_sprite("mammoth", 300).convert("L"), UMBER, (255, 240, 210))
        sketch.putalpha(beast_sprite("mammoth", 300).getchannel("A"))
        stand(picture, faded(sketch, 90), (MIDDLE + 130, floor))
        caption(picture, wall_words.NO_KILLS, (MIDDLE, floor + 16), WIDTH)
    left = 130 if len(chased) > 1 else 330
    places, room = across(len(chased), left + 130, WIDTH - left + 90, 400)
    for trophy, x in zip(chased, places, strict=True):
        _paint_trophy(picture, trophy, (x, floor), 260 if len(chased) == _CHASED else 300, room)
    stand(picture, figure(Role.ARCHER, Pose.STANDING, 108), (left - 10, floor - 120))
    stand(picture, figure(Role.LUG, Pose.RUNNING, 108), (left - 20, floor))
    stand(picture, figure(Role.LUG, Pose.THROWING, 108), (left + 76, floor - 44))
    places, room = across(len(behind), 50, WIDTH - 50, 230)
    for trophy, x in zip(behind, places, strict=True):
        _paint_trophy(picture, trophy, (x, floor + 170), 140 if room > 150 else 112, room)


def _paint_trophy(picture: Image.Image, trophy: Trophy, feet: XY, length: int, room: int) -> None:
    known = trophy.kind in HIDES
    beast = beast_sprite(trophy.kind, length) if known else stencil(Sign.PAW, UMBER, length // 2)
    if beast.height > length * 0.88:
        beast = ImageOps.contain(beast, (beast.width, round(length * 0.88)))
    x, y = feet
    stand(picture, _speared(beast, min(3, trophy.count)) if known else beast, (x, y + length / 16))
    if trophy.count <= min(_MOST_NOTCHES, room // 20):
        stamp(picture, _notches(trophy.count), (x, y + 24))
    else:
        caption(picture, f"×{trophy.count:,}", (x, y + 24), room, ink_of(0), 38)


def _speared(beast: Image.Image, spears: int) -> Image.Image:
    """They are sunk in its back, wherever that is."""
    beast = ImageOps.expand(beast, (0, beast.width // 6, 0, 0), (*CHALK, 0))
    solid, unit = beast.getchannel("A").point(lambda alpha: 255 * (alpha > 240)), beast.width / 100
    pen = Pen(beast.size, oversample=2)
    for along, angle in ((38, -2.3), (28, -2.55), (48, -2.1))[:spears]:
        x = round(along * unit)
        _, back, _, _ = solid.crop((x, 0, x + 1, beast.height)).getbbox() or (0, beast.height / 2, 0, 0)
        wound = (x, back + 8 * unit)
        pen.stroke([wound, polar(wound, 27 * unit, angle)], 1.8 * unit, 1.1 * unit)
        pen.dot(*wound, 1.7 * unit)
    beast.alpha_composite(haloed(pen.mask(), RED, width=1.5))
    return beast


def _notches(count: int) -> Image.Image:
    """A tally, with every fifth stroke across the four before."""
    pen = Pen((330, 56), origin=(12, 28))
    for index in range(count):
        x = index * 15 + index // 5 * 8
        pen.stroke([(x - 68, 10), (x - 6, -10)] if index % 5 == 4 else [(x + 2, -16), (x, 16)], 7.5, 5)
    sprite = haloed(pen.mask(), RED, width=2)
    return sprite.crop(sprite.getbbox())


def wars_height(clan: Chronicle) -> int:
    return 276 if clan.wars else 80


def paint_wars(picture: Image.Image, clan: Chronicle, top: int) -> None:
    if not clan.wars:
        caption(picture, wall_words.NO_WARS, (MIDDLE, top + 24), WIDTH)
        return
    heading(picture, wall_words.fought(clan), top + 20)
    feuds = sorted(clan.wars, key=lambda feud: -feud.fought)[:_FEUDS]
    places, room = across(len(feuds), 50, WIDTH - 50, 500)
    for index, (feud, x) in enumerate(zip(feuds, places, strict=True)):
        _paint_feud(picture, feud, _USUAL_PAINTS.get(feud.foe, 1 + index), (x, top + 172), room)


def _paint_feud(picture: Image.Image, feud: Feud, paint: int, feet: XY, room: int) -> None:
    """Whoever has lost more often is running away, and has left one behind."""
    (x, y), lead = feet, feud.won - feud.lost
    for clan, side, ahead in ((0, -1, lead), (paint, 1, -lead)):
        fleeing = ahead < 0
        front = (Role.LUG, Pose.WOUNDED) if fleeing else (Role.HERO, Pose.FIGHTING)
        back = (Role.LUG, Pose.RUNNING if fleeing else Pose.THROWING)
        stand(picture, figure(*back, 90, clan=clan, left=(side > 0) != fleeing), (x + side * 126, y - 14))
        stand(picture, figure(*front, 90, clan=clan, left=side > 0), (x + side * 50, y))
    if not lead:
        stamp(picture, marks.burst((255, 206, 64), 20, UMBER), (x, y - 70))
    foe = wall_words.against(name_or(feud.foe, wall_words.NAMELESS_FOE))
    caption(picture, foe, (x, y + 20), room - 20, ink_of(paint), 34)
    caption(picture, wall_words.score(feud), (x, y + 54), room, UMBER, 28)
