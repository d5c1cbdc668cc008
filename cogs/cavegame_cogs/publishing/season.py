"""A season on Discord: a thread for each match, one table, and the crowning."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

import discord
import msgspec

from cavegame.club.season import Fixture, Season
from cavegame.club.season_games import people
from cavegame.club.season_table import champions
from cavegame.store.people import People
from cavegame.tables.subscriber import Hindered, Homeless
from cavegame_cogs.publishing.publisher import meaning
from cavegame_cogs.publishing.sender import Sender
from cavegame_cogs.publishing.sent_messages import Shown
from cavegame_cogs.screens import season as screens

NO_THREADS = "I cannot open threads here. Ask a moderator to give me the Create Public Threads permission."
_A_WEEK: Final = 10080
"""In minutes: the longest that Discord leaves a quiet thread open."""


class _Posts(msgspec.Struct, omit_defaults=True):
    table: Shown | None = None
    round: int = 0
    """In which the table was posted."""
    final: bool = False
    """Forgetting someone afterwards leaves alone what has been said."""


@contextmanager
def _understood() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise meaning(error) from None


def _nonce(name: str) -> str:
    return f"s{zlib.crc32(name.encode()):x}{zlib.adler32(name.encode()):x}"


class DiscordVenue:
    """Before it makes anything it looks for it, since a crash may have lost the record of the last time."""

    def __init__(self, client: discord.Client, sender: Sender, people: People) -> None:
        self._client, self._sender, self._people = client, sender, people

    async def open_thread(self, season: Season, fixture: Fixture, taken: int | None) -> int:
        mark, name = screens.thread_name(season, fixture)
        with _understood():
            for thread in (await self._client.http.get_active_threads(season.guild))["threads"]:
                id, made_by = int(thread["id"]), (int(thread["parent_id"]), int(thread["owner_id"]))
                is_ours = self._client.user and made_by == (season.channel, self._client.user.id)
                is_new = discord.utils.snowflake_time(id).timestamp() >= season.opened_at
                if is_ours and is_new and id > (taken or 0) and thread["name"].startswith(mark):
                    return id
            try:
                return await self._start_thread(season, name)
            except Hindered:
                # A server's filter may refuse someone's name.
                return await self._start_thread(season, mark)

    async def _start_thread(self, season: Season, name: str) -> int:
        try:
            thread = await self._client.http.start_thread_without_message(
                season.channel, name=name, auto_archive_duration=_A_WEEK, type=11
            )
        except discord.HTTPException as error:
            if error.status not in (400, 403):
                raise
            raise Hindered(NO_THREADS if error.status == 403 else f"Discord says: {error.text}") from None
        return int(thread["id"])

    async def give_notice(self, season: Season, fixture: Fixture) -> None:
        """A thread that is shut or gone is its game's trouble, and not the season's."""
        name, thread = f"season {season.id} {fixture.number} {fixture.notices}", fixture.thread or 0
        wishes = await self._people.preferences([person.id for person in people(season, fixture.players)])
        pings = [person for person, wish in wishes.items() if wish.pings]
        with suppress(Hindered, Homeless), _understood():
            if not await self._sender.find(thread, name):
                await self._sender.call(thread, screens.notice(season, fixture), name, _nonce(name), pings)

    async def show(self, season: Season, posts: bytes | None) -> bytes:
        sent = msgspec.json.decode(posts or b"{}", type=_Posts)
        if not sent.final:
            with _understood():
                await self._show_table(season, sent)
                if champions(season):
                    name = f"season {season.id} crown"
                    if not await self._sender.find(season.channel, name):
                        screen = screens.crown_screen(season)
                        await self._sender.send(season.channel, screen, name, _nonce(name), season.guild)
            sent.final = season.is_over
        return msgspec.json.encode(sent)

    async def _show_table(self, season: Season, sent: _Posts) -> None:
        """It moves down for each round, below the new threads, and when it is too old to edit."""
        sender, screen, old = self._sender, screens.table_screen(season), sent.table
        if old and sent.round == season.round and await sender.edit(old, screen, season.guild):
            return
        name = f"season {season.id} after {old.id if old else 0}"
        new = next(iter(await sender.find(season.channel, name)), None)
        if new is None:
            new = await sender.send(season.channel, screen, name, _nonce(name), season.guild, silent=True)
        await sender.edit(new, screen, season.guild, even_if_old=True)
        if old:
            await sender.delete(season.channel, old.id)
        sent.table, sent.round = new, season.round
