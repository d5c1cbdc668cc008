"""The games of a channel: finding them, and what follows when the channel is in trouble."""

from contextlib import suppress
from functools import partial

from cavegame.store.people import People
from cavegame.tables import (
    clocks,
    play,
)
from cavegame.tables.denials import Unavailable
from cavegame.tables.facts import Stop
from cavegame.tables.repository import Repository
from cavegame.tables.subscriptions import Subscriptions


class Channels:
    def __init__(self, repository: Repository, subscriptions: Subscriptions, people: People) -> None:
        self._repository, self._games = repository, repository.games
        self._subscriptions, self._people = subscriptions, people

    async def game_in(self, channel: int) -> str | None:
        return await self._games.holding(channel)

    async def bouts_in(self, channel: int, person: int) -> list[str]:
        """The bouts on the side that a person is in, in a channel."""
        main, theirs = await self.game_in(channel), await self._people.memberships(person)
        return [each.game for each in theirs if each.open and each.channel == channel and each.game != main]

    async def last_bout(self, channel: int, person: int) -> str | None:
        """The person's bout that was fought last in a channel, unless a whole game has finished since."""
        for id in await self._games.last_ended(channel):
            with suppress(Unavailable):
                game = await self._repository.read(id)
                if game.state is not None and (game.table.exclusive or game.seats_of(person)):
                    return None if game.table.exclusive else id
        return None

    async def last_played(self, channel: int) -> str | None:
        """The game that was finished last in a channel. Mere lobbies and bouts on the side do not count."""
        for id in await self._games.last_ended(channel):
            with suppress(Unavailable):
                game = await self._repository.read(id)
                if game.table.exclusive and game.state is not None:
                    return id
        return None

    async def republish(self, channel: int) -> None:
        for id in await self._games.open_in_channel(channel):
            self._subscriptions.republish(id)

    async def hinder(self, channel: int, why: str) -> None:
        ids = await self._games.open_in_channel(channel)
        await self._repository.change_each(ids, partial(clocks.hinder, why=why))

    async def lose(self, channel: int) -> None:
        ids = await self._games.open_in_channel(channel)
        await self._repository.change_each(ids, partial(play.stop, why=Stop.CHANNEL_GONE))

    async def lose_guild(self, guild: int, why: str) -> None:
        await self._repository.change_each(
            await self._games.open_in_guild(guild), partial(clocks.exile, why=why)
        )
