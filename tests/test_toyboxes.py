"""What every game's toybox owes the lobby."""

from random import Random

import pytest
from msgspec.structs import replace

from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue, files
from cavegame.scenarios.key_paths import Mistakes
from cavegame.scenarios.writing import document_of, toml_of
from cavegame.simulate import Match
from cavegame.toybox import NoRoom

GAMES = [name for name, kit in KITS.items() if kit.toybox]


def checked(scenario):
    return catalogue.check(KITS, "", document_of(scenario), strict=True)


def changed(toybox, make, luck):
    return checked(toybox.as_own(make(luck))).scenario


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_lays_one_table_and_each_seed_its_own(game):
    def tables():
        return [toml_of(KITS[game].toybox.surprise(f"seed-{n}", rivals=False)) for n in range(15)]

    first = tables()
    assert tables() == first
    assert len(set(first)) == 15
    assert not any("seed-" in table for table in first)


@pytest.mark.parametrize("game", GAMES)
def test_surprises_pass_the_check_for_a_new_file_and_play_to_an_end(game, request):
    for seed in range(200 if request.config.getoption("--sweep") else 6):
        scenario = KITS[game].toybox.surprise(str(seed), rivals=False)
        playable = checked(scenario)
        assert playable.scenario == scenario
        assert Match(playable, ["computer"], {}).play(str(seed)).rounds > 0


@pytest.mark.parametrize("game", GAMES)
def test_rivals_are_always_given_a_side_each(game):
    for seed in range(10):
        scenario = KITS[game].toybox.surprise(str(seed), rivals=True)
        assert sum(bool(side.seats) for side in KITS[game].rules.sides(scenario, {})) == 2


@pytest.mark.parametrize("name", [name for game in GAMES for name in catalogue.names(game)])
def test_a_built_in_table_takes_a_change_from_every_tray(name):
    playable, luck = catalogue.built_in(KITS, name), Random(name)
    toybox, scenario = playable.kit.toybox, playable.scenario
    for tray in toybox.trays(scenario):
        assert len({option.key for option in tray.changes}) == len(tray.changes) <= 25
        if tray.changes:
            make = luck.choice(list(tray.changes.values()))
            assert changed(toybox, make, luck) != toybox.as_own(scenario), tray.key


@pytest.mark.parametrize("game", GAMES)
def test_after_any_run_of_changes_the_table_can_be_saved_and_played(game):
    toybox, luck, made = KITS[game].toybox, Random(game), 0
    scenario = toybox.surprise("run", rivals=True)
    for _ in range(30):
        tray = luck.choice([tray for tray in toybox.trays(scenario) if tray.changes])
        try:
            scenario = changed(toybox, luck.choice(list(tray.changes.values())), luck)
        except (NoRoom, Mistakes):
            continue
        made += 1
    assert made >= 25
    reading = files.read(KITS, "saved", toml_of(scenario).encode(), strict=True)
    assert (reading.playable.scenario, reading.remarks) == (scenario, [])
    assert Match(reading.playable, ["computer"], {}).play("run").rounds > 0


@pytest.mark.parametrize("name", catalogue.names())
def test_a_written_scenario_reads_back_the_same(name):
    scenario = catalogue.built_in(KITS, name).scenario
    assert files.read(KITS, name, toml_of(scenario).encode()).playable.scenario == scenario


@pytest.mark.parametrize("title", ['Ug\'s "big" \\ day', "Ug’s “big” day", 'a = 1 # [b] """', "猛犸 🦣"])
def test_a_title_is_written_as_text(title):
    scenario = replace(catalogue.built_in(KITS, "herd").scenario, title=title)
    assert files.read(KITS, "herd", toml_of(scenario).encode()).playable.scenario == scenario
