"""The services that pages and actions reach."""

import secrets

from cavegame.app import App
from cavegame.rules.refusals import Refusal
from cavegame.tables.links import Links, Ticket
from cavegame.tables.throttle import Cooldown
from cavegame_web import limits
from cavegame_web.art import Gallery
from cavegame_web.changes import Changes
from cavegame_web.games import TableSubscriber
from cavegame_web.rooms import Rooms

ONLY_BY_LINK = "This page opens only from the link on your orders in Discord, and only for that game."
_TOO_FAST = f"Slow down! The table takes {limits.MESSAGES_A_SECOND} taps a second."


class Site:
    def __init__(self, app: App, links: Links | None = None) -> None:
        """With `links` it serves only those, and has no rooms in which a stranger could open a game."""
        self.app, self.service, self._links = app, app.service, links
        self.has_rooms = links is None
        self.changes, self.gallery = Changes(), Gallery()
        self.games = TableSubscriber(app.service, self.changes, has_rooms=self.has_rooms)
        self.rooms = Rooms(app.database, app.service, self.changes)
        self.taps = Cooldown(limits.MESSAGES_AT_ONCE, 1 / limits.MESSAGES_A_SECOND, _TOO_FAST)
        self.lan_address: str | None = None
        """Where other devices find it, if they can."""
        self.salt = secrets.token_hex(16)

    def ticket(self, link: str) -> Ticket | None:
        """Where there are no rooms, a browser without a good link is refused, and so takes nobody's place."""
        if self._links is None:
            return None
        if not link:
            raise Refusal(ONLY_BY_LINK)
        ticket = self._links.read(link)
        self.require_fresh(ticket)
        return ticket

    def require_fresh(self, ticket: Ticket) -> None:
        if self.service.now() >= ticket.expires_at:
            raise Refusal("This link has expired. Open your orders in Discord for a new one.")
