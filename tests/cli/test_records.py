import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cavegame_cli import main
from tests.records.played import begun, file_of, finished

FILE = Path("game.json")
GUIDE = Path(__file__).parents[2] / "docs/dice.md"


@pytest.fixture(scope="module")
def honest():
    return file_of(finished("quick-battle"))


@pytest.fixture
def record(honest):
    """To be tampered with, and then saved."""
    return json.loads(honest)


@pytest.fixture
def run(monkeypatch, capsys):
    def run(command, record, *options):
        if record is not None:
            FILE.write_text(json.dumps(record))
        monkeypatch.setattr(sys, "argv", ["cavegame", command, str(FILE), *options])
        with pytest.raises(SystemExit) as exit:
            main()
        return not exit.value.code, f"{capsys.readouterr().out}{exit.value.code}"

    return run


def rolls(record):
    return [roll for line in record["story"] for roll in line.get("rolls", ())]


def line_of(record, index):
    return next(line for line in record["story"] if rolls(record)[index] in line.get("rolls", ()))


def alter(record):
    rolls(record)[3]["face"] = rolls(record)[3]["face"] % 6 + 1


def swap(record):
    first, second = rolls(record)[2:4]
    first_was = dict(first)
    first.update(second)
    second.update(first_was)


def test_an_honest_record_passes_and_shows_its_fingerprint(run, record):
    passed, said = run("verify", record)
    assert passed
    assert record["fingerprint"] in said
    assert run("verify", record, "--fingerprint", f" `{record['fingerprint'].upper()}`")[0]


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (alter, "Roll 3 was altered"),
        (swap, "Roll 2 is out of order"),
        (lambda record: rolls(record)[3].update(sides=1, face=1), "Roll 3 has 1 sides, but a pips die has 6"),
        (lambda record: rolls(record)[3].update(die="lot", sides=0), "Roll 3 has no sides"),
        (lambda record: line_of(record, 3)["rolls"].remove(rolls(record)[3]), "Roll 3 is missing"),
        (lambda record: line_of(record, -1)["rolls"].pop(), "is missing"),
        (lambda record: line_of(record, 3)["rolls"].append(rolls(record)[3]), "Roll 3 is repeated"),
        (lambda record: record.update(story=[]), "Rolls 0 to"),
        (lambda record: record.update(rolled=3), "Roll 3 is extra"),
        (lambda record: record.update(seed="another"), "The seed does not match"),
        (lambda record: rolls(record)[3].update(face="six"), "damaged"),
    ],
)
def test_tampering_is_named(run, record, tamper, complaint):
    tamper(record)
    passed, said = run("verify", record)
    assert not passed
    assert complaint in said


@pytest.mark.parametrize("long", ["text", "title", "ending", "fingerprint", "seed"])
def test_the_report_is_short_however_long_the_records_text(run, record, long):
    alter(record)
    line = line_of(record, 3)
    line["rolls"] = [rolls(record)[3]] * 1000
    (line if long == "text" else record)[long] = "ug" * 50_000
    passed, said = run("verify", record)
    assert not passed
    assert "FAILED" in said
    assert len(said) < 10_000


@pytest.mark.parametrize(("seen", "complaint"), [("0" * 64, "not the one that you saw"), ("", "64 digits")])
def test_another_fingerprint_fails(run, record, seen, complaint):
    passed, said = run("verify", record, "--fingerprint", seen)
    assert not passed
    assert complaint in said


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_missing_unfinished_or_foreign_file_is_explained(run, command):
    unfinished = json.loads(file_of(begun("festival")))
    for record, complaint in (
        (None, "cannot be read"),
        (unfinished, "had not finished"),
        ([], "not a game's"),
    ):
        passed, said = run(command, record)
        assert not passed
        assert complaint in said


def test_a_records_words_cannot_steer_the_terminal(run, record):
    record["title"] = line_of(record, 3)["text"] = "\x1b[2J\nOK"
    alter(record)
    said = run("verify", record)[1]
    assert "\x1b" not in said
    assert "\nOK" not in said


def test_replay_draws_a_gif_beside_the_record_and_tells_the_story(run, record):
    passed, said = run("replay", record)
    assert passed
    assert record["ending"] in said
    with Image.open("game.gif") as gif:
        assert gif.n_frames > len(record["boards"])


@pytest.mark.parametrize(
    ("change", "options", "complaint"),
    [
        ({}, ("-o", "game.png"), "end the name"),
        ({}, ("-o", "nowhere/game.gif"), "cannot be written"),
        ({"game": "chess"}, (), "does not have"),
        ({"game": "farmers"}, (), "cannot be drawn"),
        ({"boards": []}, (), "nothing to replay"),
    ],
)
def test_a_replay_that_cannot_be_made_says_why(run, record, change, options, complaint):
    passed, said = run("replay", record | change, *options)
    assert not passed
    assert complaint in said
    assert not list(Path().glob("*.gif"))


def test_the_guides_own_check_passes_honest_dice_and_fails_altered_ones(record):
    (code,) = re.findall(r"```python\n(.*?)```", GUIDE.read_text("utf-8"), re.DOTALL)

    def check():
        FILE.write_text(json.dumps(record))
        return subprocess.run([sys.executable, "-c", code, FILE], capture_output=True, text=True, timeout=60)

    assert check().stdout == f"fingerprint {record['fingerprint']}\nevery roll matches\n"
    alter(record)
    assert "'index': 3" in check().stderr
