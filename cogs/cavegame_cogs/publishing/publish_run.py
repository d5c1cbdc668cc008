"""One run of the publisher over one game."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cavegame.store.people import Preferences
from cavegame.tables.game import Game
from cavegame_cogs.publishing.sender import Sender
from cavegame_cogs.publishing.sent_messages import SentMessages, Shown
from cavegame_cogs.screens.parts import Screen


@dataclass
class PublishRun:
    game: Game
    posts: SentMessages
    sender: Sender
    preferences: dict[int, Preferences]
    """For each player."""
    repair: bool
    calling: set[int] = field(default_factory=set)
    """Those who have yet to be told that the game waits for them."""
    found_shut: bool = False
    """A vote could not be edited, in a thread that the next board may reopen."""

    @property
    def channel(self) -> int:
        return self.game.table.place.channel

    async def send_once(self, channel: int, screen: Screen, label: str, pings: Iterable[int] = ()) -> Shown:
        """It may turn out to have been sent already, with other words, so follow this with an edit."""
        name = self.game.table.id + label
        found = await self.find(channel, label) if self.repair else None
        return found or await self.sender.send(channel, screen, name, name, pings)

    async def find(self, channel: int, label: str) -> Shown | None:
        found = await self.sender.find(channel, self.game.table.id + label)
        return found[-1] if found else None
