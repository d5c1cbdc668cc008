"""One run of the publisher over one game."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ParamSpec

from cavegame.store.people import Preferences
from cavegame.tables.game import Game
from cavegame_cogs.publishing.courier import Courier
from cavegame_cogs.publishing.posts import Posts, Shown
from cavegame_cogs.screens.parts import Screen

P = ParamSpec("P")


@dataclass
class Edition:
    game: Game
    posts: Posts
    courier: Courier
    preferences: dict[int, Preferences]
    """For each player."""
    repair: bool
    calling: set[int] = field(default_factory=set)
    """Those who have yet to be told that the game waits for them."""

    @property
    def channel(self) -> int:
        return self.game.table.place.channel

    def nonce(self, kind: str, number: int) -> str:
        return f"{self.game.table.id}{kind}{number}"

    async def send_once(
        self, channel: int, screen: Screen, nonce: str, pings: list[int] | None = None
    ) -> Shown:
        if self.repair and (found := await self.courier.find(channel, nonce)):
            await self.courier.edit(found, screen)
            return found
        return await self.courier.send(channel, screen, nonce, pings)


async def compose(screen: Callable[P, Screen], *args: P.args, **kwargs: P.kwargs) -> Screen:
    """A screen may ask a planner for advice, so it is made off the event loop."""
    return await asyncio.to_thread(screen, *args, **kwargs)
