"""Addresses, and what becomes of each kind of failure."""

import asyncio
import logging
import sqlite3
import subprocess
import sys
import traceback
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest
from sqlalchemy import func, select, update

from cavegame.store import schema
from cavegame.store.database import Database, StoreError
from cavegame.store.games import Games
from cavegame.store.sqlite_connection import SqliteConnection
from cavegame.store.work import execute, fetch
from tests.databases import opened
from tests.store.samples import add, revision

SECRET = "hunter2"


def told(error):
    """All that a log would show of an error."""
    return "".join(traceback.format_exception(error.value))


@asynccontextmanager
async def held(where):
    """Another program is in the middle of writing."""
    if where.startswith("postgres"):
        connection = await asyncpg.connect(where)
        await connection.execute("BEGIN; LOCK games IN EXCLUSIVE MODE")
        yield
        await connection.close()
    else:
        with closing(sqlite3.connect(where)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


@pytest.mark.parametrize("form", ["{}", "sqlite:///{}", "sqlite+aiosqlite:///{}"])
async def test_a_file_is_named_by_path_or_url_and_made_private(form, tmp_path):
    file = tmp_path / "new földer #1 100%" / "games.db"
    async with opened(form.format(file)) as database:
        assert not database.shared
    assert file.stat().st_size
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
async def test_postgresql_goes_by_several_names(scheme, postgres):
    async with opened(postgres.replace("postgresql", scheme, 1) + "&sslmode=prefer") as database:
        assert database.shared


@pytest.mark.parametrize(
    "address", [f"mysql://u:{SECRET}@h/d", f"postgresql:/u:{SECRET}@h", ":memory:", "sqlite://"]
)
def test_other_addresses_are_refused(address):
    with pytest.raises(StoreError, match="A database is a file path") as error:
        Database(address)
    assert SECRET not in told(error)


def test_without_asyncpg_the_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "cavegame.store.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(StoreError, match="postgres extra"):
        Database("postgresql://127.0.0.1/cavegame")


@pytest.mark.parametrize(
    ("rest", "advice"),
    [("@/db?host={}", "cannot be reached"), ("/x@127.0.0.1/db", "percent-encoded")],
)
async def test_a_failure_to_connect_keeps_the_password(rest, advice, tmp_path):
    with pytest.raises(StoreError, match=advice) as error:
        await Database(f"postgresql://ugg:{SECRET}" + rest.format(tmp_path)).open()
    assert SECRET not in told(error)


async def test_a_missing_postgresql_database_is_named_as_such(postgres):
    with pytest.raises(StoreError, match="no database of that name"):
        await Database(postgres.replace("cavegame_test_", "absent_")).open()


@pytest.mark.parametrize(
    ("path", "advice"), [("notes.txt", "not a database"), ("notes.txt/a.db", "its folder"), (".", "its path")]
)
async def test_a_wrong_path_is_explained_and_harms_nothing(path, advice, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy flint. " * 50)
    with pytest.raises(StoreError, match=advice):
        await Database(path).open()
    assert (tmp_path / "notes.txt").read_text() == "Buy flint. " * 50


async def test_writes_to_a_held_database_are_refused_while_reads_go_on(where):
    async with opened(where, patience=0.2) as database:
        games, stored = Games(database), await add(database)
        async with held(where):
            orders = asyncio.gather(
                *(games.commit(stored, revision()) for _ in range(20)), return_exceptions=True
            )
            assert await games.load("a") == stored
            assert all(isinstance(answer, StoreError) and "held" in str(answer) for answer in await orders)
        assert await games.commit(stored, revision())


async def test_a_write_outlasts_a_short_hold(database, games, where):
    stored = await add(database)
    async with held(where):
        order = asyncio.create_task(games.commit(stored, revision()))
        await asyncio.wait([order], timeout=0.05)
        assert not order.done()
    assert await order


async def test_a_full_disk_refuses_the_whole_commit(tmp_path):
    async with opened(tmp_path / "store.db") as database:
        games, stored = Games(database), await add(database)
        database._backend._writer.raw.execute("PRAGMA max_page_count=1")
        with pytest.raises(StoreError, match="disk is full"):
            await games.commit(stored, revision(entries=bytes(100_000)))
        assert await games.load("a") == stored
        database._backend._writer.raw.execute("PRAGMA max_page_count=1000")
        assert await games.commit(stored, revision(entries=bytes(100_000)))


async def test_a_failed_commit_leaves_no_part_of_itself_and_tells_no_secret(database, games, caplog):
    caplog.set_level(logging.DEBUG)
    stored = await add(database)
    with pytest.raises(StoreError) as error:
        await games.commit(stored, revision(entries=SECRET.encode(), members={None: SECRET}))
    assert SECRET not in told(error) + caplog.text
    assert (await games.load("a"), await games.history("a")) == (stored, [])


async def test_a_commit_whose_answer_is_lost_is_not_made_twice(database, games, monkeypatch):
    stored = await add(database)
    commit, send = SqliteConnection.commit_durably, asyncpg.Connection.execute

    def commit_and_fail(self):
        commit(self)
        raise sqlite3.OperationalError

    async def execute_and_fail(self, sql, *arguments):
        status = await send(self, sql, *arguments)
        if sql == "COMMIT":
            raise ConnectionResetError
        return status

    monkeypatch.setattr(SqliteConnection, "commit_durably", commit_and_fail)
    monkeypatch.setattr(asyncpg.Connection, "execute", execute_and_fail)
    with pytest.raises(StoreError):
        await games.commit(stored, revision(entries=b"roll"))
    assert ((await games.load("a")).version, await games.history("a")) == (2, [(b"roll", 1)])


async def test_a_lost_connection_costs_one_write(postgres):
    def write_through_a_restart():
        yield from execute(update(schema.games), snapshot=b"half")
        yield from fetch(select(func.pg_terminate_backend(func.pg_backend_pid())))

    async with opened(postgres) as database:
        stored = await add(database)
        with pytest.raises(StoreError, match="cannot be reached"):
            await database.transact(write_through_a_restart)
        assert await Games(database).load("a") == stored


async def test_a_closed_database_says_so(database, games):
    await database.close()
    for use in (games.load, games.set_aside):
        with pytest.raises(StoreError, match="not open"):
            await use("a")


def test_a_program_that_never_closes_its_database_can_exit():
    program = (
        "import asyncio, cavegame.store.database as d; kept = d.Database('a.db'); asyncio.run(kept.open())"
    )
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0
