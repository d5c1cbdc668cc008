"""The doctor looks at channels' overrides, and rehearses a game's requests in one."""

import asyncio
from contextlib import suppress

import pytest
from discord import Permissions
from discord.http import Route
from simcord.backend.models import Overwrite
from simcord.enums import ChannelType, OverwriteType

from cavegame.rules.refusals import Refusal
from cavegame_cli.doctor import doctor
from tests.loopback.server import TOKEN, Trouble

STEPS = ["Post", "Edit", "React", "Count", "Clean up"]


@pytest.fixture
def examine(discord, monkeypatch, capsys):
    """Gives the topic and text of each finding after the token's, and of those to be mended."""
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    async def examine(channel=None):
        with suppress(Refusal):
            await asyncio.to_thread(doctor, channel)
        lines = [line for line in capsys.readouterr().out.splitlines()[3:] if line != "All is well."]
        found = [(line[:4], line[6:15].strip(), line[16:]) for line in lines]
        return [each[1:] for each in found], [each[1:] for each in found if each[0] == "MEND"]

    yield examine
    assert not discord.malformed


@pytest.fixture
def channel(discord):
    """Makes a channel in which the bot, or everyone, is denied something."""
    backend = discord.backend
    guild = backend.create_guild("The Cave")

    def make(*denied, name="cave", everyone=False, kind=ChannelType.TEXT):
        id = backend.create_channel(guild.id, name, type=kind).id
        whom = (guild.id, OverwriteType.ROLE) if everyone else (backend.bot_user.id, OverwriteType.MEMBER)
        backend.set_overwrite(id, Overwrite(*whom, deny=Permissions(**dict.fromkeys(denied, True)).value))
        return id

    return make


async def test_overrides_that_would_spoil_a_game_are_named_and_closed_channels_are_not(examine, channel):
    channel()
    channel("attach_files", name="plain")
    channel("connect", name="call", kind=ChannelType.VOICE)
    channel("view_channel", name="no-bots")
    channel("view_channel", name="staff", everyone=True)
    channel("send_messages", name="news", everyone=True)
    found, faults = await examine()
    assert [text.split(". ")[0] for _, text in faults][:2] == [
        "#plain in The Cave does not allow Attach Files",
        "#call in The Cave does not allow Connect",
    ]
    assert ["#no-bots" in text and "View Channel" in text for _, text in faults[2:]] == [True]
    assert found[-1][1] == "Games can be played in 1. Private or read-only, and closed to the bot: 2."


async def test_a_rehearsal_uploads_one_picture_and_leaves_nothing_behind(discord, examine, channel):
    id, answers = channel(), []
    discord.listeners.append(lambda request, answer: answers.append(request))
    found, faults = await examine(id)
    assert ([topic for topic, _ in found], faults) == (STEPS, [])
    [[posted], [kept]] = [request.body["attachments"] for request in answers if request.body]
    assert (posted["id"], kept["filename"]) == (0, posted["filename"])
    assert kept["id"] != 0
    assert not discord.backend.messages[id]


@pytest.mark.parametrize(
    ("denied", "kind", "step", "cure"),
    [
        ("send_messages", ChannelType.TEXT, "Post", "Send Messages"),
        ("attach_files", ChannelType.TEXT, "Post", "Attach Files"),
        ("add_reactions", ChannelType.TEXT, "React", "Add Reactions"),
        ("read_message_history", ChannelType.TEXT, "Count", "Read Message History"),
        ("connect", ChannelType.VOICE, "Count", "Connect"),
    ],
)
async def test_a_step_that_is_refused_names_its_cure(discord, examine, channel, denied, kind, step, cure):
    id = channel(denied, kind=kind)
    _, faults = await examine(id)
    assert cure in dict(faults)[step]
    assert not discord.backend.messages[id]


async def test_a_picture_that_discord_will_not_keep_is_reported(discord, examine, channel):
    def refuse_to_keep(request):
        keeps = request.method == "PATCH" and request.body["attachments"][0]["id"] != 0
        return Trouble(400, code=50035) if keeps else None

    discord.trouble = refuse_to_keep
    _, [(step, text)] = await examine(channel())
    assert (step, "did not keep the picture" in text) == ("Edit", True)


async def test_a_wrong_id_is_told_where_to_find_the_right_one(examine):
    [(_, text)], _ = await examine(404)
    assert "Copy Channel ID" in text
