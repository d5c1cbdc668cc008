"""The club's services, built once."""

from cavegame.club.clans import Clans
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

        # SEASON

    async def forget(self, person: int) -> None:
        """Their games go first, since one that ends by their leaving may still write to the club."""
        await self._service.forget(person)
        await self.clans.forget(person)

        # SAGA

        # DAILY

        # RATINGS

        # SEASON
