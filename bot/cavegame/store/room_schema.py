"""The touch table's tables as they are today. A change here needs a migration, as in `schema.py`."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, LargeBinary, String, Table, Text

from cavegame.store.schema import metadata

rooms = Table(
    "rooms",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("code", String(16), nullable=False, unique=True),
    Column("owner", BigInteger),
    Column("lesson", LargeBinary),
)

visitors = Table(
    "visitors",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("id", BigInteger, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("room", ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False),
    Column("entered_at", Double, nullable=False),
)

room_games = Table(
    "room_games",
    metadata,
    Column("id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("room", ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("style", String(16), nullable=False),
)
