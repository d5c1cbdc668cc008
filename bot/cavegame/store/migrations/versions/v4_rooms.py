"""The touch table: rooms, who is in them, and their games."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("owner", sa.BigInteger),
        sa.Column("lesson", sa.LargeBinary),
    )
    op.create_table(
        "visitors",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("id", sa.BigInteger, nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("room", sa.BigInteger, sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
        sa.Column("entered_at", sa.Double, nullable=False),
    )
    op.create_table(
        "room_games",
        sa.Column("id", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column(
            "room", sa.BigInteger, sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("style", sa.String(16), nullable=False),
    )
