from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageSequence

from cavegame.games.caveman.rules.casualties import CHEST, FEET
from cavegame.games.registry import KITS
from cavegame.records.film import Caption, film
from cavegame.records.record import RecordedEvent, Rolled
from cavegame.records.replay import MOST_BOARDS, replay_of
from cavegame.render.scene import ALT_LIMIT
from cavegame.rules.dice import Die
from cavegame.tables import words
from cavegame.tables.history import record_of
from tests.records.played import finished


@pytest.mark.parametrize("scenario", ["first-hunt", "festival", "quick-battle", "rps"])
def test_every_frame_shows_its_board_and_caption_from_the_opening_to_the_result(scenario):
    game = finished(scenario)
    replay = replay_of(record_of(game, game.entries), KITS)
    assert replay.shots[0].captions[0].heading == game.scenario.title
    assert replay.shots[-1].captions[-1].text == words.ending(game)
    assert replay.shots[-1].board == game.kit.artist.board(game.view(), game.names())
    assert words.ending(game) in replay.alt
    assert len(replay.alt) <= ALT_LIMIT

    gif = Image.open(BytesIO(film(replay.shots)))
    assert gif.info["loop"] == 0
    meant = [
        (drawn.board, *strip) for drawn in (shot.draw() for shot in replay.shots) for strip in drawn.strips
    ]
    for frame, (board, strip, milliseconds) in zip(ImageSequence.Iterator(gif), meant, strict=True):
        whole = Image.new("RGB", gif.size)
        whole.paste(board.resize((gif.width, gif.height - strip.height), Image.Resampling.HAMMING))
        whole.paste(strip, (0, gif.height - strip.height))
        wrong = ImageChops.difference(frame.convert("RGB"), whole)
        assert max(worst for _, worst in wrong.getextrema()) <= 24
        assert frame.info["duration"] == milliseconds


def test_a_farmers_replay_waits_for_nobody_and_names_the_round_that_it_shows():
    game = finished("festival")
    _, _, *rounds, _ = replay_of(record_of(game, game.entries), KITS).shots
    assert rounds
    for shot in rounds:
        assert shot.board.heading == shot.captions[0].heading
        assert not shot.board.footer
        assert not any(piece.thinking for piece in shot.board.pieces)


def test_a_stevens_replay_calls_nobody_and_names_the_round_that_it_shows():
    game = finished("quick-battle")
    _, *turns, _ = replay_of(record_of(game, game.entries), KITS).shots
    assert len(turns) > 2
    for shot in turns:
        assert shot.board.heading.split(" of ")[0] == shot.captions[0].heading.split(":")[0]
        assert not shot.board.turn


def test_a_very_long_game_is_thinned_but_told_from_end_to_end():
    game = finished("quick-battle")
    record = record_of(game, game.entries)
    story = tuple(RecordedEvent("move", str(number)) for number in range(1000))
    boards = tuple(replace(record.boards[0], after=after) for after in range(0, 1001, 5))
    replay = replay_of(replace(record, story=story, boards=boards), KITS)
    assert len(replay.shots) == MOST_BOARDS
    assert sum(len(shot.captions) for shot in replay.shots) == MOST_BOARDS + 1
    assert [int(told.text) for told in replay.story] == list(range(0, 1000, 100))


@pytest.mark.parametrize("scenario", ["festival", "quick-battle"])
def test_the_fingerprint_is_no_high_point_and_the_ending_is_told_once(scenario):
    game = finished(scenario)
    record = record_of(game, game.entries)
    assert not any(line.text == record.ending for line in record.story)
    [promise] = [line for line in record.story if record.fingerprint in line.text]
    assert replay_of(replace(record, story=(promise,)), KITS).story == ()


def test_a_death_is_told_before_a_lucky_landing():
    game = finished("first-hunt")
    falls = [
        RecordedEvent("casualty", str(face), (Rolled(0, Die.FALL, 6, face, 0),)) for face in (FEET, CHEST, 3)
    ]
    replay = replay_of(replace(record_of(game, game.entries), story=tuple(falls * 10)), KITS)
    assert [told.text for told in replay.story] == [str(CHEST)] * 10


def test_a_caption_that_is_too_long_is_cut_short_of_the_edge():
    strip = Caption("W" * 500, "Ug 🦣 " * 500).draw()
    assert len(strip.crop((strip.width - 10, 0, *strip.size)).getcolors()) == 1
    assert len(strip.getcolors(10_000)) > 1
