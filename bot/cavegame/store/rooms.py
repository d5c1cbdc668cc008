"""The touch table's rooms, who is in them, and their games."""

from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, delete, insert, select

from cavegame.store.database import Database
from cavegame.store.room_schema import room_games, rooms, visitors
from cavegame.store.schema import games, scenarios, upsert
from cavegame.store.work import Steps, Work, execute

_ROOM = bindparam("room", type_=rooms.c.id.type)
_IN_ROOM = room_games.c.room == _ROOM
_PUT_ROOM, _PUT_VISITOR, _ADD_GAME = upsert(rooms), upsert(visitors), insert(room_games)
_ROOMS, _VISITORS = select(rooms), select(visitors).order_by(visitors.c.entered_at)
_GAMES = select(room_games, games.c.ended_at.is_(None)).join_from(room_games, games)
_GAME = _GAMES.where(room_games.c.id == bindparam("game"))
_GAMES_IN = _GAMES.where(_IN_ROOM).order_by(games.c.opened_at.desc(), games.c.id)
_DELETE_VISITOR = delete(visitors).where(visitors.c.digest == bindparam("digest"))
_DELETE_ROOM = (
    delete(games).where(games.c.id.in_(select(room_games.c.id).where(_IN_ROOM))),
    delete(scenarios).where(scenarios.c.guild == _ROOM),
    delete(rooms).where(rooms.c.id == _ROOM),
)


@dataclass(frozen=True)
class Room:
    id: int
    """Negative, so that it can stand for a server in the scenario library."""
    code: str
    owner: int | None = None
    """A class's teacher. The house, which is always there, has none."""
    lesson: bytes | None = None


@dataclass(frozen=True)
class Visitor:
    digest: str
    """Of the secret that their browser keeps."""
    id: int
    name: str
    room: int
    entered_at: float


@dataclass(frozen=True)
class RoomGame:
    id: str
    room: int
    style: str
    """The page that shows it, if that is not the usual one."""
    open: bool


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def rooms(self) -> list[Room]:
        return [Room(*row) for row in await self._database.read(_ROOMS)]

    async def visitors(self) -> list[Visitor]:
        return [Visitor(*row) for row in await self._database.read(_VISITORS)]

    async def game(self, id: str) -> RoomGame | None:
        return next((RoomGame(*row) for row in await self._database.read(_GAME, game=id)), None)

    async def games(self, room: int) -> list[RoomGame]:
        """The latest first."""
        return [RoomGame(*row) for row in await self._database.read(_GAMES_IN, room=room)]

    async def put_room(self, room: Room) -> None:
        await self._database.write(_PUT_ROOM, **asdict(room))

    async def put_visitor(self, visitor: Visitor) -> None:
        await self._database.write(_PUT_VISITOR, **asdict(visitor))

    async def delete_visitor(self, visitor: Visitor) -> None:
        await self._database.write(_DELETE_VISITOR, digest=visitor.digest)

    async def delete_room(self, room: int) -> None:
        """Its visitors, games and scenarios go with it."""

        def work() -> Steps[None]:
            for statement in _DELETE_ROOM:
                yield from execute(statement, room=room)

        await self._database.transact(work)


def add_game(room: int, style: str, id: str) -> Work[None]:
    """For the transaction that opens the game."""

    def work() -> Steps[None]:
        yield from execute(_ADD_GAME, id=id, room=room, style=style)

    return work
