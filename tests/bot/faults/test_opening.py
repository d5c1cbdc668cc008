"""A game is opened where the bot cannot do all that it would like."""

from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from simcord.enums import ChannelType

from cavegame.tables import words
from cavegame_cogs.permissions import NEEDED, invite_link
from tests.bot.faults.scenes import MINUTE, SKIRMISH, begin, dance, game_of, react, wait, withdraw
from tests.bot.faults.wire import refusal

MENTION = "Mention me here first"
POSTS = "POST /channels/*/messages"


async def move_to_private_thread(cave):
    await withdraw(cave, "manage_threads")
    thread = cave.env.backend.create_thread(
        cave.channel.id, "plot", cave.ann.id, type=ChannelType.PRIVATE_THREAD
    )
    cave.env.backend.add_thread_member(thread.id, cave.bob.id)
    [cave.channel] = cave.channel.threads
    await cave.env.settle()


async def mention_the_bot(cave):
    await cave.ann.send(cave.channel, f"<@{cave.env.bot.user.id}>")


@pytest.mark.parametrize("command", ["steven", "rps"])
async def test_in_a_private_thread_no_game_is_made_until_the_bot_is_mentioned(cave, command):
    await move_to_private_thread(cave)
    assert MENTION in (await cave.slash(cave.ann, command)).text
    assert await game_of(cave) is None
    await mention_the_bot(cave)
    assert MENTION not in (await cave.slash(cave.ann, command)).text
    assert await game_of(cave)


async def test_no_rematch_is_made_in_a_private_thread_that_the_bot_has_left(cave):
    await move_to_private_thread(cave)
    await mention_the_bot(cave)
    await begin(cave, SKIRMISH)
    await cave.play()
    cave.env.backend.remove_thread_member(cave.channel.id, cave.env.bot.user.id)
    await cave.refused(cave.click(cave.ann, cave.board, "Rematch"), MENTION)


@pytest.mark.parametrize("command", ["steven", "rps", "board"])
async def test_success_is_claimed_only_for_what_was_posted(cave, wire, command):
    if command == "board":
        await begin(cave, SKIRMISH)
    before = [seen.id for seen in cave.public]
    wire.fail(POSTS, refusal(503))
    said = await cave.slash(cave.ann, command, **({"opponent": cave.bob.user} if command == "rps" else {}))
    assert "Discord has not taken it yet" in said.text
    await wait(cave, MINUTE)
    assert cave.board.id not in before


async def test_a_lobby_that_is_refused_for_good_says_why(cave, wire):
    wire.fail(POSTS, refusal(403, 50013), times=None)
    said = (await cave.slash(cave.ann, "steven")).text
    assert "I could not post it" in said
    assert "Send Messages" in said


@pytest.mark.parametrize(
    ("permission", "name"), [("read_message_history", "Read Message History"), ("connect", "Connect")]
)
async def test_where_the_bot_cannot_read_back_it_says_so_and_counts_the_votes_that_it_hears(
    cave, permission, name
):
    if permission == "connect":
        cave.channel = cave.guild.create_voice_channel("call")
    await withdraw(cave, permission)
    vote = await dance(cave)
    assert f"give me: {name}." in cave.private(cave.ann)[0].text
    await react(cave, cave.cat, vote, "🔥")
    await wait(cave, 2 * MINUTE)
    game = await game_of(cave)
    [vote] = game.table.votes.values()
    assert "The onlookers have spoken" in words.say(game, vote.verdict)


async def test_a_text_channel_needs_no_connect(cave):
    await withdraw(cave, "connect")
    assert (await cave.slash(cave.ann, "steven")).text.endswith("The lobby is just below.")


async def test_the_command_is_offered_only_in_servers_that_have_the_bot_and_in_its_dms(cave, wire):
    [command] = wire.commands
    assert (command["contexts"], command["integration_types"]) == ([0, 1], [0])


def test_the_invite_link_asks_for_threads_too():
    [asked] = parse_qs(urlsplit(invite_link(7)).query)["permissions"]
    threads = discord.Permissions(create_public_threads=True, send_messages_in_threads=True)
    assert discord.Permissions(int(asked)) == NEEDED | threads
