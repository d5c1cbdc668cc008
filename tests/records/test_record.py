import json
from pathlib import Path

import pytest

from cavegame.games.registry import KITS
from cavegame.records.proof import faults
from cavegame.records.record import LARGEST, read, write
from cavegame.records.replay import replay_of
from cavegame.rules.events import Event
from cavegame.rules.prompts import Form, Pick, Plan
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.tables import ending, lobby, play, words
from cavegame.tables.actor import Actor
from cavegame.tables.history import record_of
from cavegame.tables.snapshot import Entry, Person
from tests.records.played import ANN, BOB, begun, file_of, finished, opened, step

SAMPLE = Path(__file__).with_name("format-1.json")


@pytest.mark.parametrize("scenario", catalogue.names())
def test_a_finished_game_reads_back_and_verifies_and_holds_no_id(scenario):
    game = finished(scenario)
    file = file_of(game)
    record = read(file)
    assert write(record) == file
    assert faults(record) == []
    assert (record.seed, record.ending) == (game.table.seed, words.ending(game))
    assert game.rules.load(bytes(record.boards[-1].state)) == game.state
    assert len(record.moves) == sum(entry.action is not None for entry in game.entries)
    for id in (ANN.id, game.table.place.guild, game.table.place.channel):
        assert str(id).encode() not in file


def test_a_record_of_the_first_format_still_verifies_and_replays():
    record = read(SAMPLE.read_bytes())
    assert record.rolled > 0
    assert faults(record) == []
    assert replay_of(record, KITS).shots[-1].draw().board.width > 0


@pytest.mark.parametrize(
    ("scenario", "form"), [("quarrel", Form.HAND), ("festival", Form.PAD), ("rps", Form.HAND)]
)
def test_an_unfinished_record_is_the_same_whatever_was_secretly_picked(scenario, form):
    def waiting_for_both(game):
        return len({prompt.seat for prompt in game.prompts if prompt.form is form and prompt.options}) > 1

    def reach():
        games = (begun(scenario, ANN, BOB, seed=f"a secret {number}") for number in range(20))
        for game in games:
            while game.prompts and not waiting_for_both(game):
                step(game)
            if game.prompts:
                return game
        raise AssertionError("nobody had a secret pick to make")

    files, states = {file_of(reach())}, set()
    for choice in range(3):
        game = reach()
        prompt = next(prompt for prompt in game.prompts if prompt.form is form)
        play.submit(game, prompt, Pick(prompt.options[choice]))
        files.add(file_of(game))
        states.add(game.rules.save(game.state))
    assert len(states) == 3
    (file,) = files
    assert b"a secret" not in file
    assert not {"seed", "moves", "boards", "ending"} & json.loads(file).keys()


def test_a_plan_that_waits_for_a_team_mate_is_not_in_the_record():
    game = opened("romans-and-britons", ANN, BOB)
    game.table.seats[1].side = game.table.seats[0].side
    lobby.start(game, Actor(ANN))
    play.play_on(game)
    before, logged = file_of(game), len(game.entries)
    play.submit(game, game.prompts[0], Plan())
    assert len(game.entries) > logged
    assert file_of(game) == before


def test_whispers_are_left_out():
    game = begun("festival")
    log = [*game.entries, Entry((Event("convert", "Psst", audience=(0,)),))]
    assert b"Psst" not in write(record_of(game, log))


def test_a_game_that_was_called_off_is_finished_and_ends_on_the_board_that_it_reached():
    game = begun("rps", ANN, BOB)
    play.submit(game, game.prompts[0], Pick("rock"))
    play.submit(game, game.prompts[1], Pick("paper"))
    ending.end(game, Actor(Person(1, "Elder"), moderator=True))
    record = read(file_of(game))
    assert (record.ending, faults(record)) == ("The game was called off.", [])
    assert game.rules.load(bytes(record.boards[-1].state)).shown.lost == (1, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_an_editor_has_saved_again_reads_the_same(encoding):
    saved = SAMPLE.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    assert read(saved) == read(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("file", "complaint"),
    [
        (b"", "not a game's record"),
        (b"GIF89a\xff\xfe", "not a game's record"),
        (b"[1]", "not a game's record"),
        (b'{"a":' * 100_000, "not a game's record"),
        (b'{"cavegame_record": 1}', "damaged"),
        (b'{"cavegame_record": 3, "new": true}', "newer Cavegame"),
    ],
    ids=range(6),
)
def test_what_is_not_a_record_is_refused(file, complaint):
    with pytest.raises(Refusal, match=complaint):
        read(file)


def test_a_huge_file_is_refused_unread():
    with pytest.raises(Refusal, match="too big"):
        read(bytes(LARGEST + 1))
