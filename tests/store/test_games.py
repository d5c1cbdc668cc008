import asyncio
import sqlite3
from contextlib import closing

import pytest

from cavegame.store.games import ChannelTaken, Games, Stored
from cavegame.store.people import People
from tests.databases import opened
from tests.store.samples import add, assert_filled_and_plays_on, fill, revision


async def test_everything_survives_a_restart(where):
    async with opened(where) as database:
        await fill(database)
    async with opened(where) as database:
        await assert_filled_and_plays_on(database)


async def test_an_id_is_only_text(database, games):
    odd = "'; DROP TABLE games; -- %s :x"
    assert await add(database, odd) == Stored(odd, 1, 1, b"first", None)
    assert await games.load("%") is None
    assert await games.load("x" * 100) is None


async def test_of_many_commits_over_one_version_exactly_one_counts(database, games):
    stored = await add(database)
    hands = [b"hand %d" % number for number in range(20)]
    won = await asyncio.gather(
        *(games.commit(stored, revision(snapshot=hand, entries=hand)) for hand in hands)
    )
    assert won.count(True) == 1
    assert await games.load("a") == Stored("a", 2, 1, hands[won.index(True)], None)
    assert await games.history("a") == [(hands[won.index(True)], 1)]


async def test_a_channel_holds_one_game_until_it_is_given_up(database, games):
    first = await add(database, "a", claim=10)
    with pytest.raises(ChannelTaken):
        await add(database, "b", claim=10, members={5: None})
    assert await games.load("b") is None
    await games.commit(first, revision(claim=None))
    await add(database, "b", claim=10)
    assert await games.holding(10) == "b"


async def test_a_game_cannot_take_back_a_channel_that_another_has(database, games):
    first = await add(database, "a")
    await add(database, "b", claim=10)
    with pytest.raises(ChannelTaken):
        await games.commit(first, revision(claim=10))
    assert await games.load("a") == first


async def test_a_game_is_unpublished_until_its_latest_version_is_shown(database, games):
    await games.commit(await add(database), revision())
    for showing in (None, 1):
        await games.save_posts("a", b"old", showing=showing)
        assert await games.unpublished() == ["a"]
    await games.save_posts("a", b"new", showing=2)
    assert await games.unpublished() == []
    await games.commit(await games.load("a"), revision())
    assert await games.unpublished() == ["a"]
    assert (await games.load("a")).posts == b"new"


async def test_a_game_that_is_deleted_meanwhile_stays_deleted(database, games):
    stored = await add(database, ended_at=1)
    await games.delete_ended_before(2)
    await games.save_posts("a", b"posts", showing=1)
    assert not await games.commit(stored, revision(entries=b"late"))
    assert await games.load("a") is None


async def test_setting_aside_frees_the_channel_and_keeps_the_game(database, games):
    stored = await add(database, claim=10, wakes_at=5, entries=b"opened")
    await games.set_aside("a")
    assert (await games.holding(10), await games.due(99), await games.unpublished()) == (None, [], [])
    assert (await games.load("a"), await games.history("a")) == (stored, [(b"opened", 1)])


async def test_a_deadline_is_either_due_or_still_to_come(database, games):
    for id, wakes_at in {"a": 5, "b": 5.5, "c": 9, "d": None}.items():
        await add(database, id, wakes_at=wakes_at)
    assert await games.due(5) == ["a"]
    assert await games.next_wake(after=5) == 5.5
    assert await games.next_wake(after=9) is None


async def test_games_are_found_by_their_place(database, games):
    await add(database, "open")
    await add(database, "next door", channel=11)
    await add(database, "private", guild=None, channel=12)
    await add(database, "older", ended_at=1)
    await add(database, "newer", ended_at=2, ruleset="rps")
    assert await games.open_in_channel(10) == ["open"]
    assert sorted(await games.open_in_guild(1)) == ["next door", "open"]
    assert await games.last_ended(10) == ["newer", "older"]
    assert await games.last_ended(11) == []


async def test_old_games_go_with_their_logs_and_results(database, games):
    for number in range(60):
        await add(database, f"old {number}", ended_at=99, entries=b"log", members={5: "won"})
    await add(database, "recent", ended_at=100, members={5: "lost"})
    await add(database, "open", opened_at=1, members={5: None})
    assert await games.first_ended() == 99
    await games.delete_ended_before(100)
    assert await games.first_ended() == 100
    assert [member.game for member in await People(database).memberships(5)] == ["recent", "open"]
    assert await games.history("old 0") == []


async def test_a_deleted_game_leaves_nothing_in_the_file(tmp_path):
    file = tmp_path / "store.db"
    async with opened(file) as database:
        await add(database, snapshot=b"Ugg the Private" * 1000, entries=b"Ugg the Private", ended_at=1)
    assert b"Ugg the Private" in file.read_bytes()
    async with opened(file) as database:
        await Games(database).delete_ended_before(2)
    assert b"Ugg the Private" not in file.read_bytes()


async def test_no_look_up_reads_through_other_games(tmp_path):
    file, statements = tmp_path / "store.db", []
    async with opened(file) as database:
        games, stored = Games(database), await add(database)
        for connection in (database._backend._reader, database._backend._writer):
            connection.raw.set_trace_callback(statements.append)
        await games.commit(stored, revision(members={}))
        for look_up in (games.load, games.history, games.set_aside):
            await look_up("a")
        for look_up in (
            games.holding,
            games.open_in_channel,
            games.open_in_guild,
            games.last_ended,
            games.due,
        ):
            await look_up(1)
        await games.next_wake(1)
        await games.unpublished()
        await People(database).memberships(1)
        await games.delete_ended_before(1)
        await games.first_ended()
    with closing(sqlite3.connect(file)) as connection:
        steps = [row[3] for sql in statements for row in connection.execute(f"EXPLAIN QUERY PLAN {sql}")]
    assert sum(step.startswith("SEARCH") for step in steps) >= 15
    assert [step for step in steps if step.startswith("SCAN") or "(ended_at=?)" in step] == []
