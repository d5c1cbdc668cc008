"""What happens in Discord that is not a command or a press."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import discord

from cavegame.store.failures import StoreError
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.votes import hear_reaction
from cavegame_cogs.publishing.publisher import LOCKED

log = logging.getLogger(__name__)

_REMOVED = "The bot was removed from the server."


@asynccontextmanager
async def _if_the_store_allows() -> AsyncIterator[None]:
    """No game suffers if an event is missed: a later edit, count or deadline finds it out."""
    try:
        yield
    except StoreError as error:
        log.warning("an event from Discord was dropped: %s", error)


class GatewayEventsCog(Cog):
    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self.bot.publisher.activity.note_message(message.channel.id, message.id)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, [event.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_ids)

    async def _deleted(self, channel: int, messages: Iterable[int]) -> None:
        if self.bot.publisher.activity.note_deletions(messages):
            async with _if_the_store_allows():
                await self.bot.service.channels.republish(channel)

    @Cog.listener("on_raw_reaction_remove")
    @Cog.listener()
    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        me, by_a_bot = self.bot.user, event.member is not None and event.member.bot
        if me and event.user_id != me.id and event.message_author_id in (None, me.id) and not by_a_bot:
            async with _if_the_store_allows():
                await hear_reaction(self.bot.service, event)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            async with _if_the_store_allows():
                await self.bot.service.channels.hinder(event.thread_id, LOCKED)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._gone(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._gone(event.thread_id)

    async def _gone(self, channel: int) -> None:
        async with _if_the_store_allows():
            await self.bot.service.channels.lose(channel)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with _if_the_store_allows():
            await self.bot.library.clear(guild.id)
            await self.bot.service.channels.lose_guild(guild.id, _REMOVED)

    @Cog.listener()
    async def on_disconnect(self) -> None:
        self.bot.service.timekeeper.set_reachable(False)

    @Cog.listener("on_connect")
    @Cog.listener()
    async def on_resumed(self) -> None:
        shards = self.bot.shards.values() if isinstance(self.bot, discord.AutoShardedClient) else ()
        self.bot.service.timekeeper.set_reachable(not any(shard.is_closed() for shard in shards))
