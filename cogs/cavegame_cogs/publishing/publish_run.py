"""One run of the publisher over one game."""

from collections.abc import Collection
from dataclasses import dataclass, field

from cavegame.store.people import Preferences
from cavegame.tables.actor import Address
from cavegame.tables.links import Links
from cavegame.tables.person_view import PersonView
from cavegame.tables.snapshot import Place
from cavegame.tables.table_view import TableView
from cavegame_cogs.publishing.failures import is_passing
from cavegame_cogs.publishing.sender import Sender
from cavegame_cogs.publishing.sent_messages import SentMessages, Shown
from cavegame_cogs.screens.parts import Screen


@dataclass(kw_only=True)
class PublishRun:
    table: TableView
    place: Place
    version: int
    people: dict[int, PersonView]
    """For those who may have something to be shown in private."""
    addresses: dict[int, Address]
    """Of the windows that can still be edited."""
    preferences: dict[int, Preferences]
    """For each player, the umpire, and anyone who is offered a seat."""
    own_scenarios: list[str]
    """The server's, for a lobby."""
    sent: SentMessages
    sender: Sender
    links: Links | None
    repair: bool
    calling: set[int] = field(default_factory=set)
    """Those who have yet to be told that the game waits for them."""
    owes_pictures: bool = False

    @property
    def channel(self) -> int:
        return self.place.channel

    @property
    def owner(self) -> int:
        """Whose turn at drawing its pictures take."""
        return self.place.guild or self.place.channel

    def link_for(self, person: int) -> str | None:
        return self.links.write(person, self.table.id, self.table.now) if self.links else None

    async def dm_channel(self, person: int) -> int:
        """Opening one is a request, and discord.py remembers only the last few."""
        if person not in self.sent.dm_channels:
            self.sent.dm_channels[person] = await self.sender.dm_channel(person)
        return self.sent.dm_channels[person]

    def at_once(self, screen: Screen, shown: Shown | None) -> Screen:
        """The screen, less any picture that would keep its words waiting."""
        if shown and shown.in_words:
            return screen
        ready = self.sender.pictures.at_once(screen, shown.uploads if shown else ())
        self.owes_pictures |= ready is not screen
        return ready

    async def edit(self, shown: Shown, screen: Screen, mentions: Collection[int] = ()) -> bool:
        return await self.sender.edit(shown, screen, self.owner, self.pingable(mentions))

    def pingable(self, people: Collection[int]) -> list[int]:
        return [person for person in people if person in self.preferences and self.preferences[person].pings]

    async def send(
        self, channel: int, what: Screen | str, name: str, nonce: str, pings: Collection[int] = ()
    ) -> Shown:
        """Whatever makes a phone buzz must be plain text, so a screen by DM makes no sound."""
        try:
            if isinstance(what, str):
                return await self.sender.call(channel, what, name, nonce, pings)
            return await self.sender.send(
                channel, what, name, nonce, self.owner, silent=channel != self.channel
            )
        except Exception as error:
            self.sent.lost |= is_passing(error)
            raise

    async def send_once(
        self, channel: int, what: Screen | str, label: str, pings: Collection[int] = (), nonce: str = ""
    ) -> Shown:
        """The message of this label, which may turn out to have been sent already, with other words."""
        name = self.table.id + label
        found = await self.sender.find(channel, name) if self.repair else []
        return found[-1] if found else await self.send(channel, what, name, nonce or name, pings)
