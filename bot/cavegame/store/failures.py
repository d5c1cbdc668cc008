"""What a host is told when the database fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CLOSED = "The database is not open. The bot is starting or stopping, so try again in a moment."
BUSY = "The database is held by something else, or is not answering. Try again in a moment."
_FULL = "The database's disk is full. Free some space, and games carry on."
_DENIED = "The database may not be used by this user. Check who owns it, and its permissions."
DAMAGED = "The database is damaged, or is not a database. Check CAVEGAME_DATABASE, or restore a backup."
_NO_FILE = "The database file cannot be opened. Check its path, and that this user may write to its folder."
_LOST = "The database server cannot be reached. Check that it is running, and its address."

# Keyed by the start of SQLite's name for an error, or of PostgreSQL's five-character code.
_REASONS = {
    "SQLITE_BUSY": BUSY,
    "SQLITE_LOCKED": BUSY,
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": "The database's disk could not be read or written. It may be full or failing.",
    "SQLITE_READONLY": _DENIED,
    "SQLITE_CANTOPEN": _NO_FILE,
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
    "08": _LOST,
    "25006": _DENIED,
    "28": "The database server refused the user name or password in its URL.",
    "3D": "The database server has no database of that name. Make it with createdb.",
    "40": BUSY,
    "42501": _DENIED,
    "53100": _FULL,
    "53300": "The database server has too many connections. Raise its max_connections.",
    "55P03": BUSY,
    "57014": BUSY,
    "57P": _LOST,
}
_DUPLICATE = ("SQLITE_CONSTRAINT_UNIQUE", "SQLITE_CONSTRAINT_PRIMARYKEY", "23505")
_DRIVERS = {"alembic", "sqlalchemy", "sqlite3", "asyncpg"}


class StoreError(Exception):
    """The database could not be opened, read or written. The message holds no password or stored data.

    A write that raises this may still have taken effect, if the failure came after its commit.
    """


class Busy(StoreError):
    """Waiting for the database took too long."""


class Duplicate(StoreError):
    """A value that must be unique is there already."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn a driver's errors into StoreError. Their own words may quote a row, so they are dropped."""
    try:
        yield
    except Exception as error:
        if isinstance(error, OSError) or type(error).__module__.partition(".")[0] in _DRIVERS:
            raise _explain(error) from None
        raise


@contextmanager
def explained_for_file(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"{file} cannot be used: {error.strerror}. Check its folder, and who owns it."
        ) from None


def _explain(error: Exception) -> StoreError:
    cause = getattr(error, "orig", None) or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code in _DUPLICATE:
        return Duplicate("The database holds that already.")
    reason = next((reason for start, reason in _REASONS.items() if code.startswith(start)), None)
    if reason == BUSY or isinstance(cause, TimeoutError):
        return Busy(BUSY)
    if isinstance(cause, OSError) or type(cause).__name__ == "InterfaceError":
        return StoreError(_LOST)
    return StoreError(reason or f"The database failed ({code or type(cause).__name__}).")
