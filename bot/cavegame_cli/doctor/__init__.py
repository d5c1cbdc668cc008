"""`cavegame doctor`: what would stop the bot, and how to mend it."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

import discord
import typer

from cavegame.host_settings import HostSettings
from cavegame.rules.refusals import Refusal
from cavegame.store.database import Database, StoreError
from cavegame.store.upgrades import is_current
from cavegame_cli.doctor.findings import Finding, explain, printable
from cavegame_cli.doctor.rehearsal import Rehearsal
from cavegame_cli.doctor.servers import examine_servers
from cavegame_cli.doctor.table import examine_table
from cavegame_cogs.publishing.failures import NETWORK_TROUBLE

_PORTAL = "https://discord.com/developers/applications"
_REHEARSE = "Post, edit, react to and delete a trial board in the channel with this id."


def doctor(
    channel: Annotated[int | None, typer.Option(metavar="ID", min=1, max=2**64 - 1, help=_REHEARSE)] = None,
) -> None:
    """Check the settings, database, token and permissions, and say how to mend each."""
    faults = asyncio.run(_report(channel))
    if faults:
        raise Refusal(f"{faults} {'thing' if faults == 1 else 'things'} to mend.")
    typer.echo("All is well.")


async def _report(channel: int | None) -> int:
    faults = 0
    async for finding in _examine(channel):
        faults += not finding.well
        mark = typer.style("ok  ", fg="green") if finding.well else typer.style("MEND", fg="red", bold=True)
        typer.echo(f"{mark}  {finding.topic:<9} {finding.text}")
    return faults


async def _examine(channel: int | None) -> AsyncIterator[Finding]:
    try:
        settings = HostSettings.load()
    except Refusal as refusal:
        yield Finding("Settings", str(refusal))
        return
    yield Finding("Settings", "Every value can be read.", well=True)
    yield await _database(settings.database)
    if settings.web:
        async for finding in examine_table(settings.web):
            yield finding
    if settings.token is None:
        yield Finding("Token", f"DISCORD_TOKEN is not set. Copy it into .env from your Bot page at {_PORTAL}")
        return
    async for finding in _discord(settings.token, channel):
        yield finding


async def _database(where: str) -> Finding:
    try:
        database = Database(where)
        format = await database.check()
    except StoreError as error:
        return Finding("Database", str(error))
    if format is None:
        state = "will be set up when the bot starts"
    else:
        state = (
            "is up to date" if is_current(format) else "will be backed up and upgraded when the bot starts"
        )
    return Finding("Database", f"{database.name} {state}.", well=True)


async def _discord(token: str, channel: int | None) -> AsyncIterator[Finding]:
    """Asks over HTTP alone, which spends none of the day's gateway logins and disturbs no running bot."""
    client = discord.Client(intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none())
    try:
        await client.login(token)
        user, application = client.user, client.application
        assert user is not None
        assert application is not None
        yield Finding("Token", f"Discord knows it as {printable(user.name)}.", well=True)
        if application.interactions_endpoint_url:
            yield Finding(
                "App",
                "Presses go to a web address, and not to the bot. "
                f"Clear Interactions Endpoint URL under General Information at {_PORTAL}",
            )
        if application.bot_require_code_grant:
            yield Finding(
                "App",
                f"The invite link cannot work. Turn off Requires OAuth2 Code Grant under Bot at {_PORTAL}",
            )
        async for finding in examine_servers(client) if channel is None else Rehearsal(client, channel).run():
            yield finding
    except discord.LoginFailure:
        yield Finding(
            "Token",
            "Discord rejects DISCORD_TOKEN. It must be the bot's token, not the client secret or public key. "
            f"Press Reset Token under Bot at {_PORTAL}",
        )
    except (discord.HTTPException, *NETWORK_TROUBLE) as error:
        yield Finding("Discord", explain(error))
    finally:
        await client.close()
