"""One publisher of a game at a time. Two Databases have no connection in common, just as two processes."""

import asyncio
import sys
from contextlib import AsyncExitStack

import pytest

from cavegame.store import locks
from cavegame.store.database import StoreError
from cavegame.store.games import Games
from tests.databases import on_server, opened
from tests.store.samples import add, revision

HOLDERS = (
    "SELECT pid FROM pg_locks JOIN pg_database ON oid = database "
    "WHERE locktype = 'advisory' AND datname = current_database()"
)
HOLD_UNTIL_KILLED = """
import asyncio, sys
from cavegame.store.database import Database

async def main():
    database = Database(sys.argv[1])
    await database.open()
    async with database.alone("web a"):
        print("holding", flush=True)
        await asyncio.sleep(60)

asyncio.run(main())
"""


@pytest.fixture
async def pair(postgres):
    async with opened(postgres) as here, opened(postgres) as there:
        yield Games(here), Games(there)


async def publish(games, id="a"):
    async with games.publishing("web", id):
        return True


async def test_publishers_of_one_game_take_turns(pair):
    steps = []

    async def publish_slowly(games):
        async with games.publishing("web", "a"):
            steps.append("in")
            await asyncio.sleep(0.01)
            steps.append("out")

    await asyncio.gather(*map(publish_slowly, pair * 3))
    assert steps == ["in", "out"] * 6


async def test_games_that_wait_on_discord_hold_up_no_press(postgres):
    async with opened(postgres) as database, AsyncExitStack() as waiting:
        games = Games(database)
        for number in range(200):
            await waiting.enter_async_context(games.publishing("web", str(number)))
        assert await games.commit(await add(database), revision())
        assert len({row["pid"] for row in await on_server(postgres, HOLDERS)}) == 1


async def test_a_crowd_of_publishers_cannot_use_up_the_servers_locks(pair, postgres):
    inside, full, discord_answers = [], asyncio.Event(), asyncio.Event()

    async def wait_on_discord(id):
        async with pair[0].publishing("web", id):
            inside.append(id)
            if len(inside) == locks._MOST_HELD:
                full.set()
            await discord_answers.wait()

    crowd = asyncio.gather(*(wait_on_discord(str(number)) for number in range(600)))
    await full.wait()
    assert len(await on_server(postgres, HOLDERS)) == locks._MOST_HELD
    discord_answers.set()
    await crowd
    assert (len(inside), await on_server(postgres, HOLDERS)) == (600, [])


async def test_an_error_in_the_block_is_its_own_and_frees_the_game(pair):
    with pytest.raises(ConnectionResetError):
        async with pair[0].publishing("web", "a"):
            raise ConnectionResetError
    assert await publish(pair[1])


@pytest.mark.parametrize("steps", [1, 2, 3, 5])
async def test_a_publisher_cancelled_while_asking_leaves_no_lock(pair, postgres, steps):
    async with pair[0].publishing("web", "b"):
        task = asyncio.create_task(publish(pair[0]))
        for _ in range(steps):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        await publish(pair[0], "c")
        assert len(await on_server(postgres, HOLDERS)) == 1


async def test_waiting_for_another_process_has_an_end(pair, monkeypatch):
    monkeypatch.setattr(locks, "_PAUSES", (0, 0))
    async with pair[0].publishing("web", "a"):
        with pytest.raises(StoreError, match="Another process"):
            await publish(pair[1])


async def test_publishing_goes_on_after_its_connection_is_lost(pair, postgres):
    async with pair[0].publishing("web", "a"):
        await on_server(postgres, f"SELECT pg_terminate_backend(pid, 5000) FROM ({HOLDERS}) AS holders")
    assert await publish(pair[0])


async def test_a_lock_dies_with_its_process(pair, postgres):
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLD_UNTIL_KILLED, postgres, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert await process.stdout.readline() == b"holding\n"
        waiting = asyncio.create_task(publish(pair[0]))
        await asyncio.wait([waiting], timeout=0.1)
        assert not waiting.done()
    finally:
        process.kill()
        await process.wait()
    assert await waiting


async def test_sqlite_needs_no_lock(tmp_path):
    async with opened(tmp_path / "store.db") as database, Games(database).publishing("web", "a"):
        assert await publish(Games(database))
