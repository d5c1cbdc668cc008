"""The real bot in a browser, on a simulated Discord. simcord's private hooks are used here alone."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord

from cavegame.rules.prompts import Refusal
from cavegame_cogs.bot import Cavegame
from cavegame_cogs.publishing.courier import Code
from cavegame_cogs.settings import Settings

_MEMBERS = ("Ugg", "Oona", "Grok", "Mub")
_TICK = 0.25
_PATIENCE = 600
"""Seconds. The page waits for the bot to finish, and an experiment can take minutes."""


async def serve_demo(port: int, say: Callable[[str], None]) -> None:
    with TemporaryDirectory(prefix="cavegame-demo-") as folder:
        bot = Cavegame(Settings(token=None, database=str(Path(folder) / "demo.db")))
        async with simcord.run(bot, settle_timeout=_PATIENCE, check_errors=False) as env:
            try:
                await _serve(env, port, say)
            finally:
                await bot.hall.close()


async def _serve(env: simcord.Env, port: int, say: Callable[[str], None]) -> None:
    guild = env.create_guild("The Cave")
    channel = guild.create_text_channel("cave")
    elders = guild.create_role("Elder", permissions=discord.Permissions(manage_messages=True))
    members = [
        guild.add_member(env.create_user(name), roles=[] if at else [elders])
        for at, name in enumerate(_MEMBERS)
    ]
    # The page shows one channel and no DMs, so everyone's are closed.
    for member in members:
        route = f"/channels/{member.user.dm_channel.id}/messages"
        env.inject_error("POST", route, status=403, code=Code.DMS_CLOSED, times=None)
    await env.settle()
    await env.bot.get_partial_messageable(channel.id).send(
        "Welcome to the cave! Type `/cavegame caveman` below and send it, then follow the green buttons.\n"
        "There are also `/cavegame farmers` and `/cavegame steven`. Switch viewer to play as someone else."
    )
    preview = env.preview(channel, viewers=members, layout="channel", port=port or None)
    try:
        async with preview:
            say(f"Cavegame's demo is at {preview.url}\nType /cavegame caveman there. Ctrl+C stops it.")
            await _keep_time(env, preview)
    except OSError as error:
        raise Refusal(
            f"The demo cannot listen on port {port}: {error.strerror}. Try another --port."
        ) from None


async def _keep_time(env: simcord.Env, preview: Any) -> None:
    """Move the simulated clock with the real one, and show whatever the bot posts by itself."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(*action: object) -> object:
        # simcord does one thing at a time, and would drop a press that came during a tick.
        async with turn:
            return await act(*action)

    preview._action = act_in_turn
    last = time.perf_counter()
    while True:
        await asyncio.sleep(_TICK)
        async with turn:
            requests, now = len(env.http_requests), time.perf_counter()
            await env.advance_time(now - last)
            last = now
            # Refreshing at every tick would take the focus from whoever is typing.
            if len(env.http_requests) > requests:
                await preview.refresh()
