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
    op.create_table(
        "sagas",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("id", sa.String(32), nullable=False, unique=True),
        sa.Column("saga", sa.LargeBinary, nullable=False),
    )


def _daily() -> None:
    op.create_table(
        "daily_hunts",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("scenario", sa.LargeBinary, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("first", sa.String(32), nullable=False),
        sa.Column("playing", sa.String(32), index=True),
        sa.Column("begun", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("marks", sa.Text, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
        sa.Column("practice", sa.Integer),
    )
    op.create_table(
        "daily_scores",
        sa.Column("day", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Index("ix_daily_scores_best", "day", "guild", "score", "person"),
    )
    op.create_table(
        "daily_posts",
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("posted", sa.Integer, nullable=False),
    )


def _ratings() -> None:
    op.create_table(
        "ratings",
        sa.Column("person", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("ruleset", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("won", sa.Integer, nullable=False),
    )
    op.create_index("ix_ratings_table", "ratings", ["guild", "ruleset", "points", "person"])
    op.create_table(
        "unrated",
        sa.Column("game", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False, index=True),
    )
    op.execute(
        "INSERT INTO unrated SELECT id, ended_at FROM games WHERE ended_at IS NOT NULL AND guild IS NOT NULL "
        "AND id IN (SELECT game FROM members GROUP BY game HAVING count(*) > 1)"
    )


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
