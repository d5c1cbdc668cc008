"""Ratings in each server for each game, from games between people."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cavegame.club import skill
from cavegame.store.database import Database
from cavegame.store.ratings import PLACES, Rating, RatingRows, revise
from cavegame.store.work import Work
from cavegame.tables.denials import Unavailable
from cavegame.tables.finished import Finished
from cavegame.tables.jobs import Jobs
from cavegame.tables.service import GameService

PAGE = 10
LAST_PAGE = PLACES // PAGE - 1


class Placed(NamedTuple):
    place: int | None
    """None beyond the last place that is counted."""
    rating: Rating


class Standings(NamedTuple):
    ruleset: str
    page: int
    """From 0."""
    rows: Sequence[Placed]
    goes_on: bool
    own: Placed | None


class Ratings:
    def __init__(self, database: Database, service: GameService) -> None:
        self._rows, self._service = RatingRows(database), service
        self._catching_up = Jobs("rating stored games", self._rate_stored)
        service.on_ending.append(_rating)
        service.on_close.append(partial(self._catching_up.stop, patience=0))

    def catch_up(self) -> None:
        """Begin to rate the games that ended before there were ratings. The service must be open."""
        self._catching_up.request("(all)")

    async def summary(self, person: int, server: int | None) -> list[Placed]:
        """The game that they play most comes first."""
        theirs = await self._rows.of(person, server) if server else []
        return [await self._placed(each) for each in sorted(theirs, key=lambda each: -each.played)]

    async def standings(self, person: int, server: int, ruleset: str = "", page: int = 0) -> Standings:
        """With no game named, the one that they play most, or else the first that anyone here has played."""
        theirs = {each.ruleset: each for each in await self._rows.of(person, server)}
        if not ruleset:
            favourite = max(theirs, key=lambda name: theirs[name].played, default="")
            ruleset = favourite or await self._first_played(server)
        page = min(page, LAST_PAGE)
        best = await self._rows.best(server, ruleset, PAGE + 1, page * PAGE)
        if page and not best:
            return await self.standings(person, server, ruleset)
        rows = [await self._placed(best[0])] if best else []
        for place, rating in enumerate(best[1:PAGE], page * PAGE + 2):
            rows.append(Placed(rows[-1].place if rating.points == rows[-1].rating.points else place, rating))
        own = await self._placed(theirs[ruleset]) if ruleset in theirs else None
        return Standings(ruleset, page, rows, len(best) > PAGE and page < LAST_PAGE, own)

    async def forget(self, person: int) -> None:
        await self._rows.forget(person)

    async def _placed(self, rating: Rating) -> Placed:
        return Placed(await self._rows.place(rating), rating)

    async def _first_played(self, server: int) -> str:
        for ruleset in self._service.kits:
            if await self._rows.best(server, ruleset, 1):
                return ruleset
        return next(iter(self._service.kits))

    async def _rate_stored(self, _: str) -> None:
        while ids := await self._rows.unrated():
            for id in ids:
                try:
                    game, version = await self._service.finished(id)
                except Unavailable:
                    await self._rows.tick_off(id, None, None)
                else:
                    await self._rows.tick_off(id, version, _rating(game))


def _rating(game: Finished) -> Work[None] | None:
    # A guest's id is negative.
    moving = [each.person for each in game.contestants if each.result and each.person > 0]
    if not moving or game.place is None or game.place.guild is None:
        return None
    blanks = [skill.blank(each.person, game.place.guild, game.ruleset) for each in game.contestants]
    return partial(revise, blanks, moving, partial(skill.rate, game.contestants))
