"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _game() -> sa.Column[str]:
    return sa.Column("game", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("ruleset", sa.String(32), nullable=False),
        sa.Column("guild", sa.BigInteger),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("claim", sa.BigInteger, unique=True),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double, index=True),
        sa.Column("wakes_at", sa.Double, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("unpublished", sa.Integer, index=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.Column("posts", sa.LargeBinary),
        sa.Index("ix_games_guild", "guild", "ended_at"),
        sa.Index("ix_games_channel", "channel", "ended_at"),
    )
    op.create_table(
        "log",
        _game(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("entries", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "members",
        _game(),
        sa.Column("person", sa.BigInteger, primary_key=True, index=True),
        sa.Column("result", sa.String(8)),
    )
    op.create_table(
        "people",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("preferences", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "scenarios",
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("ruleset", sa.String(32), nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
    )
