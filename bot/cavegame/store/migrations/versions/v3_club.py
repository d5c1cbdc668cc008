"""The club: clans, sagas, daily hunts, ratings and seasons."""

import sqlalchemy as sa  # noqa: F401
from alembic import op  # noqa: F401

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _clan()
    _saga()
    _daily()
    _ratings()
    _season()


def _clan() -> None:
    pass


def _saga() -> None:
    pass


def _daily() -> None:
    pass


def _ratings() -> None:
    pass


def _season() -> None:
    pass
