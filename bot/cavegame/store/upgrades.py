"""A database's format, and bringing it up to date."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from cavegame.store.failures import StoreError
from cavegame.store.schema import metadata

_MIGRATIONS = Path(__file__).with_name("migrations")
FORMAT_TABLE = "alembic_version"


def format_of(connection: Connection) -> str | None:
    """The last migration that was run, if any. It only reads, and refuses what this release does not know."""
    tables, found = inspect(connection).get_table_names(), None
    if FORMAT_TABLE in tables:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is None and metadata.tables.keys() & tables:
        raise StoreError("The database holds another program's tables. Give Cavegame a database of its own.")
    if found is not None and found not in _formats():
        raise StoreError(
            "The database is from a newer release of Cavegame, and has been left untouched. "
            "Upgrade Cavegame, or restore the backup that the newer release made."
        )
    return found


def is_current(format: str | None) -> bool:
    return format == _formats()[0]


def upgrade(connection: Connection, back_up: Callable[[str], object]) -> None:
    """Call this in a transaction that keeps other upgrades out. If the backup fails, nothing is changed."""
    found = format_of(connection)
    if not is_current(found):
        if found is not None:
            back_up(f"before-upgrade-from-{found}")
        migrate(connection, "head")


def migrate(connection: Connection, format: str) -> None:
    # Alembic takes a tenth of the bot's memory, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, format)


def _formats() -> list[str]:
    """Newest first. A migration's file is named for its revision, as in v1_first_tables.py."""
    numbers = (file.name[1:].partition("_")[0] for file in _MIGRATIONS.glob("versions/v*_*.py"))
    return sorted(numbers, key=int, reverse=True)
