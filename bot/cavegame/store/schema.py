"""The tables as they are today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    TextClause,
    text,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("ruleset", String(32), nullable=False),
    Column("guild", BigInteger),
    # 0 for a game that has none.
    Column("channel", BigInteger, nullable=False),
    # The channel again, for as long as the game has it to itself: this is "one game in each".
    Column("claim", BigInteger, unique=True),
    Column("opened_at", Double, nullable=False),
    Column("ended_at", Double, index=True),
    Column("wakes_at", Double, index=True),
    Column("version", Integer, nullable=False),
    # Null once the messages show this version, so that start-up finds the rest by index.
    Column("unpublished", Integer, index=True),
    Column("format", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    # These two belong to the channel's front end: what it has sent, and where private screens are.
    Column("posts", LargeBinary),
    Column("addresses", LargeBinary),
    Index("ix_games_guild", "guild", "ended_at"),
    Index("ix_games_channel", "channel", "ended_at"),
)

log = Table(
    "log",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("entries", LargeBinary, nullable=False),
    Column("format", Integer, nullable=False, server_default="1"),
)

members = Table(
    "members",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("person", BigInteger, primary_key=True, index=True),
    Column("result", String(8)),
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("preferences", LargeBinary, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    # The last in which they showed one, so that the row is deleted when that is.
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("recent", Text, nullable=False),
)

scenarios = Table(
    "scenarios",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("ruleset", String(32), nullable=False),
    Column("source", LargeBinary, nullable=False),
)


def upsert(table: Table) -> TextClause:
    """Insert a row or replace it. Both databases spell this alike, but SQLAlchemy has no common form."""
    names = table.columns.keys()
    key = ", ".join(table.primary_key.columns.keys())
    return text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)}) "
        f"ON CONFLICT ({key}) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in names)}"
    )
