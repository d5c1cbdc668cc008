"""Private screens' addresses leave the snapshot, the log's rows say their format, and hands are kept."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", sa.Column("addresses", sa.LargeBinary))
    op.add_column("log", sa.Column("format", sa.Integer, nullable=False, server_default="1"))
    op.create_table(
        "hands",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column(
            "game", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("recent", sa.Text, nullable=False),
    )
