"""What the hall needs from whoever shows its games."""

from typing import Protocol

from cavegame.store.games import Stored
from cavegame.tables.game import Game
from cavegame.tables.votes import Ballots


class Hindered(Exception):
    """The board cannot be posted until someone does something. The message says what."""


class Exiled(Hindered):
    """The channel is out of sight, perhaps because the bot has been removed from its server."""


class Homeless(Exception):
    """The game's channel is gone for good."""


class Publisher(Protocol):
    async def publish(self, game: Game, stored: Stored, *, repair: bool) -> None:
        """Make the messages match the game. Doing so twice must be harmless.

        With `repair`, the last attempt was cut short, and may have done more than was recorded.
        """

    async def ballots(self, game: Game, stored: Stored, vote: int) -> Ballots:
        """How people have voted, as of now."""
