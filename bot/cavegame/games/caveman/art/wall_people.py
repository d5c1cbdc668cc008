"""The living and the dead on a cave wall."""

import random
from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image, ImageOps

from cavegame.games.caveman.art import wall_words
from cavegame.games.caveman.art.clans import Pose, ink_of
from cavegame.games.caveman.art.mural import (
    GOLD,
    MIDDLE,
    WIDTH,
    across,
    caption,
    figure,
    heading,
    scenery,
    small_print,
    stand,
    two_lines,
)
from cavegame.games.caveman.art.wall_data import Chronicle, Portrait
from cavegame.games.caveman.rules.pieces import Ground, Role
from cavegame.render.brush import CHALK, Pen, blur, clear, lay, levels, star, through
from cavegame.render.lettering import drawable

_BY_THE_FIRE, _FAMED_IN_A_ROW, _IN_A_ROW, _GHOSTS = 4, 6, 9, 5
_ROW, _NOTE, _CROWDED_NOTE = 162, 222, 175
"""In pixels: the height of a row, and the widths of nicknames."""
_MOST_STARS = 150
_POSES = (Pose.STANDING, Pose.EMPTY_HANDED, Pose.THROWING, Pose.FIGHTING)


def _rows(clan: Chronicle) -> list[Sequence[Portrait]]:
    """Those who are not by the fire. A row with nicknames holds fewer, and the last row has names alone."""
    crowd = clan.people[_BY_THE_FIRE:]
    if crowd and crowd[0].note:
        split = _FAMED_IN_A_ROW
    else:
        split = len(crowd) if len(crowd) <= _IN_A_ROW else min(_IN_A_ROW, (len(crowd) + 1) // 2)
    rest = [replace(person, note="") for person in crowd[split : split + _IN_A_ROW]]
    return [row for row in (crowd[:split], rest) if row]


def _notes_height(people: Sequence[Portrait], room: int = _NOTE) -> int:
    return 31 * max((len(two_lines(drawable(person.note), room)) for person in people), default=0)


def living_height(clan: Chronicle) -> int:
    rows = sum(_ROW + _notes_height(row, _CROWDED_NOTE) for row in _rows(clan))
    return 316 + _notes_height(clan.people[:_BY_THE_FIRE]) + rows


def paint_living(picture: Image.Image, clan: Chronicle, top: int) -> None:
    heading(picture, wall_words.living(clan) if clan.people else wall_words.NO_PEOPLE, top + 20)
    scenery(picture, Ground.FIRE, (MIDDLE, top + 186), 3.8)
    famous, floor = clan.people[:_BY_THE_FIRE], top + 266
    for index, (person, aside) in enumerate(zip(famous, (-195, 195, -435, 435), strict=False)):
        x = MIDDLE + aside
        stand(picture, _likeness(person, 172, index, left=aside > 0), (x, floor))
        caption(picture, drawable(person.name), (x, floor + 20), 230, ink_of(0), 40)
        small_print(picture, drawable(person.note), (x, floor + 57), _NOTE)
    floor += _notes_height(famous)
    for number, row in enumerate(_rows(clan)):
        floor += _ROW
        places, room = across(len(row), 50, WIDTH - 50, 184)
        for index, (person, x) in enumerate(zip(row, places, strict=True)):
            stand(picture, _likeness(person, 108, index + number, left=x > MIDDLE), (x, floor))
            caption(picture, drawable(person.name), (x, floor + 16), room - 8, ink_of(0), 30)
            small_print(picture, drawable(person.note), (x, floor + 47), _CROWDED_NOTE)
        floor += _notes_height(row, _CROWDED_NOTE)


def _likeness(person: Portrait, height: int, index: int, *, left: bool) -> Image.Image:
    """A line of people in one pose would look like wallpaper."""
    pose = Pose.DANCING if person.role is Role.SHAMAN else _POSES[index % len(_POSES)]
    # A hero's club would reach the words above him.
    height = height * 9 // 10 if person.role is Role.HERO else height
    return figure(person.role, Pose.WOUNDED if person.wounded else pose, height, left=left)


def _ghosts(clan: Chronicle) -> list[Portrait]:
    """The latest to die in each way come first, so that one bad day does not fill the sky."""
    notes = [person.note for person in clan.dead]
    order = sorted(range(len(notes)), key=lambda at: notes[:at].count(notes[at]))
    return [clan.dead[at] for at in order[:_GHOSTS]]


def dead_height(clan: Chronicle) -> int:
    return 280 + _notes_height(_ghosts(clan)) if clan.dead else 110


def paint_dead(picture: Image.Image, clan: Chronicle, top: int) -> None:
    """In the dark at the wall's foot: a few as ghosts, among a star for each of them all."""
    if not clan.dead:
        caption(picture, wall_words.NO_DEAD, (MIDDLE, top + 62), WIDTH, GOLD)
        return
    heading(picture, wall_words.mourned(clan), top + 52, GOLD)
    sky, chance = Pen((WIDTH, 130), oversample=2), random.Random(1)
    for _ in range(min(_MOST_STARS, len(clan.dead) + clan.forgotten)):
        size = chance.uniform(5, 12)
        sky.polygon(star((chance.uniform(30, WIDTH - 30), chance.uniform(12, 118)), size, size / 3, 4), 210)
    picture.paste(GOLD, (0, top + 86), sky.mask())
    ghosts = _ghosts(clan)
    places, room = across(len(ghosts), 24, WIDTH - 24, 300)
    for index, (person, x) in enumerate(zip(ghosts, places, strict=True)):
        pose = _POSES[(index + 1) % len(_POSES)]
        stand(picture, _ghost(figure(person.role, pose, 108, clan=1, left=x > MIDDLE)), (x, top + 222))
        caption(picture, drawable(person.name), (x, top + 240), room - 10, CHALK)
        small_print(picture, drawable(person.note), (x, top + 273), _NOTE, (206, 186, 160))


def _ghost(sprite: Image.Image) -> Image.Image:
    """Only its pale parts, glowing, and fading towards the feet."""
    sprite = ImageOps.expand(sprite.convert("RGBA"), 14, (0, 0, 0, 0))
    pale = through(sprite.getchannel("A"), sprite.convert("L"))
    fading = levels(Image.linear_gradient("L").resize(sprite.size), 420, 40)
    ghost = clear(sprite.size)
    lay(ghost, (120, 170, 220), blur(pale, 7))
    lay(ghost, (232, 242, 252), through(pale, fading))
    return ghost
