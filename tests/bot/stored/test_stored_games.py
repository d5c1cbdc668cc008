"""A database of each released format, with the messages that were posted from it, opens and plays on."""

import gzip
import json
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from simcord.backend.models import Message

from cavegame.games.registry import KITS
from cavegame.records.proof import faults
from cavegame.records.record import read
from cavegame.rules.prompts import Form
from cavegame.tables.formats import FORMAT
from cavegame.tables.snapshot import Stage
from cavegame_cogs.screens import ids
from cavegame_cogs.screens.text import plain
from tests.bot.stored.stops import STOPS

HERE = Path(__file__).parent
KEPT = sorted(HERE.glob("format-*.json"), key=lambda file: int(file.stem.removeprefix("format-")))
MESSAGE = (
    "id",
    "channel_id",
    "author_id",
    "timestamp",
    "content",
    "flags",
    "components",
    "attachments",
    "interaction_metadata",
)


def places(cave):
    """A channel and three people for each stop. simcord gives them the same ids every time."""
    found = {}
    for stop in STOPS:
        people = [cave.member(name) for name in ("Ann", "Bob", "Cat")]
        assert all(person.user.dm_channel for person in people)
        found[stop] = (cave.guild.create_text_channel(stop), *people)
    return found


def go_to(cave, place):
    cave.channel, cave.ann, cave.bob, cave.cat = place
    cave.stance = None


def todays_formats():
    with closing(sqlite3.connect(os.environ["CAVEGAME_DATABASE"])) as database:
        [(tables,)] = database.execute("SELECT version_num FROM alembic_version")
    return {"tables": tables, "snapshot": FORMAT, **{name: kit.rules.format for name, kit in KITS.items()}}


def pack(file):
    with closing(sqlite3.connect(os.environ["CAVEGAME_DATABASE"])) as database:
        database.execute("VACUUM INTO 'kept.db'")
    file.write_bytes(gzip.compress(Path("kept.db").read_bytes(), mtime=0))


def unpack(file):
    Path(os.environ["CAVEGAME_DATABASE"]).write_bytes(gzip.decompress(file.read_bytes()))


async def test_todays_formats_have_a_kept_database(cave, request):
    if request.config.getoption("--keep-database"):
        await keep(cave, HERE / f"format-{len(KEPT) + 1}.json")
    else:
        assert json.loads(KEPT[-1].read_text())["formats"] == todays_formats(), "run with --keep-database"


async def keep(cave, file):
    games, forms = {}, set()
    for stop, place in places(cave).items():
        go_to(cave, place)
        await STOPS[stop](cave)
        game = await cave.game()
        games[stop] = {"id": game.table.id, "channel": cave.channel.id, "round": game.round}
        forms |= {prompt.form for prompt in game.prompts}
    assert forms == set(Form)
    posted = [message for channel in cave.env.backend.messages.values() for message in channel.values()]
    messages = [{key: getattr(message, key) for key in MESSAGE} for message in posted if message.components]
    # Closing writes the bookkeeping that is still in memory.
    await cave.env.bot.service.close()
    pack(file.with_suffix(".db.gz"))
    file.write_text(json.dumps({"formats": todays_formats(), "games": games, "messages": messages}) + "\n")


async def restore(cave, file, messages):
    await cave.env.bot.service.close()
    unpack(file.with_suffix(".db.gz"))
    for message in messages:
        cave.env.backend.messages.setdefault(message["channel_id"], {})[message["id"]] = Message(**message)
    await cave.env.advance_time(3600)
    # simcord gives a restart five seconds, in which a busy machine cannot draw every game's board.
    settle = cave.env._settle_internal
    with patch.object(cave.env, "_settle_internal", lambda **more: settle(**more | {"timeout": 60})):
        await cave.restart()


@pytest.mark.parametrize("file", KEPT, ids=lambda file: file.stem)
async def test_every_kept_game_plays_to_its_end_from_the_buttons_that_were_posted(cave, file):
    kept, seats = json.loads(file.read_text()), places(cave)
    await restore(cave, file, kept["messages"])

    # The vote goes last, since waiting for its umpire would run down the other games' clocks.
    for stop, was in sorted(kept["games"].items(), key=lambda item: item[0] == "voting"):
        go_to(cave, seats[stop])
        game = await cave.game()
        assert {"id": game.table.id, "channel": cave.channel.id, "round": game.round} == was
        for seen in cave.public + cave.private(cave.ann) + cave.dms(cave.ann):
            assert all(ids.read(control["custom_id"]) for control in seen.buttons + seen.menus)

        was_told = told_in_format_1(game.table.id)
        await cave.play(cave.ann, cave.bob)
        assert (await cave.game()).table.stage is Stage.OVER
        assert "Dice fingerprint" in (await cave.press_anyway(cave.ann, cave.board, first_page(was))).text
        await read_all_about_it(cave, was_told)


def told_in_format_1(game):
    """The sentences that the first release stored, straight from the database."""
    with closing(sqlite3.connect(os.environ["CAVEGAME_DATABASE"])) as database:
        rows = database.execute(
            "SELECT entries FROM log WHERE game = ? AND format = 1 ORDER BY version", [game]
        )
        events = [event for (row,) in rows for entry in json.loads(row) for event in entry["events"]]
    return [event["text"] for event in events if "audience" not in event]


async def read_all_about_it(cave, was_told):
    """Story, Record, its proof, Replay and `me` all cover a game that spans an upgrade."""
    game, board = await cave.game(), cave.board
    page = await cave.click(cave.ann, board, "Story")
    story = page.text
    while "Back" in page.labels:
        await cave.click(cave.ann, page, "Back")
        story += page.text
    assert all(plain(text) in story for text in was_told)
    [file] = (await cave.click(cave.ann, board, "Record")).stored.attachments
    record = read(cave.env.backend.cdn.get(file["url"]))
    assert [event.text for event in record.story[: len(was_told)]] == was_told
    assert faults(record) == []
    assert "animated replay" in (await cave.click(cave.ann, board, "Replay")).alts[0]
    mine = (await cave.slash(cave.ann, "me")).text
    assert re.search(rf"{game.kit.narrator.title}.*(won|lost|drew) 1", mine)


def first_page(game):
    return f"cg:{game['id']}:story:1:"
