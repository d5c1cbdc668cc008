"""Group commits, and the bookkeeping that keeps out of their way."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import bindparam, select, update

from cavegame.store import notes, schema
from cavegame.store.database import Database
from cavegame.store.failures import Busy, StoreError
from cavegame.store.games import ChannelTaken, Games
from cavegame.store.sqlite_connection import SqliteConnection
from cavegame.store.work import execute, fetch
from cavegame.store.writer import Rank
from tests.databases import opened
from tests.store.samples import add, revision


class Syncs:
    """Counts SQLite's synced commits, and holds them up."""

    def __init__(self, monkeypatch):
        self.count, self.seconds, self._free = 0, 0, threading.Event()
        self._free.set()
        commit = SqliteConnection.commit_durably

        def counted(connection):
            assert connection.raw.execute("PRAGMA synchronous").fetchone() == (2,)
            self.count += 1
            self._free.wait(10)
            threading.Event().wait(self.seconds)
            commit(connection)

        monkeypatch.setattr(SqliteConnection, "commit_durably", counted)

    @asynccontextmanager
    async def held(self, database):
        """Gives a move that is stuck in its sync."""
        self._free.clear()
        self.count = 0
        move = asyncio.create_task(Games(database).set_aside("none"))
        while not self.count:
            await asyncio.wait([move], timeout=0.001)
        try:
            yield move
        finally:
            self._free.set()
            await move


@pytest.fixture
def syncs(monkeypatch):
    return Syncs(monkeypatch)


@pytest.fixture
async def file(tmp_path):
    async with opened(tmp_path / "store.db") as database:
        yield database


@pytest.fixture
def no_notes(monkeypatch):
    """Bookkeeping fails until this is called."""
    transact = Database.transact

    async def failing(database, work, rank=Rank.MOVE):
        if rank is Rank.NOTE:
            raise StoreError("The test failed this write.")
        return await transact(database, work, rank)

    monkeypatch.setattr(Database, "transact", failing)
    return lambda: monkeypatch.setattr(Database, "transact", transact)


async def test_moves_that_gather_share_one_sync_and_none_is_confirmed_before_it(file, syncs):
    games, stored = Games(file), [await add(file, str(number)) for number in range(20)]
    async with syncs.held(file) as first:
        moves = asyncio.gather(*(games.commit(each, revision()) for each in stored))
        assert await games.load("0") == stored[0]
        assert not first.done()
    assert (await moves, syncs.count) == ([True] * 20, 2)


async def test_a_write_that_fails_fails_alone_and_leaves_no_part_of_itself(database, games):
    a, b, c, d = [await add(database, id) for id in "abcd"]
    outcomes = await asyncio.gather(
        games.commit(a, revision(entries=b"a", hands={5: "1-"})),
        games.commit(b, revision(entries=b"b", members={None: "won"})),
        games.commit(a, revision(entries=b"a", hands={5: "1-"})),
        games.commit(c, revision(claim=7)),
        games.commit(d, revision(claim=7)),
        return_exceptions=True,
    )
    assert {outcomes[0], outcomes[2]} == {True, False}
    assert type(outcomes[1]) is StoreError
    assert {type(outcome) for outcome in outcomes[3:]} == {bool, ChannelTaken}
    assert (await games.load("b"), await games.history("b")) == (b, [])
    assert (await games.history("a"), await games.hands.of([5])) == ([(b"a", 1)], {5: "1-"})


async def test_a_write_can_read_and_write_back_without_losing_another(database, games):
    await add(database, wakes_at=0)
    read = select(schema.games.c.wakes_at).where(schema.games.c.id == bindparam("game")).with_for_update()

    def add_one():
        [(before,)] = yield from fetch(read, game="a")
        yield from execute(update(schema.games), wakes_at=before + 1)
        return before

    assert sorted(await asyncio.gather(*(database.transact(add_one) for _ in range(20)))) == list(range(20))
    assert await games.next_wake(after=0) == 20


async def test_a_move_waits_for_as_long_as_others_are_being_saved(tmp_path, syncs):
    async with opened(tmp_path / "store.db", patience=0.25) as database:
        database._backend.group_size, syncs.seconds = 1, 0.02
        await asyncio.gather(*(add(database, str(number)) for number in range(40)))
        assert len(await Games(database).unpublished()) == 40


async def test_a_move_behind_a_stuck_disk_is_refused_and_neither_it_nor_a_cancelled_one_lands(
    tmp_path, syncs
):
    async with opened(tmp_path / "store.db", patience=0.02) as database:
        games, stored = Games(database), await add(database)
        async with syncs.held(database):
            cancelled = asyncio.create_task(games.commit(stored, revision()))
            await asyncio.sleep(0)
            cancelled.cancel()
            with pytest.raises(Busy, match="not answering"):
                await games.commit(stored, revision())
        assert await games.commit(stored, revision())


async def test_bookkeeping_waits_for_nothing_costs_no_sync_and_goes_after_moves(file, syncs):
    games, stored = Games(file), await add(file, ended_at=1)
    async with syncs.held(file):
        await games.save_posts("a", b"posts", showing=1)
        assert ((await Games(file).load("a")).posts, await games.unpublished()) == (b"posts", [])
        tidying = asyncio.create_task(games.delete_ended_before(2))
        move = asyncio.create_task(games.commit(stored, revision(ended_at=3)))
    await tidying
    assert await move
    await games.save_posts("a", b"later", showing=2)
    await file.close()
    await file.open()
    assert ((await games.load("a")).posts, await games.unpublished(), syncs.count) == (b"later", [], 2)


async def test_a_record_that_could_not_be_written_is_kept_and_written_at_a_stop(database, games, no_notes):
    stored = await add(database)
    await games.save_posts("a", b"posts", showing=2)
    assert await games.commit(stored, revision())
    assert ((await games.load("a")).posts, await games.unpublished()) == (b"posts", [])
    no_notes()
    await database.close()
    await database.open()
    assert ((await games.load("a")).posts, await games.unpublished()) == (b"posts", [])


async def test_a_record_that_a_kill_would_lose_leaves_its_game_to_be_repaired(
    database, games, where, no_notes
):
    await add(database)
    await games.save_posts("a", b"posts", showing=1)
    async with opened(where) as restarted:
        assert await Games(restarted).unpublished() == ["a"]


async def test_the_next_process_to_publish_sees_the_record(postgres):
    async def publish(games):
        async with games.publishing("web", "a"):
            await games.save_posts("a", ((await games.load("a")).posts or b"") + b"x")

    async with opened(postgres) as here, opened(postgres) as there:
        await add(here)
        for database in (here, there):
            await publish(Games(database))
            assert not database.notes.unwritten
        await asyncio.gather(*(publish(Games(database)) for database in (here, there) * 3))
        assert (await Games(here).load("a")).posts == b"x" * 8


async def test_a_record_that_cannot_be_handed_over_never_overwrites_a_later_one(
    postgres, no_notes, monkeypatch
):
    monkeypatch.setattr(notes, "_PAUSES_IN_HASTE", (0, 0))
    async with opened(postgres) as there:
        await add(there)
        async with opened(postgres) as here:
            with pytest.raises(StoreError, match="could not be saved"):
                async with Games(here).publishing("web", "a"):
                    await Games(here).save_posts("a", b"old")
            no_notes()
            async with Games(there).publishing("web", "a"):
                await Games(there).save_posts("a", b"new")
        assert (await Games(there).load("a")).posts == b"new"
