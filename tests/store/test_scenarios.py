import pytest

from cavegame.store.scenarios import Scenarios


@pytest.fixture
async def scenarios(database):
    kept = Scenarios(database)
    await kept.put(1, "swamp", "caveman", b"ours")
    await kept.put(1, "hill", "steven", b"hill")
    await kept.put(2, "swamp", "caveman", b"theirs")
    return kept


async def test_each_server_has_its_own(scenarios):
    assert [await scenarios.get(guild, "swamp") for guild in (1, 2, 3)] == [b"ours", b"theirs", None]
    assert await scenarios.names(1) == ["hill", "swamp"]
    assert await scenarios.names(1, "caveman") == ["swamp"]


async def test_the_same_name_replaces(scenarios):
    await scenarios.put(1, "swamp", "steven", b"drained")
    assert await scenarios.get(1, "swamp") == b"drained"
    assert await scenarios.names(1, "steven") == ["hill", "swamp"]


async def test_removing_says_whether_there_was_one(scenarios):
    assert [await scenarios.remove(1, "swamp") for _ in range(2)] == [True, False]
    assert (await scenarios.names(1), await scenarios.names(2)) == (["hill"], ["swamp"])


async def test_clearing_spares_other_servers(scenarios):
    await scenarios.clear(1)
    assert (await scenarios.names(1), await scenarios.names(2)) == ([], ["swamp"])
