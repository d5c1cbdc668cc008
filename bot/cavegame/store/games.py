"""Stored games: version-checked commits, and the ways to find a game."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from sqlalchemy import ClauseElement, bindparam, delete, func, insert, select, update

from cavegame.store.database import Database
from cavegame.store.failures import Duplicate, StoreError
from cavegame.store.hands import Hands, add_hands
from cavegame.store.notes import Note
from cavegame.store.schema import games, log, members
from cavegame.store.work import Steps, Work, execute
from cavegame.store.writer import Rank

T = TypeVar("T")

# Deleting a few at a time lets presses be written in between.
_DELETED_AT_ONCE = 10
_LATEST = 50

_GAME, _MOMENT = bindparam("game", type_=games.c.id.type), bindparam("moment", type_=games.c.ended_at.type)
_IN_CHANNEL, _IN_GUILD = games.c.channel == bindparam("channel"), games.c.guild == bindparam("guild")
_IDS = select(games.c.id)
_OPEN_IDS = _IDS.where(games.c.ended_at.is_(None))

_CREATE = insert(games)
_LOAD = select(*games.c["id", "version", "format", "snapshot", "posts", "addresses"]).where(
    games.c.id == _GAME
)
_UPDATE = update(games).where(games.c.id == _GAME)
_COMMIT = _UPDATE.where(games.c.version == bindparam("over"))
_SHOWN = _UPDATE.values(unpublished=func.nullif(games.c.unpublished, bindparam("showing")))
_LOG = insert(log)
_HISTORY = select(log.c.entries, log.c.format).where(log.c.game == _GAME).order_by(log.c.version)
_ADD_MEMBER = insert(members)
_CLEAR_MEMBERS = delete(members).where(members.c.game == _GAME)
_HOLDING = _IDS.where(games.c.claim == bindparam("channel"))
_OPEN_IN_CHANNEL = _OPEN_IDS.where(_IN_CHANNEL)
_OPEN_IN_GUILD = _OPEN_IDS.where(_IN_GUILD)
_LAST_ENDED = (
    _IDS.where(_IN_CHANNEL, games.c.ended_at.is_not(None)).order_by(games.c.ended_at.desc()).limit(_LATEST)
)
_UNPUBLISHED = select(games.c.id, games.c.unpublished).where(games.c.unpublished > 0)
_VERSIONS = select(games.c.id, games.c.version).where(games.c.id.in_(bindparam("ids", expanding=True)))
_DUE = _IDS.where(games.c.wakes_at <= _MOMENT)
_NEXT_WAKE = select(func.min(games.c.wakes_at)).where(games.c.wakes_at > _MOMENT)
_FIRST_ENDED = select(func.min(games.c.ended_at)).where(games.c.ended_at.is_not(None))
_DELETE_ENDED = delete(games).where(
    games.c.id.in_(_IDS.where(games.c.ended_at < _MOMENT).limit(_DELETED_AT_ONCE))
)


class ChannelTaken(StoreError):
    """Another game has the channel."""


@dataclass(frozen=True)
class Stored:
    id: str
    version: int
    format: int
    snapshot: bytes
    posts: bytes | None
    addresses: bytes | None = None


@dataclass(frozen=True)
class Revision:
    """All that one change writes, in one transaction."""

    format: int
    snapshot: bytes
    claim: int | None
    ended_at: float | None
    wakes_at: float | None
    entries: bytes | None
    members: Mapping[int, str | None] | None
    """Each person's result, or None if neither the people nor the results have changed."""
    addresses: bytes | None = None
    in_channel: bool = True
    """Only such a game has messages that can fall behind."""
    hands: Mapping[int, str] = field(default_factory=dict)
    """Those that each person has just shown."""
    also: Sequence[Work[None]] = ()
    """Rows of other tables that must be written with it, or not at all."""


class Games:
    def __init__(self, database: Database) -> None:
        self._database, self.hands = database, Hands(database)

    @property
    def shared(self) -> bool:
        return self._database.shared

    async def create(
        self,
        id: str,
        first: Revision,
        *,
        ruleset: str,
        guild: int | None,
        channel: int | None,
        opened_at: float,
    ) -> None:
        def work() -> Steps[None]:
            yield from execute(
                _CREATE,
                id=id,
                ruleset=ruleset,
                guild=guild,
                channel=channel or 0,
                opened_at=opened_at,
                **_columns(first, 1),
            )
            yield from _write_rest(id, first, 1)

        await self._claim(work)

    async def load(self, id: str) -> Stored | None:
        # A note may be written, and so forgotten, just after the row is read.
        unwritten = self._database.notes.unwritten
        earlier = unwritten.get(id)
        rows = await self._database.read(_LOAD, game=id)
        if not rows:
            return None
        stored, note = Stored(*rows[0]), unwritten.get(id, earlier)
        return replace(stored, posts=note.values["posts"]) if note else stored

    async def commit(self, over: Stored, revision: Revision) -> bool:
        """Write the next version, unless someone else has written it first."""
        version = over.version + 1

        def work() -> Steps[bool]:
            won = yield from execute(_COMMIT, game=over.id, over=over.version, **_columns(revision, version))
            if won:
                yield from _write_rest(over.id, revision, version)
            return bool(won)

        return await self._claim(work)

    async def save_posts(self, id: str, saved: bytes, *, showing: int | None = None) -> None:
        """Remember a game's messages, and which version they show if all are up to date.

        It neither waits nor fails. This process sees the record at once, and it is written soon.
        """
        self._database.notes.add(id, Note(_SHOWN, {"game": id, "posts": saved, "showing": showing}))

    async def set_aside(self, id: str) -> None:
        """Stop a game's clock and free its channel. Its snapshot and log are left as they are."""
        await self._database.write(_UPDATE, game=id, claim=None, wakes_at=None, unpublished=None)

    @asynccontextmanager
    async def publishing(self, front_end: str, id: str) -> AsyncIterator[None]:
        """Be the only process that is publishing a game. Load it inside the block."""
        async with self._database.alone(f"{front_end} {id}"):
            try:
                yield
            finally:
                if self.shared:
                    await self._database.notes.hand_over(id)

    async def delete_ended_before(self, moment: float) -> None:
        """Their logs go too, and so do their results from people's records."""
        while await self._database.transact(lambda: execute(_DELETE_ENDED, moment=moment), Rank.TIDYING):
            pass

    async def first_ended(self) -> float | None:
        [earliest] = await self._column(_FIRST_ENDED)
        return None if earliest is None else float(earliest)

    async def history(self, id: str) -> list[tuple[bytes, int]]:
        """Each row of the log, with its format."""
        return [(entries, format) for entries, format in await self._database.read(_HISTORY, game=id)]

    async def holding(self, channel: int) -> str | None:
        """The game that has a channel now."""
        return next(iter(await self._column(_HOLDING, channel=channel)), None)

    async def open_in_channel(self, channel: int) -> list[str]:
        return await self._column(_OPEN_IN_CHANNEL, channel=channel)

    async def open_in_guild(self, guild: int) -> list[str]:
        return await self._column(_OPEN_IN_GUILD, guild=guild)

    async def last_ended(self, channel: int) -> list[str]:
        """The last few games to end in a channel, the latest first."""
        return await self._column(_LAST_ENDED, channel=channel)

    async def unpublished(self) -> list[str]:
        shown = {id: note.values["showing"] for id, note in self._database.notes.unwritten.items()}
        return [id for id, version in await self._database.read(_UNPUBLISHED) if shown.get(id) != version]

    async def versions(self, ids: Sequence[str]) -> dict[str, int]:
        return {row[0]: row[1] for row in await self._database.read(_VERSIONS, ids=ids)}

    async def due(self, now: float) -> list[str]:
        return await self._column(_DUE, moment=now)

    async def next_wake(self, after: float) -> float | None:
        [earliest] = await self._column(_NEXT_WAKE, moment=after)
        return None if earliest is None else float(earliest)

    async def _column(self, query: ClauseElement, **values: object) -> list[Any]:
        return [row[0] for row in await self._database.read(query, **values)]

    async def _claim(self, work: Work[T]) -> T:
        try:
            return await self._database.transact(work)
        except Duplicate:
            raise ChannelTaken("Another game has this channel.") from None


def _columns(revision: Revision, version: int) -> dict[str, object]:
    return {
        "version": version,
        "unpublished": version if revision.in_channel else None,
        "addresses": revision.addresses,
        "format": revision.format,
        "snapshot": revision.snapshot,
        "claim": revision.claim,
        "ended_at": revision.ended_at,
        "wakes_at": revision.wakes_at,
    }


def _write_rest(id: str, revision: Revision, version: int) -> Steps[None]:
    if revision.entries is not None:
        yield from execute(_LOG, game=id, version=version, entries=revision.entries, format=revision.format)
    yield from add_hands(id, revision.hands)
    if revision.members is not None:
        yield from execute(_CLEAR_MEMBERS, game=id)
        for person, result in revision.members.items():
            yield from execute(_ADD_MEMBER, game=id, person=person, result=result)
    for work in revision.also:
        yield from work()
