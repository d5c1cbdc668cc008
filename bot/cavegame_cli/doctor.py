"""`cavegame doctor`: what would stop the bot, and how to mend it. It changes nothing."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

import aiohttp
import discord
import typer
from discord.http import HTTPClient, Route

from cavegame.host_settings import HostSettings
from cavegame.rules.refusals import Refusal
from cavegame.store.database import Database, StoreError
from cavegame.store.upgrades import is_current
from cavegame_cogs.permissions import NEEDED, invite_link

_PORTAL = "https://discord.com/developers/applications"
_SERVERS_A_PAGE = 200
# Where Discord's settings and discord.py call a permission by different names.
_NAMES = {"read_messages": "View Channels", "send_messages_in_threads": "Send Messages in Threads"}


@dataclass(frozen=True)
class _Finding:
    topic: str
    text: str
    well: bool = False


def doctor() -> None:
    """Check the settings, database, token and permissions, and say how to mend each."""
    faults = asyncio.run(_report())
    if faults:
        raise Refusal(f"{faults} {'thing' if faults == 1 else 'things'} to mend.")
    typer.echo("All is well.")


async def _report() -> int:
    faults = 0
    async for finding in _examine():
        faults += not finding.well
        mark = typer.style("ok  ", fg="green") if finding.well else typer.style("MEND", fg="red", bold=True)
        typer.echo(f"{mark}  {finding.topic:<9} {finding.text}")
    return faults


async def _examine() -> AsyncIterator[_Finding]:
    try:
        settings = HostSettings.load()
    except Refusal as refusal:
        yield _Finding("Settings", str(refusal))
        return
    yield _Finding("Settings", "Every value can be read.", well=True)
    yield await _database(settings.database)
    if settings.token is None:
        yield _Finding(
            "Token", f"DISCORD_TOKEN is not set. Copy it into .env from your Bot page at {_PORTAL}"
        )
        return
    async for finding in _discord(settings.token):
        yield finding


async def _database(where: str) -> _Finding:
    try:
        database = Database(where)
        format = await database.check()
    except StoreError as error:
        return _Finding("Database", str(error))
    if format is None:
        state = "will be set up when the bot starts"
    else:
        state = (
            "is up to date" if is_current(format) else "will be backed up and upgraded when the bot starts"
        )
    return _Finding("Database", f"{database.name} {state}.", well=True)


async def _discord(token: str) -> AsyncIterator[_Finding]:
    """Asks over HTTP alone, which spends none of the day's gateway logins and disturbs no running bot."""
    http = HTTPClient(asyncio.get_running_loop())
    try:
        user = await http.static_login(token)
        yield _Finding("Token", f"Discord knows it as {_printable(user['username'])}.", well=True)
        application = await http.application_info()
        if application.get("interactions_endpoint_url"):
            yield _Finding(
                "App",
                "Presses go to a web address, and not to the bot. "
                f"Clear Interactions Endpoint URL under General Information at {_PORTAL}",
            )
        if application.get("bot_require_code_grant"):
            yield _Finding(
                "App",
                f"The invite link cannot work. Turn off Requires OAuth2 Code Grant under Bot at {_PORTAL}",
            )
        for finding in _permissions(await _servers(http), invite_link(int(application["id"]))):
            yield finding
    except discord.LoginFailure:
        yield _Finding(
            "Token",
            "Discord rejects DISCORD_TOKEN. It must be the bot's token, not the client secret or public key. "
            f"Press Reset Token under Bot at {_PORTAL}",
        )
    except discord.HTTPException as error:
        yield _Finding("Discord", f"It answered with error {error.status}. Try again in a few minutes.")
    except (aiohttp.ClientError, OSError):
        yield _Finding("Discord", "It cannot be reached. Check this machine's connection and firewall.")
    finally:
        await http.close()


async def _servers(http: HTTPClient) -> list[dict[str, Any]]:
    servers: list[dict[str, Any]] = []
    while True:
        wanted = {
            "limit": _SERVERS_A_PAGE,
            "after": max((int(server["id"]) for server in servers), default=0),
        }
        page = await http.request(Route("GET", "/users/@me/guilds"), params=wanted)
        servers += page
        if len(page) < _SERVERS_A_PAGE:
            return servers


def _permissions(servers: list[dict[str, Any]], invite: str) -> list[_Finding]:
    if not servers:
        return [_Finding("Servers", f"The bot is in none yet. Invite it: {invite}")]
    findings = [
        _Finding(
            "Server",
            f"{_printable(server['name'])} does not allow {', '.join(missing)}. "
            f"Give the bot's role these, or invite it again: {invite}&guild_id={server['id']}",
        )
        for server in servers
        if (missing := _missing(discord.Permissions(int(server["permissions"]))))
    ]
    if fine := len(servers) - len(findings):
        text = f"Its roles allow all it needs in {fine:,} of {len(servers):,}. A channel may overrule them."
        findings.append(_Finding("Servers", text, well=True))
    return findings


def _missing(allowed: discord.Permissions) -> list[str]:
    if allowed.administrator:
        return []
    return [_NAMES.get(name, name.replace("_", " ").title()) for name, lacks in NEEDED & ~allowed if lacks]


def _printable(name: str) -> str:
    """Strangers name servers, and a terminal would obey a control character."""
    return "".join(letter if letter.isprintable() else " " for letter in name)
