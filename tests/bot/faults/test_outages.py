"""The bot is down, or Discord is, or the database."""

import sqlite3
from contextlib import closing

import pytest

from cavegame.store.failures import StoreError
from cavegame.store.games import Games
from cavegame.tables.subscriptions import Subscriptions
from tests.bot.faults.scenes import (
    DAY,
    FISTFIGHT,
    HOUR,
    MINUTE,
    SEED,
    SKIRMISH,
    be_down,
    begin,
    calls,
    dance,
    duel,
    game_of,
    go,
    moves_of,
    react,
    told,
    vote_of,
    wait,
    withdraw,
)
from tests.bot.faults.wire import dropped, refusal


@pytest.fixture
def database(tmp_path):
    """A connection of someone else's."""
    with closing(sqlite3.connect(tmp_path / "cavegame.db", isolation_level=None)) as connection:
        yield connection


@pytest.mark.parametrize(
    ("pace", "before", "down", "grace"),
    [
        ("live", 0, HOUR, 2 * MINUTE),
        ("live", 4.5 * MINUTE, HOUR, 2 * MINUTE),
        ("slow", 0, 3 * DAY, 3 * HOUR),
        ("slow", 22 * HOUR, 3 * DAY, 3 * HOUR),
    ],
)
async def test_a_deadline_missed_while_down_waits_out_a_grace_and_fires_once(cave, pace, before, down, grace):
    await begin(cave, SKIRMISH, cave.ann, cave.bob, pace=pace)
    await wait(cave, before)
    await be_down(cave, down)
    assert f"<t:{int(cave.env.now().timestamp() + grace)}:R>" in cave.board.text
    await wait(cave, grace - 1)
    assert (calls(cave, cave.ann), await moves_of(cave, 0)) == (1, [])
    await wait(cave, 1)
    await cave.restart()
    await wait(cave, 3 * MINUTE)
    assert len(await told(cave, "Time ran out")) == len(await moves_of(cave, 0)) == 1


async def test_no_deadline_passes_while_the_gateway_is_away_and_its_return_doubles_nothing(cave, wire):
    async def announce(event):
        with cave.env._bot_scope():
            cave.env.bot.dispatch(event)
        await cave.env.settle()

    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    registered = len(wire.sent("PUT *"))
    for back in ("resumed", "connect", "resumed"):
        await announce("disconnect")
        await wait(cave, 10 * MINUTE)
        await announce(back)
        await announce("ready")
        await wait(cave, MINUTE)
    assert not await told(cave, "Time ran out")
    await wait(cave, MINUTE)
    assert len(await told(cave, "Time ran out")) == calls(cave, cave.ann) == 1
    assert len(wire.sent("PUT *")) == registered


async def test_votes_that_change_or_come_while_the_bot_is_down_are_counted_as_they_stand(cave):
    vote, dan, eve = await dance(cave), cave.member("Dan"), cave.member("Eve")
    for member in (cave.cat, dan):
        await react(cave, member, vote, "🔥")

    async def change_minds():
        backend = cave.env.backend
        for member, emoji, on in [
            (cave.cat, "🔥", False),
            (dan, "🔥", False),
            (dan, "👎", True),
            (eve, "🔥", True),
        ]:
            backend.set_reaction(cave.channel.id, vote.id, emoji, member.id, on)

    totems = (await game_of(cave)).state.field.clans[0].totems
    await be_down(cave, HOUR, change_minds)
    await wait(cave, 2 * MINUTE)
    assert "The onlookers have spoken" in vote_of(cave).text
    assert (await game_of(cave)).state.field.clans[0].totems == totems + 1


@pytest.mark.parametrize("error", [refusal(504), refusal(429), dropped(), TimeoutError()], ids=repr)
async def test_when_discord_fails_at_a_deadline_that_game_catches_up_and_others_go_on(cave, wire, error):
    troubled, vote = cave.channel, await dance(cave)
    await react(cave, cave.cat, vote, "🔥")
    fault = wire.fail(f"* /channels/{troubled.id}/*", error, times=None)
    cave.channel = cave.guild.create_text_channel("next-door")
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await wait(cave, 5 * MINUTE)
    assert "Time ran out" in cave.board.text

    cave.channel = troubled
    wire.faults.remove(fault)
    await wait(cave, 5 * MINUTE)
    assert "The onlookers have spoken" in vote.text
    assert len(await told(cave, "The spirits")) == 1
    await cave.play(cave.ann, cave.bob)


async def test_nobody_forfeits_a_turn_that_discord_would_not_let_them_be_told_of(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    fault = wire.fail("* /channels/*", refusal(503), times=None)
    await go(cave, cave.ann)
    await wait(cave, HOUR)
    assert len(fault.struck) < 100
    wire.faults.remove(fault)
    await wait(cave, 5 * MINUTE)
    await cave.play(cave.ann, cave.bob)
    assert not await told(cave, "Time ran out")


@pytest.mark.parametrize("history", [True, False], ids=["history", "no history"])
async def test_a_board_whose_posting_went_unconfirmed_is_not_doubled_or_left_stale(cave, wire, history):
    await withdraw(cave, *[] if history else ["read_message_history"])
    wire.honours_nonces = not history
    wire.fail("POST /channels/*/messages", refusal(502), after=True)
    await begin(cave, SKIRMISH, start=False)
    await cave.click(cave.bob, cave.board, "Join")
    assert "Bob" in cave.board.text


@pytest.mark.parametrize("lost", ["reply", "record"])
async def test_a_picker_that_went_unnoted_loses_its_buttons_with_the_game(cave, wire, disk, lost):
    await begin(cave, FISTFIGHT, cave.ann, cave.bob)
    panel = await cave.click(cave.ann, await cave.panel(cave.ann), "Charge")
    if lost == "reply":
        wire.fail(f"POST /channels/{cave.bob.user.dm_channel.id}/messages", dropped(), after=True)
    else:
        disk.fail(skip=1)
    await cave.click(cave.ann, panel, "Go")
    [his] = cave.dms(cave.bob)
    assert "Your move" in his.text if lost == "reply" else "Rock" in his.labels
    await cave.click(cave.ann, await cave.slash(cave.ann, "end"), "End it as my loss")
    assert (his.labels, "The fighting is over" in his.text) == ([], True)


async def test_a_picker_that_a_crash_left_unrecorded_is_taken_up_though_it_has_been_used(cave, monkeypatch):
    async def lose(*args, **options):
        pass

    with monkeypatch.context() as crash:
        crash.setattr(Games, "save_posts", lose)
        _, his = await duel(cave)
        crash.setattr(Subscriptions, "republish", lambda *args: None)
        await cave.click(cave.bob, his, "Rock")
    assert his.hands
    await cave.restart()
    assert [(seen.id, seen.hands) for seen in cave.dms(cave.bob)] == [(his.id, [])]


async def test_while_nothing_can_be_saved_moves_are_refused_and_no_message_is_sent_twice(cave, wire, disk):
    await cave.slash(cave.ann, "rps", opponent=cave.bob.user)
    disk.fail(skip=1, times=1000)
    his = await cave.click(cave.bob, cave.board, "Accept")
    await wait(cave, 100)
    assert "could not be sure of saving" in (await cave.click(cave.bob, his, "Rock")).text
    posted = len(wire.sent("POST /channels/*/messages"))
    await wait(cave, HOUR)
    assert len(wire.sent("POST /channels/*/messages")) == posted

    disk.mend()
    await wait(cave, 5 * MINUTE)
    assert await moves_of(cave, 1) == []
    await cave.play(cave.ann, cave.bob)


async def test_boards_that_could_not_be_recorded_are_found_and_retired(cave, wire, monkeypatch):
    async def lose(*args, **options):
        raise StoreError("The test failed this write.")

    await begin(cave, SKIRMISH, cave.ann, cave.bob, pace="none")
    with monkeypatch.context() as patch:
        patch.setattr(Games, "save_posts", lose)
        for _ in range(3):
            await cave.slash(cave.ann, "board")
            await wait(cave, 10 * MINUTE)
            assert sum(seen.is_board for seen in cave.public) == 1
    await wait(cave, 5 * MINUTE)
    await cave.play(cave.ann, cave.bob)


async def test_a_backup_that_only_reads_holds_up_no_order(cave, database):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    database.execute("BEGIN")
    database.execute("SELECT * FROM games").fetchall()
    await go(cave, cave.ann)
    assert cave.mover(cave.ann, cave.bob) is cave.bob


async def test_an_order_that_meets_a_locked_database_is_refused_and_can_be_given_again(cave, database):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    panel = await cave.panel(cave.ann)
    cave.env.bot.service._database._backend._writer.raw.execute("PRAGMA busy_timeout = 1")
    database.execute("BEGIN IMMEDIATE")
    await cave.refused(cave.click(cave.ann, panel, "Go"), "could not be sure of saving")
    database.execute("ROLLBACK")
    await cave.click(cave.ann, panel, "Go")
    assert len(await moves_of(cave, 0)) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "snapshot = substr(snapshot, 1, 200)",
        "snapshot = CAST(json_set(CAST(snapshot AS TEXT), '$.ruleset', 'chess') AS BLOB)",
        "snapshot = CAST(json_set(CAST(snapshot AS TEXT), '$.state', json('{}')) AS BLOB)",
        "snapshot = CAST(json_set(CAST(snapshot AS TEXT), '$.scenario', json('{}')) AS BLOB)",
        "format = 99",
    ],
    ids=["cut short", "unknown game", "no state", "no scenario", "newer format"],
)
async def test_a_game_that_cannot_be_read_is_set_aside_untouched(cave, database, errors, damage):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    broken, id = cave.channel, (await game_of(cave)).table.id
    cave.channel = cave.guild.create_text_channel("next-door")
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    database.execute(f"UPDATE games SET {damage} WHERE id = ?", [id])
    stored = await cave.env.bot.service._games.load(id)
    await cave.restart()
    await wait(cave, 5 * MINUTE)
    assert "Time ran out" in cave.board.text
    assert [id in error and SEED not in error for error in errors] == [True]

    cave.channel = broken
    assert "cannot be read" in (await cave.panel(cave.ann)).text
    assert await cave.env.bot.service._games.load(id) == stored
    errors.clear()
    assert "The toys are out" in (await cave.slash(cave.ann, "farmers")).text


async def test_a_game_whose_record_of_messages_cannot_be_read_finds_its_board_again(cave, database):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    database.execute("UPDATE games SET posts = substr(posts, 1, 9)")
    await wait(cave, 4 * MINUTE)
    await cave.play(cave.ann, cave.bob)


@pytest.mark.parametrize(("shared", "looks"), [(False, 0), (True, 3)], ids=["alone", "shared"])
async def test_games_that_another_process_left_unshown_are_sought_once_a_minute(
    cave, monkeypatch, shared, looks
):
    asked, unpublished = [], Games.unpublished
    monkeypatch.setattr(Games, "unpublished", lambda games: asked.append(games) or unpublished(games))
    cave.env.bot.service._database.shared = shared
    for number in range(6):
        cave.channel = cave.guild.create_text_channel(f"cave-{number}")
        await begin(cave, SKIRMISH, cave.ann, cave.bob)
        await wait(cave, 10)
    await wait(cave, 5.5 * MINUTE)
    assert await told(cave, "Time ran out")
    assert len(asked) == looks


async def test_a_board_that_a_dead_process_left_unshown_is_shown_by_another(cave, monkeypatch):
    service = cave.env.bot.service
    service._database.shared = True
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await wait(cave, 4 * MINUTE)
    panel = await cave.panel(cave.ann)
    with monkeypatch.context() as patch:
        patch.setattr(service.subscriptions, "republish", lambda *args: None)
        await cave.click(cave.ann, panel, "Go")
    assert cave.mover(cave.ann, cave.bob) is cave.ann
    await wait(cave, MINUTE)
    assert cave.mover(cave.ann, cave.bob) is cave.bob
