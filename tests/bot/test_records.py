"""A finished game's last board, its record and its replay, through the real bot."""

import re
from io import BytesIO

import pytest
from PIL import Image

from cavegame.games.registry import KITS
from cavegame.records import proof
from cavegame.records.film import film
from cavegame.records.record import read
from cavegame.records.replay import replay_of
from tests.bot.faults.scenes import SQUABBLE, shelve

GAMES = [("caveman", "short"), ("farmers", "festival"), ("steven", "quick-battle")]
UPLOAD_LIMIT = 10 * 2**20


def download(cave, seen):
    [attachment] = seen.stored.attachments
    return cave.env.backend.cdn.get(attachment["url"])


def replays(cave):
    return [seen for seen in cave.public if "the replay" in seen.text]


async def finish(cave):
    await cave.open("steven", scenario="quick-battle")
    await cave.play()


async def call_off(cave):
    await cave.click(cave.ann, await cave.slash(cave.ann, "end"), "End the game")


@pytest.mark.parametrize(("game", "scenario"), GAMES)
async def test_a_game_ends_with_honours_dice_that_verify_and_a_replay(cave, game, scenario):
    await shelve(cave, SQUABBLE)
    await cave.open(game, scenario=scenario)
    assert not re.search(r"[0-9a-f]{64}", cave.board.text)
    [promised] = re.findall(r"[0-9a-f]{64}", (await cave.click(cave.bob, cave.board, "Story")).text)
    await cave.play()

    stored, board = await cave.game(), cave.board
    assert board.alts
    assert board.text.count("🏅") == 2
    assert len(board.text.split("\n")) <= 14
    assert stored.table.seed in board.text
    story = (await cave.click(cave.bob, board, "Story")).text
    assert 2 <= story.count("🏅") <= 3
    assert f"{stored.table.seed}, whose fingerprint is {promised}" in story
    for side in stored.sides:
        assert re.search(rf"{side.emoji} .* is usual\)", story)

    given = await cave.click(cave.bob, board, "Record")
    record = read(download(cave, given))
    assert given.private
    assert record.rolled > 0
    assert proof.faults(record, promised) == []

    await cave.click(cave.bob, board, "Replay")
    [posted] = replays(cave)
    picture, replay = download(cave, posted), replay_of(record, KITS)
    assert picture == film(replay.shots), "the terminal makes the same from the record"
    assert Image.open(BytesIO(picture)).n_frames > 3
    assert len(picture) < UPLOAD_LIMIT / 2
    assert posted.alts == [replay.alt]
    assert all(told.text in posted.text.replace("\\", "") for told in replay.story)


async def test_the_record_of_a_game_in_progress_holds_neither_its_seed_nor_a_secret_move(cave):
    await cave.open("farmers", cave.ann, cave.bob)
    await cave.play(cave.ann, cave.bob, until=lambda: "Stay" in cave.board.labels)
    before = download(cave, await cave.slash(cave.bob, "record"))
    await cave.click(cave.ann, cave.board, "Stay")
    stored = await cave.game()
    assert stored.awaited_people() == [cave.bob.id]

    given = await cave.slash(cave.bob, "record")
    assert download(cave, given) == before
    assert stored.table.seed.encode() not in before
    assert "game so far" in given.text


@pytest.mark.parametrize("command", ["record", "replay"])
async def test_with_no_game_the_refusal_is_private(cave, command):
    told = await cave.slash(cave.ann, command)
    assert told.private
    assert "No game has finished" in told.text
    assert not cave.public


async def test_a_game_in_progress_is_not_replayed(cave):
    await cave.open("steven")
    assert "No game has finished" in (await cave.slash(cave.ann, "replay")).text
    assert not replays(cave)


async def test_after_a_restart_and_a_new_lobby_the_last_finished_game_is_replayed(cave):
    await finish(cave)
    await cave.restart()
    await cave.slash(cave.bob, "farmers")
    await cave.slash(cave.cat, "replay")
    [posted] = replays(cave)
    assert "A Quick Battle" in posted.text


async def test_a_game_that_was_called_off_can_be_checked_and_replayed(cave):
    await cave.open("steven")
    await call_off(cave)
    assert proof.faults(read(download(cave, await cave.slash(cave.ann, "record")))) == []
    await cave.slash(cave.ann, "replay")
    assert len(replays(cave)) == 1


async def test_a_lobby_that_never_started_has_nothing_to_replay(cave):
    await cave.open("steven", start=False)
    await call_off(cave)
    told = await cave.slash(cave.ann, "replay")
    assert told.private
    assert "No game has finished" in told.text


async def test_two_who_ask_at_once_get_one_replay(cave):
    await finish(cave)
    board = cave.board
    for member in (cave.ann, cave.bob):
        cave.send_press(member, board, board.button("Replay"))
    await cave.env.settle()
    assert len(replays(cave)) == 1
    assert "still working" in cave.private(cave.bob)[-1].text


@pytest.mark.parametrize(("command", "private"), [("record", True), ("replay", False)])
async def test_where_files_are_forbidden_the_bot_names_the_permission(cave, command, private):
    await finish(cave)
    cave.env.inject_error("PATCH", "/webhooks/*/messages/@original", status=403, code=50013)
    told = await cave.slash(cave.ann, command)
    assert "Attach Files" in told.text
    assert told.private == private
    assert not told.stored.attachments
    assert private or "run home for tea" in told.text, "the story is told all the same"


async def test_a_new_lobby_takes_nothing_from_the_last_game_but_its_rematch(cave):
    await cave.open("farmers", farmers="1", hunters="1")
    await cave.play()
    old, id = cave.board, (await cave.game()).table.id
    before = old.labels
    await cave.slash(cave.bob, "steven")
    assert old.labels == [label for label in before if label != "Rematch"] != before
    for _ in ("with the lobby open", "once it is abandoned"):
        assert id in (await cave.slash(cave.ann, "record")).text
        await cave.slash(cave.bob, "leave")
