"""Views set out by hand, so that a picture can be tested in any position."""

import random
import tomllib
from importlib.resources import files

import msgspec

from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import (
    Beast,
    Clan,
    Figure,
    Ground,
    Role,
    Scenery,
    Species,
    Temperament,
)
from cavegame.games.caveman.rules.scenario import Hold, HouseRules
from cavegame.games.caveman.rules.view import Tally, View
from cavegame.rules.geometry import HEIGHT, MAN, WIDTH, Disc, Point, on_table, overlap

BESTIARY = msgspec.convert(
    tomllib.loads(files("cavegame_data").joinpath("bestiary.toml").read_text("utf-8")), dict[str, Species]
)
CLANS = tuple(
    Clan(name, colour, emoji, Temperament.FIERCE, "🌞", totems=3)
    for name, colour, emoji in [
        ("Red", "red", "🔴"),
        ("Ash", "grey", "⚪"),
        ("Sun", "yellow", "🟡"),
        ("River", "blue", "🔵"),
    ]
)
PARTY = [Role.HERO, Role.ARCHER, Role.SHAMAN, Role.HEALER, *[Role.LUG] * 12, Role.DOG, Role.DOG]
CARCASS = Scenery(Ground.CARCASS, "carcass", Point(24, 18))


def man(id, clan, x, y, role=Role.LUG, **changes):
    details = {"name": "Ug", "number": id + 1, "missiles": 3} | changes
    return Figure(id=id, clan=clan, seat=clan, role=role, at=Point(x, y), **details)


def beast(id, kind, x, y, **changes):
    return Beast(id=id, kind=kind, at=Point(x, y), **{"species": BESTIARY.get(kind), "letter": "A"} | changes)


def view_of(figures, beasts=(), scenery=(CARCASS,), clans=2, **changes):
    field = Field(
        title="Clan War",
        objective=Hold("carcass"),
        rounds=8,
        house_rules=HouseRules(),
        scenery=tuple(scenery),
        clans=CLANS[:clans],
        figures=tuple(figures),
        beasts=tuple(beasts),
    )
    details = {
        "round": 2,
        "order": tuple(range(clans)),
        "turn": 0,
        "tallies": (Tally(1, 4, 11, 2),) * clans,
        "bouts": (),
        "trail": (),
        "outcome": None,
    }
    return View(field=field, **details | changes)


def crowd(seed, huddle=None, party=PARTY, scenery=(CARCASS,)):
    """Four full clans and four beasts, each as near as it can get to its corner, or all to `huddle`."""
    chance, taken = random.Random(seed), []
    spots = [Point(x, y) for x in range(WIDTH) for y in range(HEIGHT)]

    def settle(goal, radius):
        x, y = (along + chance.uniform(-7, 7) for along in huddle or goal)
        discs = (Disc(at, radius) for at in sorted(spots, key=lambda at: (at.x - x) ** 2 + (at.y - y) ** 2))
        taken.append(next(d for d in discs if on_table(d) and not any(overlap(d, other) for other in taken)))
        return taken[-1].at

    kinds = ["mammoth", "sabre-tooth", "buffalo", "woolly-rhino"]
    beasts = [
        beast(4 * len(party) + index, kind, *settle((24, 18), BESTIARY[kind].radius), letter="ABCD"[index])
        for index, kind in enumerate(kinds)
    ]
    figures = [
        man(clan * len(party) + index, clan, *settle(corner, MAN), role, number=index + 1)
        for clan, corner in enumerate([(9, 8), (39, 28), (39, 8), (9, 28)])
        for index, role in enumerate(party)
    ]
    return view_of(figures, beasts, scenery, clans=4)
