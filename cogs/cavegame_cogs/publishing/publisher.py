"""The engine's subscriber for Discord."""

import asyncio
from collections.abc import Awaitable

import discord

from cavegame.app import App
from cavegame.host_settings import HostSettings
from cavegame.store.games import Games
from cavegame.tables.executor import off_loop
from cavegame.tables.jobs import TryAgain
from cavegame.tables.person_view import PersonView
from cavegame.tables.snapshot import Ballot, Place
from cavegame.tables.subscriber import Exiled, Hindered, Homeless
from cavegame.tables.table_view import TableView
from cavegame.tables.views import Views
from cavegame_cogs.publishing import pings
from cavegame_cogs.publishing.board import show_board
from cavegame_cogs.publishing.channel_activity import ChannelActivity
from cavegame_cogs.publishing.private import show_by_dm, show_window
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import SHUT, Code, Sender, is_alive, is_passing
from cavegame_cogs.publishing.sent_messages import SentMessages
from cavegame_cogs.publishing.votes import FRONT_END, count, show_votes

LOCKED = "This thread is locked. Ask a moderator to unlock it."
_UNSEEN = "I cannot see this channel. Ask a moderator to give me the View Channel permission."
_SILENCED = (
    "I cannot post here. Ask a moderator to give me the Send Messages permission "
    "(in a thread, Send Messages in Threads)."
)


class DiscordPublisher:
    name = FRONT_END

    def __init__(self, client: discord.Client, app: App, settings: HostSettings) -> None:
        self.sender, self.activity = Sender(client), ChannelActivity()
        self._games, self._people, self._settings = Games(app.database), app.service.people, settings
        self._library = app.library

    def follows(self, game: str, place: Place | None) -> bool:
        return place is not None

    def hears(self, place: Place | None) -> bool:
        """By Discord's own formula. A DM belongs to shard 0."""
        count, ours = self._settings.shard_count, self._settings.shard_ids
        return place is not None and (not (count and ours) or ((place.guild or 0) >> 22) % count in ours)

    async def show(self, views: Views, *, repair: bool) -> None:
        run = await self._begin(views, repair)
        windows = [show_window(run, person) for person in run.addresses]
        in_windows, in_channel = await asyncio.gather(_failures(*windows), self._show_the_rest(run))
        pings.note_made(run)
        run.sent.keep_only(run.preferences, run.addresses)

        failures = [*map(_meaning, in_channel), *map(_retry_if_passing, in_windows)]
        unfinished = [failure for failure in failures if not isinstance(failure, Hindered | Homeless)]
        await self._games.save_posts(
            run.table.id, run.sent.save(), showing=None if unfinished else run.version
        )
        if failures:
            raise (unfinished or failures)[0]

    async def _begin(self, views: Views, repair: bool) -> PublishRun:
        delivery, sent = views.delivery, SentMessages.read(views.delivery.record)

        def look() -> tuple[TableView, dict[int, PersonView]]:
            people = {*views.public.players, *sent.pickers, *delivery.addresses}
            return views.public, {person: views.of(person) for person in people if person > 0}

        table, people = await off_loop(look)
        assert table.place is not None
        everyone = [*table.players, *pings.invited(table), *([table.umpire.id] if table.umpire else [])]
        guild = table.place.guild if table.lobby else None
        run = PublishRun(
            table=table,
            place=table.place,
            version=delivery.version,
            people=people,
            addresses={person: at for person, at in delivery.addresses.items() if is_alive(at, table.now)},
            preferences=await self._people.preferences([person for person in everyone if person > 0]),
            own_scenarios=await self._library.own_names(guild, table.ruleset),
            sent=sent,
            sender=self.sender,
            repair=repair or sent.lost,
        )
        if run.repair:
            sent.doubt()
        for shown in sent.messages:
            if self.activity.take_pick(shown.id):
                shown.digest = ""
        sent.lost, run.calling = False, pings.due(run)
        self.activity.follow(run.channel)
        return run

    async def _show_the_rest(self, run: PublishRun) -> list[BaseException]:
        """DMs go first, since whoever gets none must be pinged on the board. A new vote goes lowest."""
        by_dm = await _failures(*(show_by_dm(run, person) for person in sorted(run.people)))
        on_board = await _failures(show_board(run, self.activity))
        in_votes = await _failures(show_votes(run))
        return [*on_board, *in_votes, *by_dm]

    async def recount(self, views: Views, vote: int) -> list[Ballot] | None:
        shown = SentMessages.read(views.delivery.record).votes.get(vote)
        try:
            return await count(self.sender, shown, views.public.votes[vote]) if shown else None
        except Exception as error:
            raise _retry_if_passing(error) from None


async def _failures(*jobs: Awaitable[None]) -> list[BaseException]:
    """One message's trouble does not keep the others from being sent."""
    return [failure for failure in await asyncio.gather(*jobs, return_exceptions=True) if failure]


def _retry_if_passing(error: BaseException) -> BaseException:
    # A network error can quote its URL, and an interaction's URL holds its token.
    status = error.status if isinstance(error, discord.HTTPException) else type(error).__name__
    return TryAgain(f"Discord: {status}") if is_passing(error) else error


def _meaning(error: BaseException) -> BaseException:
    if isinstance(error, discord.HTTPException):
        if error.code == Code.UNKNOWN_CHANNEL:
            return Homeless()
        if error.code in SHUT:
            return Hindered(LOCKED)
        if error.code == Code.MISSING_ACCESS:
            return Exiled(_UNSEEN)
        if error.status == 403:
            return Hindered(_SILENCED)
    return _retry_if_passing(error)
