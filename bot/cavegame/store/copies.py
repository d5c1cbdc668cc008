"""Backup files, and copying every row from one kind of database to the other."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, insert, inspect, select

from cavegame.store.failures import StoreError, explained_for_file
from cavegame.store.upgrades import FORMAT_TABLE, format_of, migrate


def backup_name(reason: str) -> str:
    return f"cavegame-{reason}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """An empty private file to fill, which takes its name only once it is whole and on disk."""
    with explained_for_file(file):
        if file.exists():
            raise StoreError(f"{file} is there already. Choose another name, or delete it first.")
        file.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
        os.close(handle)
    partial = Path(name)
    try:
        yield partial
        with explained_for_file(file):
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def copy(source: Connection, target: Connection) -> None:
    """Give an empty database the format and rows of another. Both must be in transactions."""
    format = format_of(source)
    if format is None:
        raise StoreError("The database holds nothing yet. Check CAVEGAME_DATABASE.")
    not_empty = StoreError("The database to move to is not empty. Make a new one with createdb.")
    if format_of(target) not in (None, format):
        raise not_empty
    migrate(target, format)
    # An old format has its own tables. The file is asked for them, since a server may hold others' too.
    file = source if source.dialect.name == "sqlite" else target
    names = [name for name in inspect(file).get_table_names() if name != FORMAT_TABLE]
    originals = {table.name: table for table in _tables(source, names)}
    tables = _tables(target, names)
    strangers = set(inspect(target).get_table_names()) - {*names, FORMAT_TABLE}
    if strangers or any(target.execute(select(table).limit(1)).first() for table in tables):
        raise not_empty
    for table in tables:
        rows = source.execute(select(originals[table.name]).execution_options(yield_per=200))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])


def _tables(connection: Connection, names: list[str]) -> list[Table]:
    """Each after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=names)
    return found.sorted_tables
