import re
from random import Random

import pytest

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from tests.games.steven.rules.toybox import document


def with_britons(**keys):
    changed = document()
    changed["armies"][1] |= keys
    return changed


@pytest.mark.parametrize(
    ("wrong", "key"),
    [
        (document(britons=""), "armies[1].foot"),
        (document(britons="12,10"), "armies[1].foot[0]"),
        (document(romans="10,10 h1,20"), "armies[0].horse[0]"),
        (document(britons="49,10"), "armies[1].foot[0]"),
        (document(britons=" ".join(f"{3 * n},20" for n in range(1, 16))), "armies[1].foot"),
        (document(scenery=[{"kind": "mug", "at": [30, 11]}]), "scenery[0].at"),
        (document(scenery=[{"kind": "mug", "at": [0, 0]}]), "scenery[0].at"),
        (document(scenery=[{"kind": "cat", "at": [20, 20]}]), "scenery[0].kind"),
        (document(scenery=[{"kind": "mug", "at": [20, 20], "size": 9}]), "scenery[0].size"),
        (document(rounds=0), "rounds"),
        (document(rounds=21), "rounds"),
        (document(armies=[]), "armies"),
        (document(house_rules={"cannon": True}), "cannon"),
        (with_britons(name="ROMANS"), "armies[1].name"),
        (with_britons(name=" "), "armies[1].name"),
        (with_britons(man="Bri\nton"), "armies[1].man"),
        (with_britons(look="vikings"), "armies[1].look"),
    ],
)
def test_what_cannot_be_set_out_is_refused_by_its_key(wrong, key):
    with pytest.raises(Refusal, match=re.escape(key)):
        catalogue.check(KITS, "mine", wrong)


def jumble(rng, foot, horse, toys):
    """Armies and toys mixed up all over the table, some already fighting."""
    spots = [(x, y) for x in range(2, 47, 4) for y in range(2, 35, 4)]
    rng.shuffle(spots)
    sides = (
        " ".join("{}{},{}".format("h" * (n >= foot), *spots.pop()) for n in range(foot + horse)) for _ in "ab"
    )
    return document(*sides, scenery=[{"kind": "tree", "at": spots.pop()} for _ in range(toys)], rounds=4)


def test_any_battle_that_is_accepted_plays_to_its_end(sweep):
    rng = Random(1971)
    sizes = [(14, 6, 10), (1, 0, 0), (0, 1, 10)]
    sizes += [(rng.randint(1, 14), rng.randint(0, 6), rng.randint(0, 10)) for _ in range(100 * sweep)]
    for size in sizes:
        playable = catalogue.check(KITS, "mine", jumble(rng, *size))
        for player in playable.kit.players:
            house_rules = {"easy_shots": rng.choice(("on", "off"))}
            assert 1 <= Match(playable, [player, "random"], house_rules).play(str(size)).rounds <= 4
