"""Running the bot, on Discord or in a browser."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from typing import Annotated, Any

import discord
import typer

from cavegame.games.registry import KITS
from cavegame.host_settings import HostSettings
from cavegame.render.backdrops import keep_for_good
from cavegame.render.render_queue import render_queue
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.simulate import opening_scene
from cavegame_cli.doctor.findings import explain
from cavegame_cli.linked_table import linked_table
from cavegame_cogs import logs
from cavegame_cogs.bot import bot_for
from cavegame_cogs.permissions import invite_link
from cavegame_cogs.publishing.failures import NETWORK_TROUBLE

log = logging.getLogger(__name__)

_M_ARENA_MAX = -8
_GET_A_TOKEN = (
    "Get one at https://discord.com/developers/applications (your application, Bot, Reset Token), and put it "
    "in the environment or in a .env file here. Or try `cavegame demo`, which needs none."
)


def serve() -> None:
    settings = HostSettings.load()
    if settings.token is None:
        raise Refusal(f"DISCORD_TOKEN is not set. {_GET_A_TOKEN}")
    logs.set_up(settings.log_level, settings.token)
    tune_for_many_threads()
    try:
        with render_queue.in_a_worker():
            until_stopped(_serve(settings, settings.token))
    except discord.LoginFailure:
        raise Refusal(f"Discord rejected DISCORD_TOKEN. {_GET_A_TOKEN}") from None
    except discord.ConnectionClosed as error:
        raise Refusal(
            f"Discord closed the connection for good (code {error.code}). Code 4004 is a rejected token; "
            "4010 and 4011 mean that CAVEGAME_SHARD_COUNT must be set, or raised."
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound, *NETWORK_TROUBLE) as error:
        raise Refusal(explain(error)) from None


def tune_for_many_threads() -> None:
    # While a thread thinks, the event loop waits this long for each turn. The default is 5 ms.
    sys.setswitchinterval(0.0005)
    # Nearly all that a press makes is freed without the collector, which need not look so often.
    gc.set_threshold(20_000)
    if platform.libc_ver()[0] == "glibc":
        # Each thread would keep a heap of its own, though only one runs at a time.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


async def _serve(settings: HostSettings, token: str) -> None:
    async with bot_for(settings) as bot:
        warming = asyncio.create_task(_warm_up())
        table = linked_table(bot)
        await bot.login(token)
        # All that is loaded by now stays for good, and sweeping it again would stall every game.
        gc.freeze()
        typer.echo(
            f"Logged in as {bot.user}. Invite it to a server with:\n{invite_link(bot.application_id or 0)}"
        )
        with bot.slow_lane.in_a_worker():
            async with table:
                await bot.connect()
        warming.cancel()


async def _warm_up() -> None:
    """A scenario's first picture is by far its slowest, and after a restart all are needed at once."""
    with suppress(OSError):
        for name in catalogue.names():
            await render_queue.run(keep_for_good, opening_scene(catalogue.built_in(KITS, name)))


def demo(port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 0) -> None:
    """Play the real bot in a browser, with no token and no network."""
    try:
        from cavegame_cli.demo import serve_demo
    except ModuleNotFoundError as error:
        raise Refusal(
            f"The demo needs {error.name}. Install Cavegame with its demo extra: cavegame[demo]."
        ) from None
    logs.set_up("WARNING")
    until_stopped(serve_demo(port, typer.echo))


def until_stopped(job: Coroutine[Any, Any, None]) -> None:
    """SIGTERM ends it as Ctrl+C does: by cancelling it, so that it tidies up."""

    async def stoppable() -> None:
        task = asyncio.ensure_future(job)
        # Windows has no such signal.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(stoppable())
    log.info("stopped")
