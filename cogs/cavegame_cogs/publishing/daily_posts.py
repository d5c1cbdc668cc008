"""Posting yesterday's table, once, in each server that has asked for it."""

import logging
from collections.abc import Callable

import discord

from cavegame.club.daily import Daily
from cavegame.club.daily_hunt import closes, last_closed
from cavegame.tables.alarm import Alarm
from cavegame.tables.jobs import Jobs, TryAgain
from cavegame.tables.snapshot import Place
from cavegame_cogs.publishing.failures import NETWORK_TROUBLE, Code, is_passing
from cavegame_cogs.publishing.publisher import DiscordPublisher
from cavegame_cogs.screens.daily import post_screen

log = logging.getLogger(__name__)

_ALL = "(all)"


class DailyPosts:
    def __init__(self, daily: Daily, publisher: DiscordPublisher, now: Callable[[], float]) -> None:
        self._daily, self._publisher, self._now = daily, publisher, now
        self._rounds = Jobs("finding the daily posts", self._make_rounds)
        self._posting = Jobs("a daily post", self._post)
        self._alarm = Alarm(self._now, lambda late: self.look())

    def look(self) -> None:
        """Post whatever is owed, and again whenever a day closes."""
        self._rounds.request(_ALL)

    async def stop(self) -> None:
        await self._rounds.stop()
        await self._posting.stop()
        self._alarm.stop()

    async def _make_rounds(self, _: str) -> None:
        day = last_closed(self._now())
        for post in await self._daily.store.posts():
            if self._publisher.hears(Place(post.guild, post.channel)):
                self._alarm.set(closes(day + 1))
                if post.posted < day:
                    self._posting.request(str(post.guild), post.guild)

    async def _post(self, guild: str) -> None:
        store, sender, number = self._daily.store, self._publisher.sender, last_closed(self._now())
        post = await store.post(int(guild))
        if post is None or post.posted >= number:
            return
        day, name = await self._daily.day(number, post.guild), f"h{number:x}-{post.channel:x}"
        try:
            # It may have gone out just before a crash.
            if day and day.best and not await sender.find(post.channel, name):
                await sender.send(post.channel, post_screen(day), name, name, post.guild)
        except (discord.HTTPException, *NETWORK_TROUBLE) as error:
            if is_passing(error):
                raise TryAgain(f"Discord: {type(error).__name__}") from None
            code = getattr(error, "code", None)
            log.warning("Discord refused a daily post (%s), so that day's is left out", code)
            if code == Code.UNKNOWN_CHANNEL:
                await store.stop_post(post.guild)
        await store.note_posted(post.guild, number)
