import csv
import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cavegame.scenarios import catalogue


@pytest.mark.parametrize(("name", "kind"), [("a.jpg", "JPEG"), ("a.PNG", "PNG"), ("a.webp", "WEBP")])
def test_render_writes_the_kind_of_picture_that_is_named(cavegame, name, kind):
    assert cavegame("render", "quarrel", "-o", name).ok
    with Image.open(name) as picture:
        assert (picture.format, picture.width) == (kind, 1200)


def test_simulate_gives_its_keys_and_a_seed_gives_one_result(cavegame):
    def simulate(seed):
        return cavegame(
            "simulate", "quarrel", "--games", 4, "--seed", seed, "--players", "charge,throw", "--json"
        )

    ran = simulate(1)
    tally = json.loads(ran.out)
    assert list(tally) == [
        *("games", "wins", "draws", "mean_rounds", "reached_melee", "first_mover_won", "median_plans"),
        *("over_by_round_2", "median_hands", "three_people_bouts", "hit_before_first_plan", "heroes_met"),
        "sides_showing_a_hand",
    ]
    assert sum(tally["wins"]) + tally["draws"] == tally["games"] == 4
    assert ran.err == ""
    assert simulate(1) == ran != simulate(2)


def test_set_repeats_and_reaches_the_rules(cavegame):
    def farmers_wins(farmers, hunters):
        sizes = ("--set", f"farmers={farmers}", "--set", f"hunters={hunters}")
        return json.loads(cavegame("simulate", "festival", "--games", 20, *sizes, "--json").out)["wins"][0]

    assert farmers_wins(10, 1) > 15 > 5 > farmers_wins(1, 10)


def test_the_table_names_the_sides_and_their_players(cavegame):
    out = cavegame("simulate", "quick-battle", "--games", 2, "--players", "Easy, random").out
    assert "Romans (easy)" in out
    assert "Britons (random)" in out


def test_a_player_with_a_hyphen_is_found_and_the_table_counts_plans_and_hands(cavegame):
    out = cavegame("simulate", "quarrel", "--games", 1, "--players", "no-magic").out
    assert "Red (no-magic)" in out
    assert "Median hands a side" in out


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "cavegame_cogs", "simulate", "festival", "--games", "2", "--json"]
    ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=os.environ | {"TERM": "xterm"})
    shown = os.read(ours, 10_000)
    for end in (ours, theirs):
        os.close(end)
    assert b"Playing" in shown
    assert json.loads(ran.stdout)["games"] == 2


def test_the_experiment_writes_a_chart_and_a_row_for_each_pair_of_sizes(cavegame):
    assert cavegame("experiment", "--games", 1, "--players", "random").ok
    rows = list(csv.DictReader(Path("experiment.csv").read_text().splitlines()))
    sizes = range(1, 11)
    assert {(int(row["farmers"]), int(row["hunters"])) for row in rows} == {
        (f, h) for f in sizes for h in sizes
    }
    with Image.open("experiment.png") as chart:
        assert chart.format == "PNG"


def test_a_file_as_windows_saves_it_checks_renders_and_simulates_like_a_clean_one(cavegame):
    source = catalogue.sources()["quick-battle"]
    Path("mine.toml").write_bytes(source.replace("\n", "\r\n").replace("horse", "Horse").encode("utf-16"))
    checked = cavegame("check", "mine.toml")
    assert checked.out == cavegame("check", "quick-battle").out
    assert "UTF-16" in checked.err
    assert cavegame("render", "mine.toml").out == "Drew mine.jpg\n"
    assert (
        cavegame("simulate", "mine.toml", "--games", 2).out
        == cavegame("simulate", "quick-battle", "--games", 2).out
    )


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("", "DISCORD_TOKEN is not set"),
        ("render quarel", "quarrel"),
        ("render quarrel -o board.txt", ".jpg, .png or .webp"),
        ("render quarrel -o nowhere/board.jpg", "cannot be written"),
        ("simulate --games 0", "--games"),
        ("simulate --players chrage", "charge"),
        ("simulate --players easy,easy,easy", "one for each of: Red, Ash"),
        ("simulate --set cover", "KEY=VALUE"),
        ("simulate --set covre=off", "cover"),
        ("simulate festival --set farmers=11", "10"),
        ("experiment --players a,b,c", "Name one player"),
        ("experiment --csv nowhere/a.csv", "cannot be written"),
        ("check .", "cannot be read"),
    ],
)
def test_bad_input_gets_one_clear_message(cavegame, arguments, why):
    ran = cavegame(*arguments.split())
    assert (ran.ok, ran.out) == (False, "")
    assert why in ran.err
