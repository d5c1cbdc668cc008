"""Each person's rating at each game in each server, and the stored games that have yet to be rated."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, text, update

from cavegame.store.club_schema import ratings, unrated
from cavegame.store.database import Database
from cavegame.store.schema import games
from cavegame.store.work import Steps, Work, execute, fetch
from cavegame.store.writer import Rank

PLACES = 500
"""Places are counted no further, so that a huge server's standings are as quick as a small one's."""
_UNRATED_AT_ONCE = 100

_COLUMNS = ratings.columns.keys()
_WHO, _GAME = ratings.c.person == bindparam("who"), bindparam("id", type_=games.c.id.type)
_IN_GUILD = ratings.c.guild == bindparam("of_guild")
_IN_TABLE = _IN_GUILD & (ratings.c.ruleset == bindparam("of_ruleset"))

_ENTER = text(
    f"INSERT INTO ratings ({', '.join(_COLUMNS)}) VALUES ({', '.join(f':{name}' for name in _COLUMNS)}) "
    "ON CONFLICT DO NOTHING"
)
_HOLD = select(ratings).where(_IN_TABLE, _WHO).with_for_update()
_SET = update(ratings).where(_IN_TABLE, _WHO)
_THEIRS = select(ratings).where(_WHO, _IN_GUILD)
_BEST = (
    select(ratings)
    .where(_IN_TABLE)
    .order_by(ratings.c.points.desc(), ratings.c.person.desc())
    .limit(bindparam("most"))
    .offset(bindparam("skip"))
)
_AHEAD = select(func.count()).select_from(
    select(ratings.c.points).where(_IN_TABLE, ratings.c.points > bindparam("above")).limit(PLACES).subquery()
)
_FORGET = delete(ratings).where(_WHO)
_UNRATED = select(unrated.c.game).order_by(unrated.c.ended_at, unrated.c.game).limit(_UNRATED_AT_ONCE)
_VERSION = select(games.c.version).where(games.c.id == _GAME).with_for_update()
_TICK_OFF = delete(unrated).where(unrated.c.game == _GAME)


class Rating(NamedTuple):
    person: int
    guild: int
    ruleset: str
    name: str
    mu: float
    sigma: float
    points: int
    change: int = 0
    """What their last game did to their points."""
    played: int = 0
    won: int = 0


def revise(
    blanks: Iterable[Rating], moving: Collection[int], rate: Callable[[Mapping[int, Rating]], list[Rating]]
) -> Steps[None]:
    """Give `rate` each person's rating, or else their blank, and store what it returns for those moving."""
    # Every row is made and then locked in a fixed order, so two endings at once neither clash nor deadlock.
    before = {blank.person: blank for blank in sorted(blanks)}
    for person in sorted(moving):
        yield from execute(_ENTER, **before[person]._asdict())
    for person, blank in before.items():
        for row in (yield from fetch(_HOLD, **_key(blank))):
            before[person] = Rating(*row)
    for after in rate(before):
        if after.person in moving:
            yield from execute(_SET, **_key(after), **after._asdict())


def _key(rating: Rating) -> dict[str, object]:
    return {"who": rating.person, "of_guild": rating.guild, "of_ruleset": rating.ruleset}


class RatingRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, person: int, guild: int) -> list[Rating]:
        return [Rating(*row) for row in await self._database.read(_THEIRS, who=person, of_guild=guild)]

    async def best(self, guild: int, ruleset: str, most: int, skip: int = 0) -> list[Rating]:
        rows = await self._database.read(_BEST, of_guild=guild, of_ruleset=ruleset, most=most, skip=skip)
        return [Rating(*row) for row in rows]

    async def place(self, rating: Rating) -> int | None:
        """Equal points share a place. None beyond the last that is counted."""
        [(ahead,)] = await self._database.read(
            _AHEAD, of_guild=rating.guild, of_ruleset=rating.ruleset, above=rating.points
        )
        return ahead + 1 if ahead < PLACES else None

    async def forget(self, person: int) -> None:
        await self._database.write(_FORGET, who=person)

    async def unrated(self) -> list[str]:
        """The next few, the oldest first."""
        return [game for (game,) in await self._database.read(_UNRATED)]

    async def tick_off(self, game: str, version: int | None, rating: Work[None] | None) -> None:
        """Rate a stored game, unless another process has. If it has changed since it was read, it waits."""

        def work() -> Steps[None]:
            # Someone may have been forgotten meanwhile, and must not be written back.
            if rating and [row[0] for row in (yield from fetch(_VERSION, id=game))] != [version]:
                return
            if (yield from execute(_TICK_OFF, id=game)) and rating:
                yield from rating()

        await self._database.transact(work, Rank.TIDYING)
