"""Short games, and things that happen to a server."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from cavegame.tables.history import story_of
from cavegame_cogs import create_bot
from cavegame_cogs.screens import ids

MINUTE, HOUR, DAY = 60, 3600, 86400
SEED = f"faults{0:026}"
"""In Steven's Rules it lets the first army go first, and then gives sixteen dice with no six."""

SCUFFLE = """
game = "caveman"
title = "A Scuffle"
blurb = "Three a side, at arm's length."
rounds = 2
missiles = { each = 0, hero = 1, archer = 0 }
house_rules = { skull = false }
clans = [
    { at = [22, 18], specialists = ["hero", "shaman"], lugs = 1, dogs = 0, places = { shaman = [3, 18] } },
    { at = [26, 18], specialists = ["hero", "shaman"], lugs = 1, dogs = 0, places = { shaman = [45, 18] } },
]
"""
FISTFIGHT = SCUFFLE.replace("hero = 1", "hero = 0")
"""With nothing to throw, a charge leads straight to hands."""
SQUABBLE = """
game = "caveman"
title = "A Squabble"
blurb = "The quarrel in small: a paper ball, a totem and a few fists."
rounds = 3
totems = 1
missiles = { each = 1, hero = 0, archer = 0 }
house_rules = { paper_ball = true }
clans = [
    { at = [19, 18], specialists = ["hero", "shaman"], lugs = 2, dogs = 0, places = { hero = [22, 22] } },
    { at = [29, 18], specialists = ["hero", "shaman"], lugs = 2, dogs = 0, places = { hero = [26, 22] } },
]
"""
SKIRMISH = """
game = "steven"
title = "A Skirmish"
blurb = "Two a side, within the long stick."
rounds = 3
armies = [
    { name = "Romans", look = "romans", foot = [[20, 14], [20, 22]] },
    { name = "Britons", look = "britons", foot = [[28, 14], [28, 22]] },
]
"""
BRAWL = """
game = "farmers"
title = "A Brawl"
blurb = "Three rounds."
rounds = 3
house_rules = { farmers = 4, hunters = 4 }
"""
EACH_GAME = pytest.mark.parametrize(
    "source", [SCUFFLE, SKIRMISH, BRAWL], ids=["caveman", "steven", "farmers"]
)


async def shelve(cave, source):
    """Give the server a scenario called "short", and say which game it is for."""
    reading = await cave.env.bot.library.add(cave.guild.id, "short", source.encode(), replace=True)
    return reading.playable.kit.rules.name


async def begin(cave, source, *members, **options):
    await cave.open(await shelve(cave, source), *members, scenario="short", **options)


async def squabble(cave, *members):
    """Begin a short war, and charge until hands are called for."""
    cave.stance = "Charge"
    await begin(cave, SQUABBLE, *members)
    await cave.play(*members, until=lambda: "Pick my hand" in cave.board.labels)


async def whole_story(cave):
    """Every page under Story, as an onlooker reads it."""
    page = await cave.click(cave.cat, cave.board, "Story")
    told = page.text
    while "Back" in page.labels:
        await cave.click(cave.cat, page, "Back")
        told = f"{page.text}\n{told}"
    return told


async def go(cave, member):
    """Open the panel, and send the plan that it holds."""
    await cave.click(member, await cave.panel(member), "Go")


async def place_pieces(cave, source=BRAWL, *members, **options):
    """Begin a game of Farmers, as far as its first round."""
    members = members or (cave.ann, cave.bob)
    await begin(cave, source, *members, **options)
    for member in members:
        await go(cave, member)


async def order(cave, member, who, verb):
    panel = await cave.select(member, await cave.panel(member), "Pick who", who)
    return await cave.click(member, panel, verb)


async def dance(cave, **options):
    """Begin a scuffle of Ann's with Bob, in which her shaman dances. Gives the vote."""
    await begin(cave, SCUFFLE, cave.ann, cave.bob, **options)
    await cave.click(cave.ann, await cave.panel(cave.ann), "Hold")
    panel = await order(cave, cave.ann, "haman", "Dance")
    await cave.click(cave.ann, panel, "Go")
    if "Keep the totem" in panel.labels:
        await cave.click(cave.ann, panel, "Keep the totem")
    return vote_of(cave)


def vote_of(cave):
    [vote] = [seen for seen in cave.public if "How many totems" in seen.text and not seen.is_board]
    return vote


async def react(cave, member, vote, emoji):
    await member.react(cave.handle(vote), emoji)


async def duel(cave):
    """Ann challenges Bob. Gives her picker in the channel, and his by DM."""
    hers = await cave.challenge(cave.ann, cave.bob)
    return hers, cave.dms(cave.bob)[-1]


async def game_of(cave):
    """Unlike `cave.game`, it finds a bout on the side too."""
    service = cave.env.bot.service
    found = await service._games.open_in_channel(cave.channel.id) or await service._games.last_ended(
        cave.channel.id
    )
    return await service._repository.read(found[0]) if found else None


async def log_of(cave):
    return await cave.env.bot.service._repository.history((await game_of(cave)).table.id)


async def moves_of(cave, seat):
    return [entry for entry in await log_of(cave) if entry.seat == seat]


async def told(cave, words):
    """The lines of the whole story that hold some words."""
    return [line.text for line in story_of(await game_of(cave), await log_of(cave)) if words in line.text]


def doing(button):
    return ids.read(button["custom_id"]).do


def calls(cave, member):
    """How often their phone has buzzed."""
    route = f"/channels/{member.user.dm_channel.id}/messages"
    return cave.pings(member) + sum((r.method, r.path) == ("POST", route) for r in cave.env.http_requests)


async def wait(cave, seconds):
    """A timer is set a hair late, so this goes a little further."""
    await cave.env.advance_time(seconds + 0.1)


async def be_down(cave, seconds, meanwhile=None):
    await cave.env.bot.service.close()
    if meanwhile:
        await meanwhile()
    await cave.env.advance_time(seconds)
    await cave.env.restart_bot(create_bot())


async def withdraw(cave, *permissions):
    """With none named, the bot gets them all back."""
    backend, denied = cave.env.backend, discord.Permissions(**dict.fromkeys(permissions, True))
    channel = backend.get_channel(cave.channel.id).permission_channel_id()
    backend.set_overwrite(channel, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=denied.value))
    await cave.env.settle()


async def move_to_thread(cave):
    """Gives the thread's state, to be archived or locked."""
    thread = cave.env.backend.create_thread(cave.channel.id, "war", cave.ann.id)
    [cave.channel] = cave.channel.threads
    await cave.env.settle()
    return thread.thread_metadata
