import asyncio
from itertools import count

import pytest

from cavegame.store.database import Database, StoreError
from cavegame.store.games import Games
from cavegame.store.people import People, Preferences
from tests.databases import on_server, opened
from tests.store.samples import add, assert_filled_and_plays_on, fill, revision


@pytest.fixture
async def source(tmp_path):
    async with opened(tmp_path / "source.db") as database:
        await fill(database)
    return database


async def test_a_backup_holds_everything(database, tmp_path):
    await fill(database)
    await database.back_up(tmp_path / "copy.db")
    async with opened(tmp_path / "copy.db") as restored:
        await assert_filled_and_plays_on(restored)


async def test_a_backup_during_play_is_of_one_moment_and_refuses_no_order(database, games, where, tmp_path):
    await add(database, entries=b"1")
    backup = asyncio.create_task(
        asyncio.to_thread(asyncio.run, Database(where).back_up(tmp_path / "copy.db"))
    )
    for version in count(2):
        assert await games.commit(await games.load("a"), revision(entries=b"%d" % version))
        if backup.done():
            break
    await backup
    assert len(await games.history("a")) == version
    async with opened(tmp_path / "copy.db") as restored:
        kept = (await Games(restored).load("a")).version
        assert await Games(restored).history("a") == [(b"%d" % number, 1) for number in range(1, kept + 1)]


async def test_a_backup_overwrites_nothing(source, tmp_path):
    before = (tmp_path / "source.db").read_bytes()
    with pytest.raises(StoreError, match="there already"):
        await source.back_up(tmp_path / "source.db")
    assert (tmp_path / "source.db").read_bytes() == before


async def test_a_backup_that_fails_leaves_no_file(where, tmp_path):
    with pytest.raises(StoreError, match="Check CAVEGAME_DATABASE"):
        await Database(where).back_up(tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("started_once", [False, True])
async def test_a_move_takes_everything_and_keeps_the_file(source, postgres, started_once, tmp_path):
    if started_once:
        async with opened(postgres):
            pass
    before = (tmp_path / "source.db").read_bytes()
    assert await source.move_to(postgres) == 1
    assert (tmp_path / "source.db").read_bytes() == before
    async with opened(postgres) as moved:
        await assert_filled_and_plays_on(moved)


async def test_a_move_refuses_a_target_with_anything_in_it(source, postgres):
    async with opened(postgres) as target:
        await People(target).prefer(1, Preferences(pings=False))
        with pytest.raises(StoreError, match="not empty"):
            await source.move_to(postgres)
        assert await Games(target).load("a") is None


async def test_a_move_refuses_a_target_that_holds_other_tables(source, postgres):
    await on_server(postgres, "CREATE TABLE invoices (id integer)")
    with pytest.raises(StoreError, match="not empty"):
        await source.move_to(postgres)


async def test_a_move_refuses_while_the_bot_runs(source, postgres):
    async with opened(source.name):
        with pytest.raises(StoreError, match="Stop the bot"):
            await source.move_to(postgres)
    assert await Database(postgres).check() is None


async def test_a_move_that_fails_leaves_the_target_blank(source, postgres):
    async with opened(source.name) as database:
        await add(database, "b", members={1: "too long for its column"})
    with pytest.raises(StoreError):
        await source.move_to(postgres)
    assert await Database(postgres).check() is None


async def test_a_move_goes_only_from_sqlite_to_postgresql(source, postgres):
    with pytest.raises(StoreError, match="postgresql://"):
        await source.move_to("other.db")
    with pytest.raises(StoreError, match="Only a SQLite"):
        await Database(postgres).move_to(postgres)
