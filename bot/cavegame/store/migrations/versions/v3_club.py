"""The club: clans, sagas, daily hunts, ratings and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _clan()
    _saga()
    _daily()
    _ratings()
    _season()


def _clan() -> None:
    op.create_table(
        "clans",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("key", sa.String(32), nullable=False, index=True),
        sa.Column("history", sa.LargeBinary, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("badge", sa.LargeBinary),
        sa.Column("drawing", sa.LargeBinary),
    )
    op.create_table(
        "clan_resets",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("digest", sa.String(32), primary_key=True),
    )


def _saga() -> None:
    pass


def _daily() -> None:
    pass


def _ratings() -> None:
    pass


def _season() -> None:
    op.create_table(
        "seasons",
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("wakes_at", sa.Double, index=True),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.Column("posts", sa.LargeBinary),
    )
    op.create_table(
        "season_players",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    )
