"""What the engine needs from a front end that shows its games."""

from collections.abc import Collection
from typing import Protocol

from cavegame.tables.snapshot import Ballot, Place
from cavegame.tables.views import Views


class Hindered(Exception):
    """The board cannot be shown until someone does something. The message says what."""


class Exiled(Hindered):
    """The channel is out of sight, perhaps because the bot has been removed from its server."""


class Homeless(Exception):
    """The game's channel is gone for good."""


class Subscriber(Protocol):
    name: str
    """The same as its actors' `front_end`."""

    def follows(self, game: str, place: Place | None) -> bool:
        """Whether it shows this game to its players."""

    def hears(self, place: Place | None) -> bool:
        """Whether that place's commands come to this process, which alone plays its deadlines."""

    async def show(self, views: Views, *, repair: bool) -> None:
        """Make its screens match the game. Doing so twice must be harmless.

        With `repair`, the last attempt was cut short, and may have done more than was recorded.
        """

    async def recount(self, views: Views, vote: int) -> Collection[Ballot] | None:
        """Its ballots as they stand now, if it can see them. Some may have been cast while it was down."""
