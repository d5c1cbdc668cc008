"""The tables as they are today. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("ruleset", String(32), nullable=False),
    Column("guild", BigInteger, index=True),
    Column("channel", BigInteger, nullable=False, index=True),
    # The channel again, for as long as the game has it to itself: this is "one game in each".
    Column("claim", BigInteger, unique=True),
    Column("opened_at", Double, nullable=False),
    Column("ended_at", Double),
    Column("wakes_at", Double, index=True),
    Column("version", Integer, nullable=False),
    # Null once the messages show this version, so that start-up finds the rest by index.
    Column("unpublished", Integer, index=True),
    Column("format", Integer, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
)

posts = Table(
    "posts",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("posts", LargeBinary, nullable=False),
)

log = Table(
    "log",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("entries", LargeBinary, nullable=False),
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

scenarios = Table(
    "scenarios",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("name", String(32), primary_key=True),
    Column("ruleset", String(32), nullable=False),
    Column("source", LargeBinary, nullable=False),
)
