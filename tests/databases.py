"""Fresh databases of each kind. Import the fixtures that you need:

from tests.databases import database, postgres, where  # noqa: F401
"""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit
from uuid import uuid4

import asyncpg
import pytest

from cavegame.store.database import Database
from cavegame.store.sqlite import connect
from cavegame.store.upgrades import migrate


async def on_server(url, sql, *arguments):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetch(sql, *arguments)
    finally:
        await connection.close()


@asynccontextmanager
async def opened(where, **options):
    database = Database(str(where), **options)
    await database.open()
    try:
        yield database
    finally:
        await database.close()


def with_tables(where):
    """Gives a new SQLite file a copy of the empty tables, which is far quicker than migrating."""
    if "://" not in where and not Path(where).exists():
        Path(where).write_bytes(_empty_tables())
    return where


@cache
def _empty_tables():
    with TemporaryDirectory() as folder:
        file = Path(folder, "empty.db")
        with connect(file, patience=0, mode="rwc") as connection:
            migrate(connection, "head")
        return file.read_bytes()


def _administer(server, sql):
    # In a thread, so that it serves plain and async tests alike.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, on_server(server, sql)).result()


@pytest.fixture
def postgres():
    """The URL of an empty PostgreSQL database, which is dropped afterwards."""
    server = os.environ.get("CAVEGAME_TEST_POSTGRES")
    if not server:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("CAVEGAME_TEST_POSTGRES names no server; use .ci/with-postgres ./run pytest")
    name, parts = f"cavegame_test_{uuid4().hex}", urlsplit(server)
    _administer(server, f"CREATE DATABASE {name}")
    yield f"postgresql://{parts.netloc}/{name}?{parts.query}"
    _administer(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def where(request, tmp_path):
    """A value for CAVEGAME_DATABASE. The test runs once for each kind."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else str(tmp_path / "store.db")


@pytest.fixture
async def database(where):
    """An open Database of each kind."""
    async with opened(where) as database:
        yield database
