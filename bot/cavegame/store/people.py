"""What is kept about a person between games."""

from collections.abc import Collection
from dataclasses import dataclass

import msgspec
from sqlalchemy import bindparam, delete, select

from cavegame.store.database import Database
from cavegame.store.schema import games, members, people, upsert

OUTSIDE = "outside"
"""In place of a result: someone who is not in a game that holds their id, such as a voter."""

_PREFERENCES = select(people).where(people.c.id.in_(bindparam("ids", expanding=True)))
_PREFER = upsert(people)
_FORGET = delete(people).where(people.c.id == bindparam("id"))
_GAMES = select(members.c.game).where(members.c.person == bindparam("person"))
_MEMBERSHIPS = (
    select(games.c.id, games.c.ruleset, games.c.channel, games.c.ended_at, members.c.result)
    .join(members)
    .where(members.c.person == bindparam("person"))
    .order_by(games.c.opened_at)
)


class Preferences(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    picks_by_dm: bool = True
    pings: bool = True
    traits: dict[str, str] = msgspec.field(default_factory=dict)
    """What they last chose for a seat of theirs, such as their hand size."""


@dataclass(frozen=True)
class Membership:
    game: str
    ruleset: str
    channel: int
    open: bool
    result: str | None


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, ids: Collection[int]) -> dict[int, Preferences]:
        rows = await self._database.read(_PREFERENCES, ids=list(ids)) if ids else []
        stored = {id: msgspec.json.decode(saved, type=Preferences) for id, saved in rows}
        return {id: stored.get(id, Preferences()) for id in ids}

    async def preferences_of(self, id: int) -> Preferences:
        return (await self.preferences([id]))[id]

    async def prefer(self, id: int, preferences: Preferences) -> None:
        """The defaults need no row, so choosing them leaves no trace of the person."""
        if preferences == Preferences():
            await self._database.write(_FORGET, id=id)
        else:
            await self._database.write(_PREFER, id=id, preferences=msgspec.json.encode(preferences))

    async def memberships(self, id: int) -> list[Membership]:
        return [
            Membership(game, ruleset, channel, ended_at is None and result is None, result)
            for game, ruleset, channel, ended_at, result in await self._database.read(_MEMBERSHIPS, person=id)
            if result != OUTSIDE
        ]

    async def games_of(self, id: int) -> list[str]:
        """Every game that holds anything of theirs."""
        return [game for (game,) in await self._database.read(_GAMES, person=id)]
