"""A server's season: opening it, joining it and leaving it."""

from typing import ClassVar

import discord
from discord import Interaction, app_commands

from cavegame.club.season import MOST_DAYS, USUAL_DAYS
from cavegame.club.season_games import NO_SEASON
from cavegame.games.registry import LOBBY_GAMES, USUAL_SCENARIOS
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame.store.seasons import SeasonId
from cavegame.tables.denials import Unwarned
from cavegame_cogs import permissions
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.publishing.season import DiscordVenue
from cavegame_cogs.screens.ids import WARNED, Do
from cavegame_cogs.screens.parts import warning
from cavegame_cogs.screens.season import home_screen

_USUAL = USUAL_SCENARIOS["caveman"]
_NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    read_message_history=True,
)


def _guild(call: Call) -> int:
    if call.place.guild is None:
        raise Refusal("A season belongs to a server. Use this in one.")
    return call.place.guild


async def _meant(call: Call) -> SeasonId:
    """A button names its season, so that an old one does nothing to the next."""
    await call.prepare_screen()
    season = await call.bot.club.seasons.latest(_guild(call))
    if season is None:
        raise Refusal(NO_SEASON)
    if isinstance(call, Press) and call.prompt != season.number:
        raise Refusal("That season is over. /cavegame league season shows the latest.")
    return season.id


def _is_warned(call: Call) -> bool:
    return isinstance(call, Press) and call.detail == WARNED


async def _home(call: Call) -> None:
    await call.prepare_screen()
    summary = await call.bot.club.seasons.summary(call.actor.id, _guild(call))
    await call.show(home_screen(summary, call.actor.moderator))


async def _open(call: Call, scenario: str = _USUAL, days: int = USUAL_DAYS) -> None:
    await call.prepare_screen()
    guild, allowed, library = _guild(call), call.interaction.app_permissions, call.bot.library
    if not isinstance(call.interaction.channel, discord.TextChannel) or call.interaction.channel.is_news():
        raise Refusal("Each match gets a thread, so open the season in an ordinary text channel.")
    if not allowed.administrator and (missing := permissions.names(_NEEDED & ~allowed)):
        raise Refusal(f"I cannot hold a season here. Ask a moderator to give me: {', '.join(missing)}.")
    name = await library.find(guild, scenario)
    for game in LOBBY_GAMES:
        if any(option.key == name for option in await library.options(guild, game)):
            playable = await library.playable(guild, name, game)
            await call.bot.club.seasons.open(call.actor, guild, call.place.channel, playable, days)
            return await _home(call)
    raise Refusal("A season is of whole games, and that is only a bout. Pick another scenario.")


async def _join(call: Call) -> None:
    await call.bot.club.seasons.join(await _meant(call), call.actor)
    await _home(call)


async def _start(call: Call) -> None:
    await call.bot.club.seasons.start(await _meant(call), call.actor)
    await _home(call)


async def _leave(call: Call) -> None:
    id = await _meant(call)
    try:
        await call.bot.club.seasons.leave(id, call.actor, warned=_is_warned(call))
    except Unwarned as why:
        await call.show(warning(str(why), Do.SEASON_LEAVE.id("", id.number, WARNED), "Withdraw"))
    else:
        await _home(call)


async def _call_off(call: Call) -> None:
    id = await _meant(call)
    try:
        await call.bot.club.seasons.call_off(id, call.actor, warned=_is_warned(call))
    except Unwarned as why:
        await call.show(warning(str(why), Do.SEASON_CALL_OFF.id("", id.number, WARNED), "Call it off"))
    else:
        await _home(call)


class SeasonCog(Cog):
    controls: ClassVar[Controls] = {
        Do.SEASON: _home,
        Do.SEASON_OPEN: _open,
        Do.SEASON_JOIN: _join,
        Do.SEASON_START: _start,
        Do.SEASON_LEAVE: _leave,
        Do.SEASON_CALL_OFF: _call_off,
    }

    async def cog_load(self) -> None:
        bot = self.bot
        self.offer("league season", self.season).autocomplete("scenario")(self._suggest)
        self.offer("league join", self.join)
        self.offer("league leave", self.leave)
        bot.club.seasons.hold_at(DiscordVenue(bot, bot.publisher.sender, bot.service.people))

    async def _suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        offered: list[Option] = []
        for game in LOBBY_GAMES:
            offered += await self.bot.library.options(interaction.guild_id, game)
        return choices(offered, typed)

    @app_commands.describe(scenario="Open a season of this.", days="Open one with so many days a round.")
    async def season(
        self,
        interaction: Interaction,
        scenario: str | None = None,
        days: app_commands.Range[int, 1, MOST_DAYS] | None = None,
    ) -> None:
        """See this server's season. A moderator can open one."""
        async with answering(interaction) as call:
            if scenario is None and days is None:
                await _home(call)
            else:
                await _open(call, scenario or _USUAL, USUAL_DAYS if days is None else days)

    async def join(self, interaction: Interaction) -> None:
        """Join this server's season."""
        async with answering(interaction) as call:
            await _join(call)

    async def leave(self, interaction: Interaction) -> None:
        """Leave this server's season."""
        async with answering(interaction) as call:
            await _leave(call)
