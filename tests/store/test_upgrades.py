import asyncio
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from cavegame.store import sqlite, upgrades
from cavegame.store.club_schema import metadata
from cavegame.store.database import Database, StoreError
from tests.databases import on_server, opened
from tests.store.samples import assert_filled_and_plays_on, fill

NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "99", {current!r}

def upgrade():
    op.add_column("games", sa.Column("mood", sa.Text))
    op.execute({then!r})
"""


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Inside the block there is one migration more."""
    monkeypatch.setattr("cavegame.store.postgres.user_data_path", lambda *_: tmp_path)

    @contextmanager
    def installed(then="SELECT 1"):
        folder = shutil.copytree(upgrades._MIGRATIONS, tmp_path / "migrations", dirs_exist_ok=True)
        script = NEXT_MIGRATION.format(current=upgrades._formats()[0], then=then)
        (folder / "versions" / "v99_next.py").write_text(script)
        with monkeypatch.context() as patch:
            patch.setattr(upgrades, "_MIGRATIONS", folder)
            yield

    return installed


@pytest.fixture
async def filled(where):
    async with opened(where) as database:
        await fill(database)
    return where


async def differences(where):
    def compare(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    database = Database(where)
    if database.shared:
        async with database._backend._whole_database() as connection:
            return await connection.run_sync(compare)
    with sqlite.connect(database._backend._file, patience=1) as connection:
        return compare(connection)


async def test_the_migrations_make_the_schema(filled):
    assert await differences(filled) == []


async def test_an_upgrade_follows_a_backup_that_the_old_release_can_open(filled, next_release, tmp_path):
    with next_release():
        async with opened(filled) as database:
            assert await database.read(text("SELECT mood FROM games")) == [(None,)]
            await assert_filled_and_plays_on(database)
    [backup] = (tmp_path / "backups").iterdir()
    async with opened(backup) as database:
        await assert_filled_and_plays_on(database)


async def test_a_start_with_nothing_to_upgrade_makes_no_backup(filled, next_release, tmp_path):
    async with opened(filled):
        assert not (tmp_path / "backups").exists()


async def test_a_migration_that_fails_is_undone(filled, next_release):
    with next_release(then="SELECT nonsense"), pytest.raises(StoreError):
        await Database(filled).open()
    assert await differences(filled) == []
    async with opened(filled) as database:
        await assert_filled_and_plays_on(database)


async def test_without_a_backup_there_is_no_upgrade(filled, next_release, tmp_path):
    (tmp_path / "backups").write_text("in the way")
    with next_release(), pytest.raises(StoreError, match="backups"):
        await Database(filled).open()
    assert await differences(filled) == []


async def test_processes_that_start_together_upgrade_once(postgres, next_release, tmp_path):
    async def start():
        async with opened(postgres) as database:
            return await database.check()

    assert len(set(await asyncio.gather(*(start() for _ in range(4))))) == 1
    with next_release():
        assert await asyncio.gather(*(start() for _ in range(4))) == ["99"] * 4
    assert len(list((tmp_path / "backups").iterdir())) == 1


@pytest.mark.parametrize("left", ["closed", "backed up", "crashed"])
async def test_a_file_from_a_newer_release_is_refused_untouched(left, next_release, tmp_path):
    folder = tmp_path / "left"
    folder.mkdir()
    file = folder / "store.db"
    with next_release():
        async with opened(file if left == "closed" else tmp_path / "store.db") as database:
            await fill(database)
            if left == "backed up":
                await database.back_up(file)
            elif left == "crashed":
                for part in ("store.db", "store.db-wal"):
                    shutil.copy(tmp_path / part, folder)

    def contents():
        # SQLite's -shm file is only an index, which any reader of a log rebuilds.
        return {path: path.read_bytes() for path in folder.iterdir() if not path.name.endswith("-shm")}

    before = contents()
    with pytest.raises(StoreError, match="newer release"):
        await Database(str(file)).open()
    assert contents() == before


async def test_a_server_from_a_newer_release_is_refused_untouched(postgres, next_release):
    with next_release():
        async with opened(postgres) as database:
            await fill(database)
    rows = "SELECT xmin::text, * FROM games, LATERAL (SELECT version_num FROM alembic_version) AS format"
    before = await on_server(postgres, rows)
    with pytest.raises(StoreError, match="newer release"):
        await Database(postgres).open()
    assert await on_server(postgres, rows) == before


async def test_another_programs_database_is_refused_untouched(tmp_path):
    file = tmp_path / "chess.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("CREATE TABLE games (moves)")
    before = file.read_bytes()
    with pytest.raises(StoreError, match="another program"):
        await Database(str(file)).open()
    assert file.read_bytes() == before


def test_the_migrations_files_are_named_for_their_revisions():
    revisions = [script.revision for script in ScriptDirectory(upgrades._MIGRATIONS).walk_revisions()]
    assert upgrades._formats() == revisions


async def test_a_newer_table_does_not_upgrade_the_database_under_a_running_bot(tmp_path, next_release):
    file = str(tmp_path / "store.db")
    async with opened(file):
        await Database(file).require_no_older_user()
        with next_release(), pytest.raises(StoreError, match="Upgrade the bot first"):
            await Database(file).require_no_older_user()
    with next_release():
        await Database(file).require_no_older_user()
