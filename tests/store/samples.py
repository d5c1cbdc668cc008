from dataclasses import replace

from cavegame.store import club_schema, room_schema, schema
from cavegame.store.games import Games, Revision
from cavegame.store.people import People, Preferences
from cavegame.store.scenarios import Scenarios

SNOWFLAKE = 2**62 + 1
LATER_TABLES = [table for table in club_schema.metadata.sorted_tables if not hasattr(schema, table.name)]
_SAMPLES = {
    "BIGINT": SNOWFLAKE,
    "INTEGER": -7,
    "DOUBLE": 1_800_000_000.125,
    "VARCHAR": "a",
    "TEXT": "Ög 🦣",
    "BLOB": bytes(range(256)),
}
_BLANK = Revision(1, b"first", claim=None, ended_at=None, wakes_at=None, entries=None, members=None)


def revision(**changes):
    return replace(_BLANK, **changes)


async def add(database, id="a", *, ruleset="caveman", guild=1, channel=10, opened_at=0.0, **changes):
    games = Games(database)
    first = revision(**changes)
    await games.create(id, first, ruleset=ruleset, guild=guild, channel=channel, opened_at=opened_at)
    return await games.load(id)


def _sample_row(table):
    return {column.name: _SAMPLES[str(column.type).partition("(")[0]] for column in table.columns}


async def fill(database):
    """Something in every table."""
    await add(
        database,
        snapshot=bytes(range(256)),
        guild=SNOWFLAKE,
        claim=SNOWFLAKE,
        wakes_at=1_800_000_000.125,
        entries=b"opened",
        members={SNOWFLAKE: "won"},
        hands={SNOWFLAKE: "100-"},
    )
    await Games(database).save_posts("a", b"posts")
    await People(database).prefer(SNOWFLAKE, Preferences(pings=False))
    await Scenarios(database).put(SNOWFLAKE, "Ög 🦣", "caveman", b"source")
    for table in LATER_TABLES:
        await database.write(table.insert(), **_sample_row(table))


async def assert_filled_and_plays_on(database):
    games, people = Games(database), People(database)
    stored = await games.load("a")
    assert (stored.snapshot, stored.posts) == (bytes(range(256)), b"posts")
    assert await games.holding(SNOWFLAKE) == "a"
    assert await games.next_wake(after=0) == 1_800_000_000.125
    assert [member.result for member in await people.memberships(SNOWFLAKE)] == ["won"]
    assert await people.preferences_of(SNOWFLAKE) == Preferences(pings=False)
    assert await Scenarios(database).get(SNOWFLAKE, "Ög 🦣") == b"source"
    assert await games.hands.of([SNOWFLAKE]) == {SNOWFLAKE: "100-"}
    assert {club_schema.clans, room_schema.visitors} <= set(LATER_TABLES)
    for table in LATER_TABLES:
        assert await database.read(table.select()) == [tuple(_sample_row(table).values())]
    assert await games.commit(stored, revision(entries=b"played on"))
    assert await games.history("a") == [(b"opened", 1), (b"played on", 1)]
