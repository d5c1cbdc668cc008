"""The service's publisher for Discord."""

import asyncio
from collections.abc import Awaitable

import discord

from cavegame.records.honours import honours
from cavegame.store.database import Database
from cavegame.store.games import Games, Stored
from cavegame.store.people import People
from cavegame.tables import votes
from cavegame.tables.executor import off_loop
from cavegame.tables.game import Game
from cavegame.tables.jobs import TryAgain
from cavegame.tables.publisher import Exiled, Hindered, Homeless
from cavegame.tables.snapshot import Stage, read_log
from cavegame_cogs.publishing import pings
from cavegame_cogs.publishing.board import show_board
from cavegame_cogs.publishing.channel_activity import ChannelActivity
from cavegame_cogs.publishing.private import show_by_dm, show_window
from cavegame_cogs.publishing.publish_run import PublishRun
from cavegame_cogs.publishing.sender import SHUT, Code, Sender, is_passing
from cavegame_cogs.publishing.sent_messages import SentMessages
from cavegame_cogs.publishing.votes import count, show_votes

LOCKED = "This thread is locked. Ask a moderator to unlock it."
_UNSEEN = "I cannot see this channel. Ask a moderator to give me the View Channel permission."
_SILENCED = (
    "I cannot post here. Ask a moderator to give me the Send Messages permission "
    "(in a thread, Send Messages in Threads)."
)


class DiscordPublisher:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.sender, self.watch = Sender(client), ChannelActivity()
        self._games, self._people = Games(database), People(database)
        self._unsaved: dict[str, tuple[bytes | None, bytes]] = {}
        """For games whose record of messages could not be saved: what was stored, and what should be."""

    async def publish(self, game: Game, stored: Stored, *, repair: bool) -> None:
        table, posts = game.table, self._posts(game, stored)
        people = {person.id for person in (*game.players(), table.umpire) if person}
        repair, posts.lost = repair or posts.lost, False
        run = PublishRun(game, posts, self.sender, await self._people.preferences(people), repair)
        if repair:
            posts.doubt()
        run.calling = pings.due(run)
        self.watch.follow(table.place.channel)

        windows = [show_window(run, person) for person in table.windows]
        in_windows, in_channel = await asyncio.gather(_failures(*windows), self._show_the_rest(run))
        pings.note_made(run)
        posts.keep_only(people)
        failures = [*map(_meaning, in_channel), *map(_retry_if_passing, in_windows)]
        unfinished = [failure for failure in failures if not isinstance(failure, Hindered | Homeless)]
        _, record = self._unsaved[table.id] = stored.posts, posts.save()
        await self._games.save_posts(table.id, record, showing=None if unfinished else stored.version)
        del self._unsaved[table.id]
        if failures:
            raise (unfinished or failures)[0]

    def _posts(self, game: Game, stored: Stored) -> SentMessages:
        before, unsaved = self._unsaved.get(game.table.id, (stored.posts, stored.posts))
        # If the stored record has changed, another process has published since.
        return SentMessages.read(unsaved if before == stored.posts else stored.posts)

    async def _show_the_rest(self, run: PublishRun) -> list[BaseException]:
        """DMs go first, since whoever gets none must be pinged on the board. That goes last, to be lowest."""
        people = {person.id for person in run.game.players()} | run.posts.pickers.keys()
        by_dm = await _failures(*(show_by_dm(run, person) for person in sorted(people)))
        in_votes = await _failures(show_votes(run))
        on_board = await _failures(self._show_board(run))
        if run.found_shut:
            in_votes = await _failures(show_votes(run))
        return [*on_board, *in_votes, *by_dm]

    async def _show_board(self, run: PublishRun) -> None:
        game, earned = run.game, []
        if game.table.stage is Stage.OVER:
            rows = await self._games.history(game.table.id)
            earned = await off_loop(lambda: honours(game, read_log(rows)))
        await show_board(run, self.watch, earned)

    async def ballots(self, game: Game, stored: Stored, vote: int) -> votes.Ballots:
        ballot = self._posts(game, stored).votes.get(vote)
        prompt = next((prompt for prompt in votes.open_votes(game) if prompt.id == vote), None)
        try:
            return await count(self.sender, ballot, prompt) if ballot and prompt else {}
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
