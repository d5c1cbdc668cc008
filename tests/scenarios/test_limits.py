"""A scenario with as much of everything as is allowed still plays and draws. One more is refused."""

from copy import deepcopy
from itertools import cycle

import pytest

from cavegame.games.caveman.rules.pieces import Ground
from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios.files import read, summary
from tests.scenarios.trial import play_and_draw, toml

WORDY = {"title": "W" * 60, "blurb": "W" * 300}
FULLEST = {
    "farmers": {"rounds": 20, "house_rules": {"farmers": 10, "hunters": 10}},
    "steven": {
        "rounds": 20,
        "house_rules": {"last_man": True},
        "scenery": [{"kind": "tree", "at": [x, y], "size": 7} for x in (19, 29) for y in range(4, 33, 7)],
        "armies": [
            {
                "name": letter * 16,
                "look": "romans",
                "foot": [[x, y] for x in files for y in range(3, 34, 5)],
                "horse": [[rear, y] for y in range(3, 34, 6)],
            }
            for letter, files, rear in (("W", (7, 11), 2), ("M", (37, 41), 46))
        ],
    },
    "caveman": {
        "rounds": 30,
        "objective": {"kind": "hold", "place": "A" * 20, "points": 20},
        "missiles": {"each": 20, "hero": 20, "archer": 20},
        # The table is full at 96 figures, which leaves room for only two children in each clan.
        "clans": [
            {"name": letter * 20, "at": [x, y], "faces": [24, y], "abreast": 5}
            | {"lugs": 12, "women": 6, "children": 2}
            for letter, x, y in (("W", 17, 8), ("M", 31, 28), ("O", 31, 8), ("Q", 17, 28))
        ],
        "beasts": [{"kind": "thing", "at": [24, y]} for y in range(4, 33, 4)],
        "bestiary": {
            "thing": {
                **{"name": "W" * 20, "cry": "W" * 20},
                **{"hits": 40, "pace": "fast", "nature": "carnivore", "radius": 2},
            }
        },
        "scenery": [
            {"kind": kind, "name": letter * 20, "at": [at % 4 * 16, at // 4 * 12], "radius": 1 + at % 10}
            for at, (letter, kind) in enumerate(zip("ABCDEFGHIJKLMNOP", cycle(Ground)))
        ],
    },
}


def reading(game, document):
    return read(KITS, "fullest", toml({"game": game, **WORDY, **document}))


@pytest.mark.parametrize("game", FULLEST)
def test_the_fullest_scenario_plays_and_draws(game, sweep):
    playable = reading(game, FULLEST[game]).playable
    assert len("\n".join(summary(playable))) <= 2000
    play_and_draw(playable, "computer" if sweep else "random")


@pytest.mark.parametrize(
    ("game", "path"),
    [
        *((game, ["rounds"]) for game in FULLEST),
        ("farmers", ["house_rules", "hunters"]),
        *(("steven", [key]) for key in ("scenery", "armies")),
        *(("steven", ["armies", 1, key]) for key in ("name", "foot", "horse")),
        *(("caveman", [key]) for key in ("clans", "beasts", "scenery")),
        *(("caveman", ["clans", 3, key]) for key in ("name", "lugs", "women")),
        ("caveman", ["missiles", "each"]),
        ("caveman", ["bestiary", "thing", "hits"]),
    ],
)
def test_one_more_of_anything_is_refused_with_the_limit(game, path):
    holder = document = deepcopy(FULLEST[game])
    for step in path[:-1]:
        holder = holder[step]
    value = holder[path[-1]]
    holder[path[-1]], limit = (
        (value + 1, value) if isinstance(value, int) else (value + value[:1], len(value))
    )
    with pytest.raises(Refusal, match=rf"{path[-1]}: .* (to|of|is) {limit}[,.]"):
        reading(game, document)
