"""The club's services, built once."""

from cavegame.store.database import Database
from cavegame.tables.service import GameService
from cavegame.tables.slow_lane import SlowLane


class Club:
    def __init__(self, database: Database, service: GameService, lane: SlowLane) -> None:
        self._service = service
        # CLAN

        # SAGA

        # DAILY

        # RATINGS

        # SEASON

    async def forget(self, person: int) -> None:
        """Their games go first, since one that ends by their leaving may still write to the club."""
        await self._service.forget(person)
        # CLAN

        # SAGA

        # DAILY

        # RATINGS

        # SEASON
