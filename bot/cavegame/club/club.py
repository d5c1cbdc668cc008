"""The club's services, built once."""

from cavegame.club.clans import Clans
from cavegame.club.seasons import Seasons
from cavegame.store.database import Database
from cavegame.tables.service import GameService
from cavegame.tables.slow_lane import SlowLane


class Club:
    def __init__(self, database: Database, service: GameService, lane: SlowLane) -> None:
        self._service = service
        self.clans = Clans(database, service)

        # SAGA

        # DAILY

        # RATINGS

        self.seasons = Seasons(database, service)

    async def forget(self, person: int) -> None:
        """Only their seasons go before their games, since one that ends by their leaving writes to the club."""
        await self.seasons.forget(person)
        await self._service.forget(person)
        await self.clans.forget(person)

        # SAGA

        # DAILY

        # RATINGS
