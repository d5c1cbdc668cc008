"""What is sent to Discord, by which way, and what waits for what."""

import asyncio

import discord
import pytest

from cavegame.render.render_queue import RenderQueue
from cavegame_cogs import components
from tests.bot.faults.scenes import (
    BRAWL,
    FISTFIGHT,
    HOUR,
    MINUTE,
    SKIRMISH,
    SQUABBLE,
    begin,
    dance,
    duel,
    go,
    place_pieces,
    vote_of,
    wait,
)
from tests.bot.faults.wire import refusal


def limited(wire, since=0):
    return [
        each for each in wire.requests[since:] if not each.path.startswith(("/webhooks", "/interactions"))
    ]


def posted(wire, channel):
    return [request.body for request in wire.sent(f"POST /channels/{channel.id}/messages")]


@pytest.fixture
def held_board(cave, monkeypatch):
    """Call it to put the board's edits to sleep, as a rate limit would. Set the result to wake them."""

    def hold():
        gate, edit = asyncio.Event(), discord.PartialMessage.edit

        async def asleep(message, **changes):
            if message.channel.id == cave.channel.id and not gate.is_set():
                await cave.env.external_wait(gate.wait(), reason="a rate limit")
            return await edit(message, **changes)

        class NoTokens(dict):
            def __setitem__(self, id, token):
                if id != cave.board.id:
                    super().__setitem__(id, token)

        monkeypatch.setattr(discord.PartialMessage, "edit", asleep)
        cave.env.bot.publisher.sender.tokens = NoTokens()
        return gate

    return hold


async def test_whole_games_for_two_need_few_limited_requests(cave, wire):
    totals = [0, 0]
    for source in (SQUABBLE, SKIRMISH, BRAWL):
        cave.channel, since = cave.guild.create_text_channel("next"), len(wire.requests)
        await begin(cave, source, cave.ann, cave.bob)
        await cave.play(cave.ann, cave.bob)
        presses = sum(request.path.endswith("/callback") for request in wire.requests[since:])
        totals = [totals[0] + len(limited(wire, since)), totals[1] + presses]
        print(f"{len(limited(wire, since))} limited requests in {presses} presses")
    assert totals[0] <= 0.8 * totals[1]


async def test_a_throw_between_two_people_needs_one_limited_request(cave, wire):
    await begin(cave, FISTFIGHT, cave.ann, cave.bob)
    hers = await cave.click(cave.ann, await cave.panel(cave.ann), "Charge")
    await cave.click(cave.ann, hers, "Go")
    since = len(wire.requests)
    await cave.click(cave.bob, cave.dms(cave.bob)[-1], "Rock")
    await cave.click(cave.ann, hers, "Rock")
    assert cave.dms(cave.bob)[-1].hands
    assert len(limited(wire, since)) == 1, "it is for her picker by DM, on which she has not pressed"


@pytest.mark.parametrize("error", [refusal(404, 10015), refusal(401, 50027), refusal(502)], ids=repr)
async def test_the_channel_serves_when_a_token_does_not(cave, wire, error):
    await begin(cave, SKIRMISH, start=False)
    wire.fail("PATCH /webhooks/*", error, times=None)
    await cave.click(cave.bob, cave.board, "Join")
    assert "Bob" in cave.board.text


async def test_a_panel_opened_from_the_board_replaces_the_last_and_never_the_board(cave):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    board, said = cave.board.text, len(cave.private(cave.ann))
    for _ in range(3):
        panel = await cave.panel(cave.ann)
        assert (panel.private, "Go" in panel.labels, cave.board.text) == (True, True, board)
    assert len(cave.private(cave.ann)) == said + 1


async def test_every_call_says_in_plain_text_whose_move_it_is_and_where(cave, wire):
    vote = await dance(cave, umpire=cave.cat)
    calls = [body for body in posted(wire, cave.channel) if body["allowed_mentions"].get("users")]
    assert all("A Scuffle" in body["content"] and not body.get("components") for body in calls)
    for member, words in [(cave.bob, "Your move"), (cave.cat, "Your verdict")]:
        assert any(words in body["content"] and f"<@{member.id}>" in body["content"] for body in calls)
    assert (vote.stored.content, cave.board.stored.content) == ("", "")
    assert vote.stored.ping_user_ids == [cave.cat.id]


async def test_a_picker_comes_as_text_that_a_phone_can_show_or_silently_to_whoever_has_it_open(cave, wire):
    await begin(cave, FISTFIGHT, cave.ann, cave.bob)
    await cave.click(cave.ann, await cave.click(cave.ann, await cave.panel(cave.ann), "Charge"), "Go")
    [hers], [his] = (posted(wire, member.user.dm_channel) for member in (cave.ann, cave.bob))
    assert "Your move in A Scuffle" in his["content"]
    assert cave.dms(cave.bob)[-1].hands
    assert hers["flags"] & discord.MessageFlags.suppress_notifications.flag
    assert cave.dms(cave.ann)[-1].hands


async def test_an_edit_of_the_board_keeps_the_highlight_of_whoever_is_awaited(cave):
    await place_pieces(cave)
    await cave.click(cave.ann, cave.board, "Stay")
    assert cave.board.stored.ping_user_ids == [cave.bob.id]


async def test_no_reply_to_the_pad_waits_for_the_board(cave, held_board):
    members = [cave.ann, cave.bob, cave.cat]
    await begin(cave, BRAWL, *members)
    await cave.play(*members, until=lambda: "Stay" in cave.board.labels)
    gate, board = held_board(), cave.board.text
    for member in members[:2]:
        assert "Still to choose" in (await cave.click(member, cave.board, "Stay")).text
    assert cave.board.text == board
    gate.set()
    await cave.env.settle()
    assert [f"<@{member.id}>" in cave.board.text for member in members] == [False, False, True]


async def test_no_reply_on_a_picker_waits_for_the_board(cave, held_board):
    hers, his = await duel(cave)
    gate = held_board()
    await cave.click(cave.ann, hers, "Rock")
    before = his.text
    await cave.click(cave.bob, his, "Rock")
    assert his.text != before
    assert hers.hands
    gate.set()
    await cave.env.settle()


async def test_no_message_is_edited_once_it_is_an_hour_old(cave, wire):
    await dance(cave, pace="slow")
    await wait(cave, 56 * MINUTE)
    old, since = {str(seen.id) for seen in cave.public}, len(wire.requests)
    await wait(cave, 12 * HOUR)
    assert "left to the rocks" in vote_of(cave).text
    assert not [
        each for each in limited(wire, since) if each.method == "PATCH" and each.path.split("/")[-1] in old
    ]
    assert str(cave.board.id) not in old


async def test_under_pressure_the_words_come_at_once_and_only_the_latest_picture_follows(cave, monkeypatch):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    drawn = []
    monkeypatch.setattr(components, "encode", lambda scene: drawn.append(scene.alt) or b"picture")
    with monkeypatch.context() as pressure:
        pressure.setattr(RenderQueue, "is_crowded", True)
        for member in (cave.ann, cave.bob):
            await go(cave, member)
        panel = await cave.panel(cave.ann)
        assert "round 2" in cave.board.text
        assert ["on its way" in seen.text for seen in (cave.board, panel)] == [True, True]
        assert (cave.board.alts, drawn) == ([], [])
    await wait(cave, 1)
    assert cave.board.alts
    assert panel.alts
    assert "on its way" not in cave.board.text + panel.text
    assert len(drawn) <= len(cave.board.alts + panel.alts)
    assert await cave.env.bot.service._games.unpublished() == []


async def test_a_failed_edit_is_tried_again_with_no_search_and_no_other_message_sent_again(cave, wire):
    await place_pieces(cave)
    wire.fail("PATCH *", refusal(503), times=2)
    await cave.click(cave.ann, cave.board, "Stay")
    since = len(wire.requests)
    await wait(cave, 1)
    assert [each.method for each in wire.requests[since:]] == ["PATCH"]
    assert f"<@{cave.ann.id}>" not in cave.board.text
