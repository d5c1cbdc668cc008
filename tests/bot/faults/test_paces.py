"""One reminder, the default at the deadline, and a pause when nobody is there."""

import pytest

from tests.bot.faults.scenes import (
    BRAWL,
    DAY,
    EACH_GAME,
    HOUR,
    MINUTE,
    SCUFFLE,
    SKIRMISH,
    begin,
    calls,
    dance,
    duel,
    game_of,
    go,
    moves_of,
    place_pieces,
    told,
    wait,
)


@EACH_GAME
@pytest.mark.parametrize(
    ("pace", "allowed", "notice"), [("live", 5 * MINUTE, MINUTE), ("slow", DAY, 3 * HOUR)]
)
async def test_one_reminder_comes_and_then_the_default_is_played(cave, wire, source, pace, allowed, notice):
    await begin(cave, source, cave.ann, cave.bob, pace=pace)
    if source == BRAWL:
        await go(cave, cave.bob)
    assert f"<t:{int(cave.env.now().timestamp() + allowed)}:R>" in cave.board.text
    called, requests = calls(cave, cave.ann), len(wire.requests)

    await wait(cave, allowed - notice - 1)
    assert len(wire.requests) == requests
    await wait(cave, 1)
    assert calls(cave, cave.ann) == called + 1
    assert "Hurry" in cave.board.text

    await wait(cave, notice - 1)
    assert (calls(cave, cave.ann), await moves_of(cave, 0)) == (called + 1, [])
    await wait(cave, 1)
    assert await moves_of(cave, 0)
    assert len(await told(cave, "Time ran out")) == 1
    assert "Time ran out" in cave.board.text


@EACH_GAME
async def test_with_no_clock_a_game_waits_in_silence(cave, wire, source):
    await begin(cave, source, cave.ann, cave.bob, pace="none")
    assert "Time runs out" not in cave.board.text
    requests = len(wire.requests)
    await wait(cave, 40 * DAY)
    assert len(wire.requests) == requests
    await cave.play(cave.ann, cave.bob)
    assert not await told(cave, "Time ran out")


async def test_a_late_hand_is_reminded_by_dm_and_then_thrown_for_its_player(cave):
    hers, _ = await duel(cave)
    await cave.click(cave.ann, hers, "Rock")
    called = calls(cave, cave.ann)
    await wait(cave, 2 * MINUTE)
    assert (calls(cave, cave.bob), calls(cave, cave.ann)) == (3, called), "a challenge, a picker, a reminder"
    assert len(cave.dms(cave.bob)) == 1
    await wait(cave, MINUTE)
    [throw] = (await game_of(cave)).view().throws
    assert throw.hands[0] == "rock"


async def test_a_draft_is_played_as_it_stands_when_time_runs_out(cave):
    await begin(cave, SCUFFLE, cave.ann, cave.bob)
    panel = await cave.panel(cave.ann)
    ready = (await game_of(cave)).table.seats[0].draft.plan
    await cave.click(cave.ann, panel, "Fall back")
    drafted = (await game_of(cave)).table.seats[0].draft.plan
    await wait(cave, 5 * MINUTE)
    assert (await moves_of(cave, 0))[0].action == drafted != ready
    assert not {"Go", "Undo"}.intersection(panel.labels)


async def test_a_reminder_reaches_only_those_who_are_late_and_want_pings(cave):
    await cave.select(cave.cat, await cave.slash(cave.cat, "me"), "Pings", "never")
    await place_pieces(cave, BRAWL, cave.ann, cave.bob, cave.cat)
    await cave.click(cave.ann, cave.board, "Stay")
    everyone = (cave.ann, cave.bob, cave.cat)
    before = [calls(cave, member) for member in everyone]
    await wait(cave, 4 * MINUTE)
    assert [calls(cave, member) for member in everyone] == [before[0], before[1] + 1, 0]


async def test_fiddling_with_a_plan_buys_no_time(cave):
    await begin(cave, SCUFFLE, cave.ann, cave.bob)
    await wait(cave, 4.5 * MINUTE)
    await cave.click(cave.ann, await cave.panel(cave.ann), "Fall back")
    await wait(cave, 0.5 * MINUTE)
    assert await told(cave, "Time ran out")


async def test_pause_stops_the_clock_and_carrying_on_gives_a_whole_turn(cave, wire):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await wait(cave, 3 * MINUTE)
    assert "no seat in this game" in (await cave.slash(cave.cat, "pause")).text
    await cave.slash(cave.bob, "pause")
    assert "Paused" in cave.board.text
    requests = len(wire.requests)
    await wait(cave, 3 * DAY)
    assert len(wire.requests) == requests

    assert "no seat" in (await cave.click(cave.cat, cave.board, "Carry on")).text
    await cave.click(cave.bob, cave.board, "Carry on")
    await wait(cave, 5 * MINUTE - 1)
    assert not await told(cave, "Time ran out")
    await wait(cave, 1)
    assert await told(cave, "Time ran out")


async def test_pause_holds_a_vote_open_too(cave):
    await dance(cave)
    await cave.slash(cave.ann, "pause")
    await wait(cave, HOUR)
    assert not await told(cave, "The spirits")
    await cave.click(cave.ann, cave.board, "Carry on")
    await wait(cave, 2 * MINUTE)
    assert len(await told(cave, "The spirits")) == 1


@EACH_GAME
@pytest.mark.parametrize(("pace", "turn"), [("live", 5 * MINUTE), ("slow", DAY)])
async def test_a_game_that_nobody_attends_pauses_itself_and_falls_silent(cave, wire, source, pace, turn):
    await begin(cave, source, cave.ann, cave.bob, pace=pace)
    await wait(cave, turn)
    played = await told(cave, "")
    await wait(cave, turn + 1)
    assert "Everyone has wandered off" in cave.board.text
    assert [line for line in await told(cave, "") if "The spirits" not in line] == played

    requests = len(wire.requests)
    for _ in range(8):
        chat = await cave.cat.send(cave.channel, "anyone here?")
    await cave.cat.delete(chat)
    await wait(cave, 40 * DAY)
    await cave.restart()
    assert [r.path for r in wire.requests[requests:] if "/applications/" not in r.path] == []

    await cave.play(cave.bob, cave.ann)


async def test_a_bout_or_a_lobby_that_nobody_attends_is_put_away(cave):
    await duel(cave)
    await wait(cave, 8 * DAY)
    assert "Nobody came" in cave.board.text
    assert not any(seen.buttons for seen in cave.dms(cave.bob))

    await begin(cave, SKIRMISH, start=False)
    await wait(cave, 8 * DAY)
    assert "Nobody came" in cave.public[-1].text
    assert await cave.env.bot.service._games.open_in_channel(cave.channel.id) == []


async def test_the_umpire_can_hurry_a_game_with_no_clock(cave):
    await begin(cave, SKIRMISH, cave.ann, cave.bob, umpire=cave.cat, pace="none")
    await go(cave, cave.ann)
    called = calls(cave, cave.bob)
    await wait(cave, HOUR)
    await cave.slash(cave.cat, "umpire hurry")
    assert calls(cave, cave.bob) == called + 1
    await wait(cave, MINUTE)
    assert len(await moves_of(cave, 1)) == 1
