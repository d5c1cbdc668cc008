"""What moderators and members do to the place where a game is played."""

import pytest
from simcord.backend import serializers

from cavegame.tables import words
from cavegame_cogs.screens.text import plain
from tests.bot.faults.scenes import (
    BRAWL,
    DAY,
    FISTFIGHT,
    HOUR,
    MINUTE,
    SCUFFLE,
    SKIRMISH,
    be_down,
    begin,
    dance,
    duel,
    game_of,
    go,
    move_to_thread,
    moves_of,
    place_pieces,
    react,
    told,
    vote_of,
    wait,
    withdraw,
)
from tests.bot.faults.wire import refusal


async def delete(cave, *messages):
    for seen in messages:
        cave.env.backend.delete_message(seen.stored.channel_id, seen.id)
    await cave.env.settle()


@pytest.mark.parametrize("start", [False, True], ids=["lobby", "board"])
async def test_a_deleted_board_is_posted_once_more(cave, start):
    await begin(cave, SKIRMISH, cave.ann, cave.bob, start=start)
    old, pings = cave.board, cave.pings(cave.ann)
    await delete(cave, old)
    assert (cave.board.text, cave.pings(cave.ann)) == (old.text, pings)
    await cave.play(cave.ann, cave.bob)


async def test_a_purge_costs_one_new_board_and_no_ballot(cave, wire):
    await react(cave, cave.cat, await dance(cave), "🔥")
    posted = len(wire.sent("POST /channels/*/messages"))
    cave.env.backend.bulk_delete_messages(cave.channel.id, [seen.id for seen in cave.public])
    await cave.env.settle()
    assert len(wire.sent("POST /channels/*/messages")) == posted + 1
    await wait(cave, 2 * MINUTE)
    [vote] = (await game_of(cave)).table.votes.values()
    assert "The onlookers have spoken" in words.say(await game_of(cave), vote.verdict)
    await cave.play(cave.ann, cave.bob)


async def test_a_board_deleted_while_the_bot_was_down_comes_back_with_the_next_move(cave):
    await begin(cave, SKIRMISH)
    panel = await cave.panel(cave.ann)
    await be_down(cave, 10, lambda: delete(cave, cave.board))
    await cave.click(cave.ann, panel, "Go")
    assert "round 2" in cave.board.text


async def test_a_dismissed_panel_or_a_deleted_picker_holds_nothing_up(cave):
    hers, his = await duel(cave)
    await cave.click(cave.bob, his, "Rock")
    await delete(cave, his, hers)
    await cave.click(cave.ann, cave.dms(cave.ann)[-1], "Rock")
    assert cave.dms(cave.bob)[-1].hands
    await cave.play(cave.ann, cave.bob)


@pytest.mark.parametrize("in_thread", [False, True], ids=["channel", "thread"])
@pytest.mark.parametrize("unseen", [False, True], ids=["seen", "unseen"])
async def test_a_game_whose_channel_is_deleted_is_put_away(cave, wire, in_thread, unseen):
    async def demolish():
        cave.env.backend.delete_channel(channel)

    if in_thread:
        await move_to_thread(cave)
    channel = cave.channel.id
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    service, id = cave.env.bot.service, (await game_of(cave)).table.id
    await (be_down(cave, 10, demolish) if unseen else demolish())
    await wait(cave, 4 * MINUTE * unseen)
    service, requests = cave.env.bot.service, len(wire.requests)
    assert "The channel is gone" in words.ending(await service._repository.read(id))
    await wait(cave, DAY)
    assert len(wire.requests) == requests


async def test_an_archived_thread_is_reopened_and_a_locked_one_stops_the_clock(cave):
    thread = await move_to_thread(cave)
    await begin(cave, SKIRMISH, cave.ann, cave.bob, pace="slow")
    thread.archived = True
    await wait(cave, 21 * HOUR)
    assert not thread.archived
    assert "Hurry" in cave.board.text

    await go(cave, cave.ann)
    thread.archived = thread.locked = True
    await wait(cave, 60 * DAY)
    assert not await told(cave, "Time ran out")
    assert ["This thread is locked" in seen.text for seen in cave.dms(cave.bob)] == [True]
    thread.archived = thread.locked = False
    await cave.play(cave.ann, cave.bob)


async def test_locking_a_thread_after_the_reminder_costs_nobody_a_turn(cave):
    thread = await move_to_thread(cave)
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await wait(cave, 4.5 * MINUTE)
    thread.locked, backend = True, cave.env.backend
    backend.emit("THREAD_UPDATE", serializers.channel_payload(backend, backend.get_channel(cave.channel.id)))
    await wait(cave, HOUR)
    assert not await told(cave, "Time ran out")
    assert "This thread is locked" in cave.dms(cave.ann)[-1].text


async def test_a_vote_that_closes_in_an_archived_thread_shows_its_verdict(cave):
    thread = await move_to_thread(cave)
    await dance(cave, pace="slow")
    thread.archived = True
    await wait(cave, 12 * HOUR)
    vote = vote_of(cave)
    assert "left to the rocks" in vote.text
    assert not vote.buttons


@pytest.mark.parametrize("locked", [False, True], ids=["archived", "locked"])
async def test_a_thread_can_be_shut_on_an_open_panel(cave, locked):
    thread = await move_to_thread(cave)
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await cave.panel(cave.ann)
    await wait(cave, 4 * MINUTE)
    thread.archived, thread.locked = True, locked
    await wait(cave, MINUTE)
    assert bool((await game_of(cave)).table.paused) == locked


@pytest.mark.parametrize(("status", "code"), [(403, 50007), (403, 50278), (400, 40003), (429, 40003)])
@pytest.mark.parametrize("route", ["POST /users/@me/channels", "POST /channels/{dm}/messages"])
async def test_when_a_dm_fails_the_pick_is_made_privately_in_the_channel(cave, wire, route, status, code):
    fault = wire.fail(route.format(dm=cave.bob.user.dm_channel.id), refusal(status, code), times=None)
    hers = await cave.challenge(cave.ann, cave.bob)
    assert (cave.pings(cave.bob), cave.dms(cave.bob)) == (1, [])
    tries = len(fault.struck)
    his = await cave.panel(cave.bob)
    assert his.private
    for hand in ("Rock", "Paper"):
        await cave.click(cave.bob, his, hand)
        await cave.click(cave.ann, hers, "Rock")
    assert [move.action.key for move in await moves_of(cave, 1)] == ["rock", "paper"]
    assert len(fault.struck) == tries


async def test_when_the_last_to_choose_leaves_the_server_the_default_is_played_once(cave):
    await place_pieces(cave)
    await cave.click(cave.ann, cave.board, "Stay")
    cave.guild.remove_member(cave.bob)
    await wait(cave, 5 * MINUTE)
    assert "round 2" in cave.board.text
    assert len(await told(cave, "Time ran out")) == len(await told(cave, "Round 1 of")) == 1


async def test_a_hand_is_thrown_for_someone_who_leaves_the_server_with_a_picker_open(cave):
    hers, _ = await duel(cave)
    await cave.click(cave.ann, hers, "Rock")
    cave.guild.remove_member(cave.bob)
    await wait(cave, 3 * MINUTE)
    assert len(await moves_of(cave, 1)) == 1


@pytest.mark.parametrize("source", [SCUFFLE, BRAWL], ids=["caveman", "farmers"])
async def test_without_attach_files_the_game_is_played_out_in_words(cave, source):
    await begin(cave, source, cave.ann, cave.bob)
    await withdraw(cave, "attach_files")
    await cave.play(cave.ann, cave.bob)
    game = await game_of(cave)
    assert not cave.board.alts
    assert plain(game.kit.narrator.in_words(game.view())[0]) in cave.board.text


async def test_pictures_come_back_with_the_permission(cave):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await withdraw(cave, "attach_files")
    await go(cave, cave.ann)
    assert not cave.board.alts
    await withdraw(cave)
    await go(cave, cave.bob)
    assert cave.board.alts


@pytest.mark.parametrize(
    ("permission", "name"), [("send_messages", "Send Messages"), ("view_channel", "View Channel")]
)
async def test_without_a_vital_permission_the_game_pauses_and_names_it(cave, wire, permission, name):
    await begin(cave, SKIRMISH, cave.ann, cave.bob)
    await withdraw(cave, permission)
    await wait(cave, 4 * MINUTE)
    for member in (cave.ann, cave.bob):
        assert [name in seen.text for seen in cave.dms(member)] == [True]
    requests = len(wire.requests)
    await wait(cave, 20 * DAY)
    assert len(wire.requests) == requests
    await withdraw(cave)
    await cave.play(cave.ann, cave.bob)
    assert not await told(cave, "Time ran out")


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
async def test_without_a_permission_that_votes_use_they_still_close(cave, permission):
    await withdraw(cave, permission)
    vote = await dance(cave)
    await wait(cave, 2 * MINUTE)
    assert "left to the rocks" in vote.text
    assert "Paused" not in cave.board.text


@pytest.mark.parametrize("status", [400, 429])
async def test_when_old_messages_can_no_longer_be_edited_the_board_is_posted_anew(cave, wire, status):
    vote = await dance(cave, pace="slow")
    await wait(cave, 2 * HOUR)
    old = {seen.id for seen in cave.public}
    for id in old:
        wire.fail(f"PATCH /channels/*/messages/{id}", refusal(status, 30046), times=None)
    await cave.click(cave.ann, vote, "Ask the rocks")
    assert cave.board.id not in old
    assert "The spirits" in cave.board.text
    assert [seen.id for seen in cave.public if seen.buttons] == [cave.board.id]
    requests = len(wire.requests)
    await wait(cave, HOUR)
    assert len(wire.requests) == requests


async def test_a_board_is_edited_long_after_the_command_that_opened_it(cave, wire):
    await begin(cave, SKIRMISH, start=False, pace="slow")
    board = cave.board
    await wait(cave, 20 * MINUTE)
    await cave.click(cave.bob, board, "Join")
    assert (cave.board.id, "Bob" in board.text) == (board.id, True)

    await cave.click(cave.ann, board, "Start")
    await cave.panel(cave.ann)
    await wait(cave, DAY)
    assert "Time ran out" in cave.board.text
    assert not [request for request in wire.requests if request.refused]


@pytest.mark.parametrize("refused", [False, True])
async def test_a_picture_that_has_not_changed_is_kept_and_sent_again_only_if_discord_insists(
    cave, wire, refused
):
    def keeps_a_file(request):
        return any(file["filename"] not in request.files for file in request.body.get("attachments", ()))

    await begin(cave, FISTFIGHT, cave.ann, cave.bob)
    await cave.click(cave.ann, await cave.click(cave.ann, await cave.panel(cave.ann), "Charge"), "Go")
    if refused:
        wire.fail("PATCH *", refusal(400, 50035), times=None, when=keeps_a_file)
    await cave.click(cave.ann, cave.private(cave.ann)[-1], "Rock")
    await cave.click(cave.bob, cave.dms(cave.bob)[-1], "Rock")

    edit = [request for request in wire.sent("PATCH *") if request.reader is None][-1]
    assert any(name.startswith("boardscene-") for name in edit.files) == refused
    assert any(name.startswith("faceoff-") for name in edit.files)
    assert len(cave.board.stored.attachments) == len(cave.board.alts)
