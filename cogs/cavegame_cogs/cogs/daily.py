"""The daily hunt."""

from contextlib import suppress
from typing import ClassVar, cast

import discord
from discord import Interaction

from cavegame.club.daily_hunt import last_closed
from cavegame.club.daily_views import Day
from cavegame.rules.refusals import Refusal
from cavegame.store.daily import Post, Tries
from cavegame.store.failures import StoreError
from cavegame.tables import private_screens
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.press import NOT_UNDERSTOOD, Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.opening import require_room_for_a_board
from cavegame_cogs.publishing.daily_posts import DailyPosts
from cavegame_cogs.screens import daily as screens
from cavegame_cogs.screens.ids import Do


def _day(press: Press) -> int:
    if press.prompt > press.bot.club.daily.today:
        raise Refusal(NOT_UNDERSTOOD)
    return press.prompt


async def _show(call: Call, day: int | None = None) -> None:
    await call.prepare_screen()
    daily, guild, actor = call.bot.club.daily, call.place.guild, call.actor
    visit = await daily.visit(actor.person, guild, day)
    post = await daily.store.post(guild) if guild else None
    here = call.place.channel if guild and actor.moderator else None
    await call.show(screens.day_screen(visit, actor.id, post.channel if post else None, may_post_in=here))


async def _hunt(press: Press) -> None:
    await press.prepare_screen()
    press.game_id = await press.bot.club.daily.set_out(press.actor.person, press.place, _day(press))
    await press.do_at_screen(private_screens.sit_down)


async def _result(press: Press) -> tuple[Day, Tries]:
    visit = await press.bot.club.daily.visit(press.actor.person, press.place.guild, _day(press))
    if visit.tries is None or visit.tries.score is None:
        raise Refusal("You have no score for that day. /cavegame daily has today's hunt.")
    return visit.day, visit.tries


async def _copy(press: Press) -> None:
    await press.think()
    await press.note(screens.share_text(*await _result(press)))


async def _share(press: Press) -> None:
    press.require_voice("Press Copy, and paste your hunt somewhere else.")
    press.bot.boasts.admit(press.actor.id, press.service.now())
    await press.think(public=True)
    await press.show(screens.shared_screen(*await _result(press), press.actor.person.name))


async def _set_post(press: Press) -> None:
    await press.prepare_screen()
    store, guild = press.bot.club.daily.store, press.place.guild
    if guild is None or not press.actor.moderator:
        raise Refusal("Only a moderator can choose where the day's table is posted.")
    if press.detail == screens.STOP:
        await store.stop_post(guild)
    else:
        await require_room_for_a_board(press)
        await store.set_post(Post(guild, press.place.channel, last_closed(press.service.now())))
        cast(DailyCog, press.bot.get_cog(DailyCog.__name__)).posts.look()
    await _show(press)


class DailyCog(Cog):
    controls: ClassVar[Controls] = {
        Do.DAILY: lambda press: _show(press, _day(press) or None),
        Do.HUNT: _hunt,
        Do.SHARE_HUNT: _share,
        Do.COPY_HUNT: _copy,
        Do.POST_HUNTS: _set_post,
    }

    async def cog_load(self) -> None:
        self.offer("daily", self.daily)
        self.posts = DailyPosts(self.bot.club.daily, self.bot.publisher, self.bot.service.now)
        self.bot.service.on_close.append(self.posts.stop)
        self.posts.look()

    async def daily(self, interaction: Interaction) -> None:
        """Today's hunt: five minutes, in private, with the same dice for everyone."""
        async with answering(interaction) as call:
            await _show(call)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(StoreError):
            await self.bot.club.daily.store.stop_post(guild.id)
