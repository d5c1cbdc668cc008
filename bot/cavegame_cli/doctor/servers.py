"""What each server's roles, and its channels' overrides, allow the bot."""

from collections.abc import AsyncIterator
from typing import Any

import discord
from discord.http import Route

from cavegame_cli.doctor.findings import Finding, printable
from cavegame_cogs.permissions import NEEDED, invite_link, lacking, names

_SERVERS_A_PAGE = 200
_LOOKED_INTO = 50
"""Each server's channels cost three requests, out of the limit that a running bot shares."""
_WITH_CHAT = discord.TextChannel | discord.VoiceChannel | discord.StageChannel


async def examine_servers(client: discord.Client) -> AsyncIterator[Finding]:
    servers, invite = await _servers(client), invite_link(client.application_id or 0)
    if not servers:
        yield Finding("Servers", f"The bot is in none yet. Invite it: {invite}")
    fine = []
    for server in servers:
        allowed = discord.Permissions(int(server["permissions"]))
        if missing := [] if allowed.administrator else names(NEEDED & ~allowed):
            yield Finding(
                "Server",
                f"{printable(server['name'])} does not allow {', '.join(missing)}. "
                f"Give the bot's role these, or invite it again: {invite}&guild_id={server['id']}",
            )
        else:
            fine.append(int(server["id"]))
    if fine:
        yield Finding("Servers", f"Its roles allow all it needs in {len(fine):,} of {len(servers):,}.", True)
        async for finding in _examine_channels(client, fine):
            yield finding


async def _servers(client: discord.Client) -> list[dict[str, Any]]:
    """discord.py's own list leaves out the bot's permissions."""
    servers: list[dict[str, Any]] = []
    while True:
        wanted = {"limit": _SERVERS_A_PAGE, "after": max((int(each["id"]) for each in servers), default=0)}
        page = await client.http.request(Route("GET", "/users/@me/guilds"), params=wanted)
        servers += page
        if len(page) < _SERVERS_A_PAGE:
            return servers


async def _examine_channels(client: discord.Client, servers: list[int]) -> AsyncIterator[Finding]:
    assert client.user is not None
    fine = closed = 0
    for id in servers[:_LOOKED_INTO]:
        guild = await client.fetch_guild(id, with_counts=False)
        channels = [each for each in await guild.fetch_channels() if isinstance(each, _WITH_CHAT)]
        if not channels:
            continue
        me = await guild.fetch_member(client.user.id)
        for channel in channels:
            allowed = channel.permissions_for(me)
            if not (missing := names(lacking(allowed, channel))):
                fine += 1
            elif allowed.send_messages or channel.permissions_for(guild.default_role).send_messages:
                yield Finding(
                    "Channel",
                    f"#{printable(channel.name)} in {printable(guild.name)} does not allow "
                    f"{', '.join(missing)}. Allow the bot these under Edit Channel, Permissions.",
                )
            else:
                closed += 1
    said = f"Games can be played in {fine:,}. Private or read-only, and closed to the bot: {closed:,}."
    if len(servers) > _LOOKED_INTO:
        said += f" Only {_LOOKED_INTO} servers were looked into; try any other channel with --channel."
    yield Finding("Channels", said, well=fine > 0 or closed == 0)
