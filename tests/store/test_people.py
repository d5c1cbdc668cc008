import asyncio

from sqlalchemy import select

from cavegame.store.people import Membership, People, Preferences
from cavegame.store.schema import people as people_table
from tests.databases import opened
from tests.store.samples import add, revision


async def test_strangers_have_the_default_preferences(database):
    people, quiet = People(database), Preferences(pings=False, traits={"hand": "9"})
    await people.prefer(1, quiet)
    assert await people.preferences([1, 2]) == {1: quiet, 2: Preferences()}
    assert await people.preferences([]) == {}


async def test_choosing_the_defaults_leaves_no_trace(database):
    await People(database).prefer(1, Preferences(pings=False))
    await People(database).prefer(1, Preferences())
    assert await database.read(select(people_table)) == []


async def test_preferences_chosen_at_once_do_not_collide(database):
    choices = [Preferences(traits={"hand": str(size)}) for size in range(10)]
    await asyncio.gather(*(People(database).prefer(1, choice) for choice in choices))
    assert await People(database).preferences_of(1) in choices


async def test_members_change_only_when_a_revision_names_them(database, games):
    people = People(database)
    await games.commit(await add(database, members={1: None, 2: None}), revision(members=None))
    assert await people.memberships(2) == [Membership("a", "caveman", 10, open=True, result=None)]
    await games.commit(await games.load("a"), revision(members={1: "won"}, ended_at=0))
    assert await people.memberships(1) == [Membership("a", "caveman", 10, open=False, result="won")]
    assert await people.memberships(2) == []


async def test_preferences_are_read_once_until_they_change(tmp_path):
    async with opened(tmp_path / "store.db") as database:
        people, reads = People(database), []
        database._backend._reader.raw.set_trace_callback(reads.append)
        assert await people.preferences([1, 2]) == await people.preferences([2, 1])
        assert len(reads) == 1
        await people.prefer(1, Preferences(pings=False))
        assert not (await people.preferences_of(1)).pings


async def test_a_preference_that_another_process_changes_is_seen_at_once(postgres):
    async with opened(postgres) as here, opened(postgres) as there:
        people = People(here)
        assert (await people.preferences_of(1)).pings
        await People(there).prefer(1, Preferences(pings=False))
        assert not (await people.preferences_of(1)).pings


async def test_a_record_counts_results_and_lists_only_the_games_that_are_still_theirs_to_play(database):
    for id, result in zip("abcd", ("won", "won", None, "outside"), strict=True):
        await add(database, id, ended_at=5.0, members={1: result, 2: "lost"})
    await add(database, "quit", channel=11, members={1: "lost"})
    await add(database, "later", ruleset="steven", channel=12, opened_at=9.0, members={1: None})
    await add(database, "sooner", channel=13, members={1: None})
    record = await People(database).record(1)
    assert record.results == {("caveman", "won"): 2, ("caveman", "lost"): 1}
    assert record.open == [("caveman", 13), ("steven", 12)]
