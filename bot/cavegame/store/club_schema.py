"""The club's tables as they are today. A change here needs a migration, as in `schema.py`."""

from sqlalchemy import (
    BigInteger,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
)

from cavegame.store.schema import metadata

clans = Table(
    "clans",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    # Games and other clans know it by this, which leads to nobody once the row is gone.
    Column("key", String(32), nullable=False, index=True),
    Column("history", LargeBinary, nullable=False),
    Column("name", Text),
    Column("badge", LargeBinary),
    Column("drawing", LargeBinary),
)

clan_resets = Table(
    "clan_resets",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    # Of a name or a drawing.
    Column("digest", String(32), primary_key=True),
)


sagas = Table(
    "sagas",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("id", String(32), nullable=False, unique=True),
    Column("saga", LargeBinary, nullable=False),
)


daily_hunts = Table(
    "daily_hunts",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("seed", Text, nullable=False),
    Column("scenario", LargeBinary, nullable=False),
    Column("par", Integer, nullable=False),
)

daily_tries = Table(
    "daily_tries",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("first", String(32), nullable=False),
    Column("playing", String(32), index=True),
    Column("begun", Integer, nullable=False),
    Column("score", Integer),
    Column("marks", Text, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("practice", Integer),
)

daily_scores = Table(
    "daily_scores",
    metadata,
    Column("day", Integer, primary_key=True, autoincrement=False),
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("person", BigInteger, primary_key=True, autoincrement=False, index=True),
    Column("name", Text, nullable=False),
    Column("score", Integer, nullable=False),
    Index("ix_daily_scores_best", "day", "guild", "score", "person"),
)

daily_posts = Table(
    "daily_posts",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("channel", BigInteger, nullable=False),
    Column("posted", Integer, nullable=False),
)


ratings = Table(
    "ratings",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("ruleset", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("points", Integer, nullable=False),
    Column("change", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("won", Integer, nullable=False),
    Index("ix_ratings_table", "guild", "ruleset", "points", "person"),
)

# Games that ended before there were ratings. Each row goes in the commit that rates its game.
unrated = Table(
    "unrated",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("ended_at", Double, nullable=False, index=True),
)


seasons = Table(
    "seasons",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("wakes_at", Double, index=True),
    Column("document", LargeBinary, nullable=False),
    # The front end's record of what it has sent.
    Column("posts", LargeBinary),
)

season_players = Table(
    "season_players",
    metadata,
    Column("person", BigInteger, primary_key=True, autoincrement=False),
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
)
