"""Who is in which room. The house is always there, and each class has one of its own."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from itertools import chain, count

from cavegame.rules.refusals import Refusal
from cavegame.rules.typed_text import folded
from cavegame.store.database import Database
from cavegame.store.rooms import Room, RoomStore, Visitor
from cavegame.tables.actor import guest
from cavegame.tables.lobby_seats import LONGEST_NAME
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Person
from cavegame.tables.throttle import Cooldown
from cavegame_web import limits
from cavegame_web.changes import Changes

HOUSE = -1
CODE_LENGTH = 6
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowel, a code spells nothing, and no letter looks like a digit."""
_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_TOO_MANY_GUESSES = "That is too many tries. Wait half a minute, and check the code."


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(CODE_LENGTH))


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _is_harmless(char: str) -> bool:
    """A mark of direction in a name would turn the rest of its sentence backwards."""
    return unicodedata.category(char) != "Cc" and unicodedata.bidirectional(char) not in _DIRECTIONS


class Rooms:
    """Rooms and visitors are few and only this process changes them, so all are kept in memory too."""

    def __init__(self, database: Database, service: GameService, changes: Changes) -> None:
        self.store, self._service, self._changes = RoomStore(database), service, changes
        self.by_id: dict[int, Room] = {}
        self._visitors: dict[str, Visitor] = {}
        self._door = asyncio.Lock()
        """A name or a place is not seen to be taken until it is stored, so people come in one at a time."""
        self._amending = asyncio.Lock()
        self._guesses = Cooldown(limits.GUESSES_AT_ONCE, limits.SECONDS_A_GUESS, _TOO_MANY_GUESSES)
        self._all_guesses = Cooldown(limits.ALL_GUESSES_AT_ONCE, 1, _TOO_MANY_GUESSES)

    async def open(self) -> None:
        self.by_id = {room.id: room for room in await self.store.rooms()}
        self._visitors = {visitor.digest: visitor for visitor in await self.store.visitors()}
        if HOUSE not in self.by_id:
            await self.put(Room(HOUSE, new_code()))

    def visitor(self, secret: str) -> Visitor | None:
        return self._visitors.get(digest(secret))

    def visitors(self, room: int) -> list[Visitor]:
        return [visitor for visitor in self._visitors.values() if visitor.room == room]

    def with_code(self, typed: str, address: str) -> Room:
        self._guesses.admit(address, self._service.now())
        self._all_guesses.admit(None, self._service.now())
        code = "".join(filter(str.isalnum, folded(typed))).upper()
        for room in self.by_id.values():
            if room.code == code:
                # A whole class may come from one address.
                self._guesses.forgive(address)
                self._all_guesses.forgive(None)
                return room
        raise Refusal("No room has that code. Check its six letters, and try again.")

    async def enter(self, secret: str, typed: str, room: int) -> Visitor:
        """Someone who comes from another room is still the same person."""
        async with self._door:
            known = self.visitor(secret)
            if not (known and known.room == room) and len(self.visitors(room)) >= limits.MOST_VISITORS:
                raise Refusal(f"This room is full: it holds {limits.MOST_VISITORS} people.")
            id = known.id if known else guest(typed).id
            visitor = Visitor(digest(secret), id, self._free_name(typed, room, id), room, self._service.now())
            await self._put_visitor(visitor)
        if known:
            self._changes.announce(known.room)
            if known.name != visitor.name:
                await self._service.rename(Person(id, visitor.name))
        return visitor

    async def move(self, secret: str, name: str, room: int) -> None:
        """For someone who is not asked their name again. If it is taken there, it gains a number."""
        taken = {folded(each.name) for each in self.visitors(room) if each.digest != digest(secret)}
        numbered = (f"{name[: LONGEST_NAME - 4].rstrip()} {number}" for number in count(2))
        await self.enter(secret, next(n for n in chain([name], numbered) if folded(n) not in taken), room)

    async def rename(self, visitor: Visitor, typed: str) -> Visitor:
        async with self._door:
            renamed = replace(visitor, name=self._free_name(typed, visitor.room, visitor.id))
            await self._put_visitor(renamed)
        await self._service.rename(Person(renamed.id, renamed.name))
        return renamed

    async def remove(self, visitor: Visitor) -> None:
        """The computer takes their seats, and their name leaves every game."""
        await self._service.forget(visitor.id)
        await self.store.delete_visitor(visitor)
        self._visitors.pop(visitor.digest, None)
        self._changes.announce(visitor.room)

    async def put(self, room: Room) -> None:
        await self.store.put_room(room)
        self.by_id[room.id] = room
        self._changes.announce(room.id)

    async def amend(self, room: int, change: Callable[[Room], Room]) -> None:
        """One at a time, since a whole class may make its guesses at once."""
        async with self._amending:
            if room in self.by_id:
                await self.put(change(self.by_id[room]))

    async def delete(self, room: int) -> None:
        async with self._amending:
            await self.store.delete_room(room)
            self.by_id.pop(room, None)
        self._visitors = {key: visitor for key, visitor in self._visitors.items() if visitor.room != room}
        self._changes.announce(room)

    async def _put_visitor(self, visitor: Visitor) -> None:
        await self.store.put_visitor(visitor)
        self._visitors[visitor.digest] = visitor
        self._changes.announce(visitor.room)

    def _free_name(self, typed: str, room: int, person: int) -> str:
        name = "".join(filter(_is_harmless, " ".join(typed.split())))
        if not folded(name).strip():
            raise Refusal("Type a name first.")
        if len(name) > LONGEST_NAME:
            raise Refusal(f"A name can have {LONGEST_NAME} letters at most.")
        if any(folded(other.name) == folded(name) for other in self.visitors(room) if other.id != person):
            raise Refusal(f"Someone here is called {name} already. Add a letter, so that people can tell.")
        return name
