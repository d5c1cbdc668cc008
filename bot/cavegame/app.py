"""Builds the services once, for whichever front ends run."""

import time
from collections.abc import Callable

from cavegame.club.club import Club
from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame.store.database import Database
from cavegame.tables.scenario_library import ScenarioLibrary
from cavegame.tables.service import GameService
from cavegame.tables.slow_lane import SlowLane


class App:
    """Add each front end to `service.subscriptions`, and then open the service."""

    def __init__(self, database: str, now: Callable[[], float] = time.time) -> None:
        self.database = Database(database)
        self.slow_lane = SlowLane()
        self.service = GameService(self.database, KITS, now, self.slow_lane)
        self.club = Club(self.database, self.service, self.slow_lane)
        self.library = ScenarioLibrary(
            self.database, {game: KITS[game] for game in LOBBY_GAMES}, self.slow_lane
        )
