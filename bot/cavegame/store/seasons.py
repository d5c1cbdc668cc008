"""Stored seasons. Each is one document, which is changed under its row's lock."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from cavegame.store.club_schema import season_players, seasons
from cavegame.store.database import Database
from cavegame.store.work import Steps, execute, fetch

_IN_GUILD, _MOMENT = seasons.c.guild == bindparam("server"), bindparam("now", type_=seasons.c.wakes_at.type)
_ONE = _IN_GUILD & (seasons.c.number == bindparam("nth"))

_CREATE = insert(seasons)
_LOAD = select(*seasons.c["version", "document", "posts"]).where(_ONE)
_LOCK = select(seasons.c.document).where(_ONE).with_for_update()
_UPDATE = update(seasons).where(_ONE)
_SAVE = _UPDATE.values(version=seasons.c.version + 1, wakes_at=0)
_SLEEP = _UPDATE.where(seasons.c.version == bindparam("over"))
_LATEST = select(seasons.c.document).where(_IN_GUILD).order_by(seasons.c.number.desc()).limit(1)
_DUE = select(*seasons.c["guild", "number"]).where(seasons.c.wakes_at <= _MOMENT)
_NEXT_WAKE = select(func.min(seasons.c.wakes_at)).where(seasons.c.wakes_at > _MOMENT)
_ENTER = insert(season_players)
_STRIKE = delete(season_players).filter_by(
    person=bindparam("person"), guild=bindparam("guild"), number=bindparam("number")
)
_ENTERED = select(*season_players.c["guild", "number"]).where(season_players.c.person == bindparam("person"))


class SeasonId(NamedTuple):
    guild: int
    number: int

    def __str__(self) -> str:
        return f"{self.guild}-{self.number}"

    @classmethod
    def read(cls, text: str) -> "SeasonId":
        return cls(*map(int, text.split("-")))

    @property
    def where(self) -> dict[str, int]:
        return {"server": self.guild, "nth": self.number}


class StoredSeason(NamedTuple):
    version: int
    document: bytes
    posts: bytes | None


class SeasonRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, id: SeasonId, document: bytes) -> None:
        await self._database.write(_CREATE, **id._asdict(), version=1, wakes_at=0, document=document)

    async def load(self, id: SeasonId) -> StoredSeason | None:
        rows = await self._database.read(_LOAD, **id.where)
        return StoredSeason(*rows[0]) if rows else None

    async def latest(self, guild: int) -> bytes | None:
        return next((bytes(row[0]) for row in await self._database.read(_LATEST, server=guild)), None)

    async def entered_by(self, person: int) -> list[SeasonId]:
        return [SeasonId(*row) for row in await self._database.read(_ENTERED, person=person)]

    async def save_posts(self, id: SeasonId, posts: bytes) -> None:
        await self._database.write(_UPDATE, **id.where, posts=posts)

    async def sleep(self, id: SeasonId, version: int, until: float | None) -> bool:
        """Whether the season is still at that version. If not, it stays due."""
        return bool(await self._database.write(_SLEEP, **id.where, over=version, wakes_at=until))

    async def due(self, now: float) -> list[SeasonId]:
        return [SeasonId(*row) for row in await self._database.read(_DUE, now=now)]

    async def next_wake(self, after: float) -> float | None:
        [(earliest,)] = await self._database.read(_NEXT_WAKE, now=after)
        return None if earliest is None else float(earliest)


def lock(id: SeasonId) -> Steps[bytes | None]:
    rows = yield from fetch(_LOCK, **id.where)
    return bytes(rows[0][0]) if rows else None


def save(id: SeasonId, document: bytes, came: Collection[int], went: Collection[int]) -> Steps[None]:
    """The season is due at once, so that a change is followed up even if this process dies."""
    yield from execute(_SAVE, **id.where, document=document)
    for statement, people in ((_ENTER, came), (_STRIKE, went)):
        for person in people:
            yield from execute(statement, person=person, **id._asdict())
