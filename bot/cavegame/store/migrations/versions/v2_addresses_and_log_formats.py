"""Private screens' addresses leave the snapshot, and each row of the log says its format."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", sa.Column("addresses", sa.LargeBinary))
    op.add_column("log", sa.Column("format", sa.Integer, nullable=False, server_default="1"))
