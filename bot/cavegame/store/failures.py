"""What a host is told when the database fails."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

_BUSY = "The database is held by something else, or is not answering. Try again in a moment."
_FULL = "The database's disk is full. Free some space, and games carry on."
_DENIED = "The database may not be used by this user. Check who owns it, and its permissions."
_DAMAGED = "The database is damaged, or is not a database. Check CAVEGAME_DATABASE, or restore a backup."
_NO_FILE = "The database file cannot be opened. Check its path, and that this user may write to its folder."
_LOST = "The database server cannot be reached. Check that it is running, and its address."

# Keyed by the start of SQLite's name for an error, or of PostgreSQL's five-character code.
_REASONS = {
    "SQLITE_BUSY": _BUSY,
    "SQLITE_LOCKED": _BUSY,
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": "The database's disk could not be read or written. It may be full or failing.",
    "SQLITE_READONLY": _DENIED,
    "SQLITE_CANTOPEN": _NO_FILE,
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
    "08": _LOST,
    "25006": _DENIED,
    "28": "The database server refused the user name or password in its URL.",
    "3D": "The database server has no database of that name. Make it with createdb.",
    "40": _BUSY,
    "42501": _DENIED,
    "53100": _FULL,
    "53300": "The database server has too many connections. Raise its max_connections.",
    "55P03": _BUSY,
    "57014": _BUSY,
    "57P": _LOST,
}
_DUPLICATE = ("SQLITE_CONSTRAINT_UNIQUE", "23505")
_DRIVERS = {"sqlalchemy", "sqlite3", "asyncpg"}


class StoreError(Exception):
    """The database could not be opened, read or written. The message holds no password or stored data.

    A write that raises this may still have taken effect, if the failure came after its commit.
    """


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


def _explain(error: Exception) -> StoreError:
    cause = getattr(error, "orig", None) or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code in _DUPLICATE:
        return Duplicate("The database holds that already.")
    known = next((reason for start, reason in _REASONS.items() if code.startswith(start)), None)
    return StoreError(
        known or _reason_without_code(cause) or f"The database failed ({code or _name(cause)})."
    )


def _reason_without_code(error: BaseException) -> str | None:
    if _name(error) == "TimeoutError":
        return _BUSY
    if isinstance(error, OSError):
        return {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EACCES: _DENIED}.get(error.errno or 0, _LOST)
    return _LOST if _name(error) == "InterfaceError" else None


def _name(error: BaseException) -> str:
    return type(error).__name__
