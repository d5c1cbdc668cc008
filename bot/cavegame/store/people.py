"""What is kept about a person between games."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from sqlalchemy import bindparam, case, delete, func, select

from cavegame.store.database import Database
from cavegame.store.schema import games, members, people, upsert

OUTSIDE = "outside"
"""In place of a result: someone who is not in a game that holds their id, such as a voter."""

_REMEMBERED = 4096

_PREFERENCES = select(people).where(people.c.id.in_(bindparam("ids", expanding=True)))
_PREFER = upsert(people)
_FORGET = delete(people).where(people.c.id == bindparam("id"))
_GAMES = select(members.c.game).where(members.c.person == bindparam("person"))
_GAMES_IN_GUILD = _GAMES.join(games).where(games.c.guild == bindparam("guild"))
_MEMBERSHIPS = (
    select(games.c.id, games.c.ruleset, games.c.channel, games.c.ended_at, members.c.result)
    .join(members)
    .where(members.c.person == bindparam("person"))
    .order_by(games.c.opened_at)
)
_OPEN_IN = case((games.c.ended_at.is_(None) & members.c.result.is_(None), games.c.channel))
_RECORD = (
    select(games.c.ruleset, members.c.result, _OPEN_IN, func.count())
    .join(members)
    .where(members.c.person == bindparam("person"))
    .group_by(games.c.ruleset, members.c.result, _OPEN_IN)
    .order_by(func.min(games.c.opened_at))
)


class Preferences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    picks_by_dm: bool = True
    pings: bool = True
    traits: dict[str, str] = msgspec.field(default_factory=dict)
    """What they last chose for a seat of theirs, such as their hand size."""


_DEFAULTS = Preferences()


@dataclass(frozen=True)
class Membership:
    game: str
    ruleset: str
    channel: int
    open: bool
    result: str | None


@dataclass(frozen=True)
class PlayingRecord:
    results: Counter[tuple[str, str]]
    """By ruleset and result."""
    open: list[tuple[str, int]]
    """The ruleset and channel of their open games."""


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Every publish asks for its players' preferences. They are remembered unless another process
        # could change them.
        self._known: dict[int, Preferences] = {}

    async def preferences(self, ids: Collection[int]) -> dict[int, Preferences]:
        known = {} if self._database.shared else self._known
        if unknown := [id for id in ids if id not in known]:
            rows = await self._database.read(_PREFERENCES, ids=unknown)
            stored = {id: msgspec.json.decode(saved, type=Preferences) for id, saved in rows}
            known.update({id: stored.get(id, _DEFAULTS) for id in unknown})
        if len(self._known) > _REMEMBERED:
            self._known = {}
        return {id: known[id] for id in ids}

    async def preferences_of(self, id: int) -> Preferences:
        return (await self.preferences([id]))[id]

    async def prefer(self, id: int, preferences: Preferences) -> None:
        """The defaults need no row, so choosing them leaves no trace of the person."""
        try:
            if preferences == _DEFAULTS:
                await self._database.write(_FORGET, id=id)
            else:
                await self._database.write(_PREFER, id=id, preferences=msgspec.json.encode(preferences))
        finally:
            # A new dict, so that a read which began before the write leaves its answer in the old one.
            self._known = {}

    async def memberships(self, id: int) -> list[Membership]:
        return [
            Membership(game, ruleset, channel, ended_at is None and result is None, result)
            for game, ruleset, channel, ended_at, result in await self._database.read(_MEMBERSHIPS, person=id)
            if result != OUTSIDE
        ]

    async def record(self, id: int) -> PlayingRecord:
        """The database does the counting, since a keen player has thousands of games."""
        record = PlayingRecord(Counter(), [])
        for ruleset, result, channel, count in await self._database.read(_RECORD, person=id):
            if channel:
                record.open.append((ruleset, channel))
            elif result not in (None, OUTSIDE):
                record.results[ruleset, result] = count
        return record

    async def games_of(self, id: int, guild: int | None = None) -> list[str]:
        """Every game that holds anything of theirs, in one server or anywhere."""
        query, where = (_GAMES, {}) if guild is None else (_GAMES_IN_GUILD, {"guild": guild})
        return [game for (game,) in await self._database.read(query, person=id, **where)]
