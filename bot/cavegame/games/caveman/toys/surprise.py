"""A fresh table from a seed: its landscape, its beasts and its objective."""

from enum import StrEnum
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from cavegame.games.caveman.narration.billing import billed
from cavegame.games.caveman.rules.pieces import Ground, Role, Scenery, Species
from cavegame.games.caveman.rules.scenario import (
    Battle,
    CavemanScenario,
    Hold,
    HouseRules,
    Hunt,
    Lair,
    Missiles,
    Party,
    Raid,
)
from cavegame.games.caveman.toys.landscapes import LANDSCAPES, Landscape, landscaped
from cavegame.games.caveman.toys.quarries import DINOSAURS, ICE_AGE, Difficulty, Quarry
from cavegame.rules.geometry import HEIGHT, WIDTH, Point, half_turn
from cavegame.scenarios.catalogue import library

_MIDDLE = Point(WIDTH // 2, HEIGHT // 2)
_BARE = CavemanScenario(game="caveman", title="", blurb="", clans=())
_EXTRA_FOES = {Difficulty.EASY: -2, Difficulty.FAIR: 0, Difficulty.HARD: 2}


class Kind(StrEnum):
    HUNT = "hunt"
    WAR = "war"
    """Two clans, each with the other's ground turned half round."""
    RAID = "raid"
    """The first clan attacks the second's cave."""


def bestiary() -> dict[str, Species]:
    return msgspec.convert(library()["bestiary"], dict[str, Species])


def surprise(
    seed: str,
    kind: Kind,
    *,
    lugs: int | None = None,
    difficulty: Difficulty = Difficulty.FAIR,
    landscape: str | None = None,
    quarry: Quarry | None = None,
) -> CavemanScenario:
    """The same table for the same arguments. The seed cannot be worked out from it.

    `lugs` is the size of the first clan, beside its four specialists, and a rival is sized to match.
    `difficulty` is as the first clan finds it. `landscape` is a key of `LANDSCAPES`.
    A hunt may be given its `quarry`.
    """
    luck = Random(f"table/{seed}")
    country = LANDSCAPES[landscape or luck.choice(list(LANDSCAPES))]
    lay = {Kind.WAR: _war, Kind.RAID: _raid}.get(kind) or partial(_hunt, quarry=quarry)
    table = replace(lay(luck, country, lugs, difficulty), bestiary=bestiary())
    return billed(landscaped(table, country, luck), country.where, luck)


def _hunt(
    luck: Random, country: Landscape, lugs: int | None, difficulty: Difficulty, quarry: Quarry | None
) -> CavemanScenario:
    quarries = DINOSAURS if country.prehistoric else ICE_AGE
    quarry = quarry or luck.choice([each for each in quarries if each.difficulty is difficulty])
    x, y = luck.randint(35, 38), luck.randint(13, 23)
    spots = (Point(x, y), *luck.sample([Point(x + 5, y - 8), Point(x + 5, y + 8)], 2))
    herd = len(quarry.beasts) > len(set(quarry.beasts))
    at = Point(7, luck.randint(14, 22))
    party = Party(at, Point(WIDTH, at.y), 7, lugs=4 if lugs is None else lugs, dogs=luck.randint(1, 2))
    beasts = tuple(Lair(kind, spot, herd) for kind, spot in zip(quarry.beasts, spots, strict=False))
    return replace(_BARE, clans=(party,), beasts=beasts, objective=Hunt(quarry.kills))


def _war(luck: Random, country: Landscape, lugs: int | None, difficulty: Difficulty) -> CavemanScenario:
    """Missiles are few, as with many the clans never come to blows."""
    at = Point(8, luck.choice((14, 15, 16, 20, 21, 22)))
    lugs = luck.randint(6, 9) if lugs is None else lugs
    first = Party(at, Point(WIDTH, at.y), 7, lugs=lugs, dogs=luck.randint(0, 2))
    foes = min(12, max(0, lugs + _EXTRA_FOES[difficulty]))
    second = replace(first, at=half_turn(at), faces=half_turn(first.faces), lugs=foes)
    table = replace(
        _BARE,
        clans=(first, second),
        objective=Battle(),
        missiles=Missiles(1, luck.choice((0, 2)), luck.randint(3, 5)),
        totems=luck.randint(1, 2),
        house_rules=HouseRules(paper_ball=True),
    )
    if luck.random() < 0.7:
        name, ground = luck.choice(list(country.prizes.items()))
        prize = Scenery(ground, name, _MIDDLE, 1.5 if ground is Ground.FIRE else 2.5)
        table = replace(table, objective=Hold(name, 6, luck.randint(3, 5)), scenery=(prize,))
    if luck.random() < 0.5:
        wild = ("stegosaurus",) if country.prehistoric else ("buffalo", "mammoth", "cave-bear", "sabre-tooth")
        kind, lair = luck.choice(wild), Point(_MIDDLE.x, 4)
        table = replace(table, beasts=(Lair(kind, lair), Lair(kind, half_turn(lair))))
    return table


def _raid(luck: Random, country: Landscape, lugs: int | None, difficulty: Difficulty) -> CavemanScenario:
    lugs, y = 10 if lugs is None else lugs, luck.randint(14, 18)
    home = {Role.WOMAN: Point(41, y + 6), Role.CHILD: Point(44, y + 9)}
    guards = min(12, max(0, lugs - 5 + _EXTRA_FOES[difficulty]))
    defenders = Party(Point(36, 18), abreast=5, lugs=guards, women=min(4, lugs), children=2, places=home)
    return replace(
        _BARE,
        clans=(Party(Point(5, 18), lugs=lugs), defenders),
        objective=Raid("cave", 8, 2),
        missiles=Missiles(1, 2, 6),
        totems=1,
        scenery=(Scenery(Ground.CAVE, "cave", Point(44, y), 3),),
    )
