"""The services that pages and actions reach."""

from collections.abc import Callable

from cavegame.app import App
from cavegame.rules.refusals import Refusal
from cavegame.rules.values import Value
from cavegame.tables.snapshot import Person
from cavegame_web.art import Gallery
from cavegame_web.changes import Changes
from cavegame_web.games import Games
from cavegame_web.rooms import Rooms


class Ticket(Value, frozen=True):
    """What a link from Discord opens: one person's seats in one game."""

    person: Person
    game: str
    expires_at: float


class Site:
    def __init__(self, app: App, read_link: Callable[[str], Ticket] | None = None) -> None:
        """With `read_link` it serves only links, and has no rooms in which a stranger could open a game."""
        self.app, self.service, self._read_link = app, app.service, read_link
        self.has_rooms = read_link is None
        self.changes, self.gallery = Changes(), Gallery()
        self.games = Games(app.service, self.changes, has_rooms=self.has_rooms)
        self.rooms = Rooms(app.database, app.service, self.changes)
        self.lan_address: str | None = None
        """Where other devices find it, if they can."""

    def ticket(self, link: str) -> Ticket:
        if self._read_link is None:
            raise Refusal("This table takes no links from Discord.")
        return self._read_link(link)
