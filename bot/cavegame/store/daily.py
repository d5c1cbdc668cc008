"""The daily hunt's rows: each day's table, each person's tries, and each server's scores and post."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from cavegame.store.club_schema import daily_hunts, daily_posts, daily_scores, daily_tries
from cavegame.store.database import Database
from cavegame.store.failures import Duplicate
from cavegame.store.schema import upsert
from cavegame.store.work import Steps, execute, fetch

RANKED = 50
"""Only so many of a server's scores are ever read, however many it has."""
_DAYS_OF_SCORES = 7

_tries, _scores = daily_tries.c, daily_scores.c
_DAY, _WHO = bindparam("of_day", type_=_tries.day.type), bindparam("who", type_=_tries.person.type)
_GUILD = bindparam("of_guild", type_=_scores.guild.type)

_HUNT = select(daily_hunts).where(daily_hunts.c.day == _DAY)
_LAY = insert(daily_hunts)
_TRIES = select(daily_tries).where(_tries.person == _WHO, _tries.day.between(bindparam("since"), _DAY))
_BEGIN = insert(daily_tries)
_CHANGE = update(daily_tries).where(_tries.person == _WHO, _tries.day == _DAY)
_PLAYING = select(daily_tries).where(_tries.playing == bindparam("id")).with_for_update()
_STREAK = select(_tries.streak).where(_tries.person == _WHO, _tries.day == _DAY)
_ON_THE_TABLE = select(_scores.person, _scores.name, _scores.score).where(
    _scores.day == _DAY, _scores.guild == _GUILD
)
_BEST = _ON_THE_TABLE.order_by(_scores.score.desc(), _scores.person.desc()).limit(RANKED)
_ENTERED = _ON_THE_TABLE.where(_scores.person == _WHO)
_ENTER = upsert(daily_scores)
_CLEAR_OLD = delete(daily_scores).where(_scores.day < _DAY)
_FORGET = (
    delete(daily_tries).where(_tries.person == _WHO),
    delete(daily_scores).where(_scores.person == _WHO),
)
_POSTS = select(daily_posts)
_POST = _POSTS.where(daily_posts.c.guild == _GUILD)
_SET_POST = upsert(daily_posts)
_POSTED = update(daily_posts).where(daily_posts.c.guild == _GUILD)
_STOP_POST = delete(daily_posts).where(daily_posts.c.guild == _GUILD)


class Laid(NamedTuple):
    day: int
    seed: str
    scenario: bytes
    par: int


class Tries(NamedTuple):
    """One person's, on one day."""

    person: int
    day: int
    first: str
    """The game that counts."""
    playing: str | None
    """The game that is open."""
    begun: int = 1
    score: int | None = None
    """None unless the first has been played to its end."""
    marks: str = ""
    streak: int = 0
    practice: int | None = None
    """The score of the latest of the others."""


class Entry(NamedTuple):
    person: int
    name: str
    score: int


class Post(NamedTuple):
    guild: int
    channel: int
    posted: int
    """The last day whose table is not owed."""


def begin(tries: Tries) -> Steps[None]:
    if tries.begun == 1:
        yield from execute(_BEGIN, **tries._asdict())
    else:
        yield from execute(
            _CHANGE, who=tries.person, of_day=tries.day, playing=tries.playing, begun=tries.begun
        )


def end(game: str, score: int | None, marks: str, guild: int | None, name: str) -> Steps[None]:
    """A game that was not played to its end has no score."""
    for row in (yield from fetch(_PLAYING, id=game)):
        tries, changes = Tries(*row), dict[str, object](playing=None)
        if game != tries.first:
            changes["practice"] = score
        elif score is not None:
            before = yield from fetch(_STREAK, who=tries.person, of_day=tries.day - 1)
            changes.update(score=score, marks=marks, streak=before[0][0] + 1 if before else 1)
            if guild is not None:
                yield from execute(
                    _ENTER, day=tries.day, guild=guild, person=tries.person, name=name, score=score
                )
        yield from execute(_CHANGE, who=tries.person, of_day=tries.day, **changes)


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def hunt(self, day: int) -> Laid | None:
        return next((Laid(*row) for row in await self._database.read(_HUNT, of_day=day)), None)

    async def lay(self, hunt: Laid) -> None:
        """Unless another process has laid that day's first."""

        def work() -> Steps[None]:
            yield from execute(_LAY, **hunt._asdict())
            yield from execute(_CLEAR_OLD, of_day=hunt.day - _DAYS_OF_SCORES)

        with suppress(Duplicate):
            await self._database.transact(work)

    async def tries(self, person: int, day: int) -> tuple[Tries | None, Tries | None]:
        """Those of a day, and of the day before."""
        rows = await self._database.read(_TRIES, who=person, since=day - 1, of_day=day)
        by_day = {tries.day: tries for tries in map(Tries._make, rows)}
        return by_day.get(day), by_day.get(day - 1)

    async def best(self, guild: int, day: int) -> list[Entry]:
        return [Entry(*row) for row in await self._database.read(_BEST, of_guild=guild, of_day=day)]

    async def enter(self, guild: int, day: int, entry: Entry) -> None:
        rows = await self._database.read(_ENTERED, of_guild=guild, of_day=day, who=entry.person)
        if entry not in map(Entry._make, rows):
            await self._database.write(_ENTER, guild=guild, day=day, **entry._asdict())

    async def forget(self, person: int) -> None:
        def work() -> Steps[None]:
            for statement in _FORGET:
                yield from execute(statement, who=person)

        await self._database.transact(work)

    async def posts(self) -> list[Post]:
        return [Post(*row) for row in await self._database.read(_POSTS)]

    async def post(self, guild: int) -> Post | None:
        return next((Post(*row) for row in await self._database.read(_POST, of_guild=guild)), None)

    async def set_post(self, post: Post) -> None:
        await self._database.write(_SET_POST, **post._asdict())

    async def note_posted(self, guild: int, day: int) -> None:
        await self._database.write(_POSTED, of_guild=guild, posted=day)

    async def stop_post(self, guild: int) -> None:
        await self._database.write(_STOP_POST, of_guild=guild)
