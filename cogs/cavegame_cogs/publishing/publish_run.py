"""One run of the publisher over one game."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cavegame.store.people import Preferences
from cavegame.tables.actor import Address
from cavegame.tables.person_view import PersonView
from cavegame.tables.snapshot import Place
from cavegame.tables.table_view import TableView
from cavegame_cogs.publishing.sender import Sender
from cavegame_cogs.publishing.sent_messages import SentMessages, Shown
from cavegame_cogs.screens.parts import Screen


@dataclass(kw_only=True)
class PublishRun:
    table: TableView
    place: Place
    version: int
    people: dict[int, PersonView]
    """For each player, and anyone else who still has a picker."""
    addresses: dict[int, Address]
    """Of the windows that can still be edited."""
    preferences: dict[int, Preferences]
    """For each player, the umpire, and anyone who is offered a seat."""
    own_scenarios: list[str]
    """The server's, for a lobby."""
    sent: SentMessages
    sender: Sender
    repair: bool
    calling: set[int] = field(default_factory=set)
    """Those who have yet to be told that the game waits for them."""

    @property
    def channel(self) -> int:
        return self.place.channel

    async def send_once(
        self, channel: int, screen: Screen, label: str, pings: Iterable[int] = (), nonce: str = ""
    ) -> Shown:
        """The message of this label, which may turn out to have been sent already, with other words."""
        name = self.table.id + label
        found = await self.sender.find(channel, name) if self.repair else []
        return found[-1] if found else await self.sender.send(channel, screen, name, nonce or name, pings)
