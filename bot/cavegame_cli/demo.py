"""The real bot in a browser, on a simulated Discord. simcord's private hooks are used here alone."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from PIL import Image
from simcord.preview._media import MediaInfo, MediaWorker

from cavegame.host_settings import HostSettings
from cavegame.rules.refusals import Refusal
from cavegame_cogs import components
from cavegame_cogs.bot import Cavegame
from cavegame_cogs.publishing.failures import Code
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.rules import INVITATIONS

_MEMBERS = ("Alice", "Ben", "Carmen", "Dev")
"""Nothing like the cavemen's names, so that the story cannot be misread."""
_WELCOME = Screen.of(
    "## Welcome to the cave",
    "Pick a game here. From then on, follow the green buttons. Or type `/cavegame` below, "
    "as you would in Discord, and send the command with the arrow.",
    INVITATIONS,
    "-# “Viewing as”, at the top, makes you someone else: a second player, an onlooker or the umpire.",
)
_TICK = 0.25
_PATIENCE = 600
"""Seconds. The page waits for the bot to finish, and an experiment can take minutes."""


def timers_left_to_the_clock() -> AbstractContextManager[object]:
    """simcord would sit out any timer that falls within its patience, such as a five-minute deadline."""

    def is_parked(state: Any, timer: Any, _: float) -> bool:
        return timer.when is not None and timer.when > state.virtual_time

    return patch("simcord.env._callback_is_parked", is_parked)


def _boards_as_drawn() -> AbstractContextManager[object]:
    """simcord would start a process to turn each JPEG into a PNG, at about a second a board."""
    convert = MediaWorker._decode

    async def decode(worker: MediaWorker, key: str, file: bytes, moment: float | None) -> MediaInfo:
        with suppress(OSError), Image.open(BytesIO(file), formats=["JPEG"]) as board:
            return MediaInfo("JPEG", *board.size, 1, 4 * board.width * board.height, file, "image/jpeg")
        return await convert(worker, key, file, moment)

    return patch.object(MediaWorker, "_decode", decode)


async def serve_demo(port: int, say: Callable[[str], None]) -> None:
    with (
        TemporaryDirectory(prefix="cavegame-demo-") as folder,
        timers_left_to_the_clock(),
        _boards_as_drawn(),
    ):
        bot = Cavegame(HostSettings(token=None, database=str(Path(folder) / "demo.db")))
        async with simcord.run(bot, settle_timeout=_PATIENCE, check_errors=False) as env:
            try:
                await _serve(env, port, say)
            finally:
                await bot.service.close()


async def _serve(env: simcord.Env, port: int, say: Callable[[str], None]) -> None:
    env.backend.bot_user.name = "Cavegame"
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
    await env.bot.get_partial_messageable(channel.id).send(view=components.view(_WELCOME))
    preview = env.preview(channel, viewers=members, layout="channel", port=port or None)
    try:
        async with preview:
            say(f"Cavegame's demo is at {preview.url}\nCtrl+C stops it.")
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
            preview._advance_presentation_time()
            last = now
            # Refreshing at every tick would take the focus from whoever is typing.
            if len(env.http_requests) > requests:
                await preview.refresh()
