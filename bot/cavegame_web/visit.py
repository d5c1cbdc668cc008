"""One browser's way to the engine. Every page and action goes through it, so it does the authorising."""

from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar

from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame.scenarios.catalogue import Playable
from cavegame.store.rooms import Room, RoomGame, Visitor, add_game
from cavegame.tables.actor import Actor
from cavegame.tables.executor import off_loop
from cavegame.tables.links import Ticket
from cavegame.tables.lobby import PACE
from cavegame.tables.openings import Filing
from cavegame.tables.person_view import PersonView
from cavegame.tables.service import Command
from cavegame.tables.snapshot import Pace, Person
from cavegame.tables.views import Views
from cavegame_web import limits
from cavegame_web.changes import Watcher
from cavegame_web.games import NAME, NEW_GAMES
from cavegame_web.rooms import HOUSE
from cavegame_web.site import ONLY_BY_LINK, Site

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(eq=False)
class Visit:
    site: Site
    secret: str
    address: str
    is_local: bool
    """Whether the browser is on the machine that serves it."""
    ticket: Ticket | None = None
    watcher: Watcher = field(default_factory=Watcher)
    _seated_as: str = ""
    """A link holds no name, so it is taken from the game."""

    @property
    def sender(self) -> str | int:
        """Whose limits it counts against: the person of its link, or else the browser."""
        return self.ticket.person if self.ticket else self.secret

    @property
    def is_known(self) -> bool:
        return bool(self.ticket or self.site.rooms.visitor(self.secret))

    @property
    def visitor(self) -> Visitor:
        if self.ticket:
            raise Refusal(ONLY_BY_LINK)
        if (visitor := self.site.rooms.visitor(self.secret)) is None:
            raise Refusal("You are not in a room. Give your name first.")
        self.watcher.topics.add(visitor.room)
        self.watcher.person = visitor.id
        return visitor

    @property
    def room(self) -> Room:
        return self.site.rooms.by_id[self.visitor.room]

    @property
    def person(self) -> Person:
        if self.ticket:
            return Person(self.ticket.person, self._seated_as)
        return Person(self.visitor.id, self.visitor.name)

    @property
    def is_keeper(self) -> bool:
        """A class is kept by its teacher, and the house by whoever is at the machine that serves it."""
        if self.ticket:
            return False
        return self.is_local if self.room.id == HOUSE else self.room.owner == self.visitor.id

    def require_keeper(self) -> None:
        if not self.is_keeper:
            raise Refusal("Only whoever keeps this room can do that.")

    def neighbours(self) -> tuple[Option, ...]:
        """The others in the room, by id."""
        everyone = self.site.rooms.visitors(self.room.id)
        return tuple(Option(str(each.id), each.name) for each in everyone if each != self.visitor)

    def neighbour(self, id: int) -> Person:
        for each in self.site.rooms.visitors(self.room.id):
            if each.id == id:
                return Person(id, each.name)
        raise Refusal("They are not in this room any more.")

    async def opener(self, style: str = "") -> tuple[Actor, Filing]:
        """Who opens a new game, and what puts it in their room. In a class only the teacher may."""
        if self.room.id != HOUSE:
            self.require_keeper()
        if sum(game.open for game in await self.room_games()) >= limits.MOST_OPEN_GAMES:
            raise Refusal(f"A room can have {limits.MOST_OPEN_GAMES} games going. End one first.")
        return self._actor(), partial(add_game, self.room.id, style)

    async def open_lobby(self, playable: Playable, style: str = "", **chosen: str) -> str:
        """The id of a new game in their room, which has no clock."""
        host, filing = await self.opener(style)
        settings = {PACE.key: Pace.NONE, **chosen}
        return await self.site.service.openings.open_lobby(host, None, playable, settings, filing)

    async def room_games(self) -> list[RoomGame]:
        self.watcher.topics.add(NEW_GAMES)
        return await self.site.rooms.store.games(self.room.id)

    async def style(self, id: str) -> str:
        """The page that shows a game, if it is not the usual one. A game that is not theirs is refused."""
        if self.ticket:
            self.site.require_fresh(self.ticket)
            if id != self.ticket.game:
                raise Refusal(ONLY_BY_LINK)
            return ""
        game = await self.site.rooms.store.game(id) if id.isprintable() else None
        if game is None or game.room != self.room.id:
            raise Refusal("That game is not in this room.")
        return game.style

    async def actor(self, id: str) -> Actor:
        await (self.views(id) if self.ticket else self.style(id))
        return self._actor()

    async def views(self, id: str) -> Views:
        """The page that is being made is made again whenever this game changes."""
        await self.style(id)
        self.watcher.topics.add(id)
        views = await self.site.games.views(id)
        if self.ticket:
            if (name := views.name_of(self.ticket.person)) is None:
                raise Refusal("You have no seat in this game any more.")
            self._seated_as = name
        return views

    async def view(self, id: str) -> PersonView:
        return await off_loop((await self.views(id)).at_hand, self.person.id)

    async def do(self, id: str, command: Command[P, T], *args: P.args, **more: P.kwargs) -> T:
        return (await self.site.service.do(id, await self.actor(id), command, *args, **more)).result

    def _actor(self) -> Actor:
        return Actor(self.person, NAME, moderator=self.is_keeper, at_screen=True)
