"""The club's services, built once."""

from cavegame.club.clans import Clans
from cavegame.club.daily import Daily
from cavegame.club.ratings import Ratings
from cavegame.club.sagas import Sagas
from cavegame.club.seasons import Seasons
from cavegame.store.database import Database
from cavegame.tables.service import GameService
from cavegame.tables.slow_lane import SlowLane


class Club:
    def __init__(self, database: Database, service: GameService, lane: SlowLane) -> None:
        self._service = service
        self.clans = Clans(database, service)

        self.sagas = Sagas(database, service, self.clans)

        self.daily = Daily(database, service, lane)

        self.ratings = Ratings(database, service)

        self.seasons = Seasons(database, service)

    async def forget(self, person: int) -> None:
        """A season could open another game for them, and a game that they leave may write to the club."""
        await self.seasons.forget(person)
        await self._service.forget(person)
        # A friend who looked at the saga would found its clan again.
        await self.sagas.forget(person)
        await self.clans.forget(person)

        await self.daily.store.forget(person)

        await self.ratings.forget(person)
