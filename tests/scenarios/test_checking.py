"""Every mistake at once, and none that is only the echo of another."""

import pytest

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.checking import MOST_MISTAKES
from cavegame.scenarios.files import open_scenario, read, summary
from tests.scenarios.test_files import BATTLE
from tests.scenarios.test_guide import EXAMPLES, GUIDE

MOGGY = EXAMPLES["caveman"]


def changed(text, changes):
    for right, wrong in changes.items():
        assert right in text
        text = text.replace(right, wrong)
    return text.encode()


def places(source):
    with pytest.raises(Refusal) as refused:
        read(KITS, "mine", source, strict=True)
    return [line.partition(": ")[0] for line in str(refused.value).splitlines()]


def test_wrong_keys_words_numbers_and_places_are_listed_together_in_order():
    changes = {"title": "titel", "= 10": "= 99", "woolly-rhino": "rino", '"trees"': '"tres"'}
    assert places(changed(MOGGY, changes | {"[14, 4]": "[60, 4]", "[38, 16]": "[8, 18]"})) == [
        "Line 2, titel",
        "Line 4, rounds",
        "Line 6, beasts[1].kind",
        "Line 6, beasts[0].at",
        "Line 9, scenery[1].kind",
        "Line 16, clans[0].places.archer",
    ]


def test_lines_that_are_not_toml_are_listed_with_the_other_mistakes():
    changes = {'Wars"': "Wars", "size = 5": "size = 9", "last_man =": "last_man:", '"french"': "french"}
    assert places(changed(BATTLE, changes)) == ["Line 2", "Line 6, scenery[1].size", "Line 10", "Line 19"]


def test_each_of_stevens_men_who_is_misplaced_is_listed():
    found = places(changed(BATTLE, {"[4, 4]": "[0, 4]", "[44, 10]": "[44, 5]"}))
    assert found == ["Line 15, armies[0].foot[0]", "Line 22, armies[1].foot[1]"]


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        (MOGGY, '"hunt"', '"hnut"'),
        (MOGGY, "objective", "objectve"),
        (MOGGY, "hits = 8", "hist = 8"),
        (MOGGY, "[8, 18]", "[8, 18"),
        (MOGGY, "[38, 16]", '["far", 16]'),
        (catalogue.sources()["clan-war"], "rounds = ", "rounds = 99"),
    ],
    ids=range(6),
)
def test_one_slip_is_one_mistake(text, right, wrong):
    assert len(places(changed(text, {right: wrong}))) == 1


def test_the_list_stops_at_the_stated_limit():
    found = places(("".join(f"key{number} = 1\n" for number in range(50)) + MOGGY).encode())
    assert len(found) == MOST_MISTAKES + 1
    assert f"more than {MOST_MISTAKES} mistakes" in found[-1]
    assert f"Up to {MOST_MISTAKES} mistakes" in GUIDE


@pytest.mark.parametrize("spot", ["[8, 18]", "[14, 5]"])
def test_a_beast_on_a_clan_is_refused_only_in_a_new_file(spot):
    source = changed(MOGGY, {"[38, 16]": spot})
    assert places(source) == ["Line 6, beasts[0].at"]
    assert read(KITS, "stored", source).playable.scenario.title == "The Moggy"


@pytest.mark.parametrize("option", catalogue.options(), ids=catalogue.names())
def test_a_built_in_passes_as_a_new_file_and_opens_by_its_title(option):
    new = read(KITS, option.key, catalogue.sources()[option.key].encode(), strict=True)
    assert open_scenario(KITS, option.label.upper().replace("'", "’")).playable == new.playable


def test_a_caveman_scenario_is_summed_up_in_a_hosts_words():
    assert summary(read(KITS, "moggy", MOGGY.encode()).playable)[2:-1] == [
        "The clan wins by killing 1 beast.",
        "It lasts 10 rounds at most.",
        "Mousers: 1 hero, 1 archer, 1 shaman, 1 healer, 6 lugs and 2 dogs.",
        "Each grown-up has 3 rocks, a hero 6 rocks and an archer 10 arrows.",
        "Beasts: moggy ×1 (8 hits to kill) and woolly rhino ×1 (10 hits to kill).",
        "Landmarks: peak and scratching post.",
    ]
