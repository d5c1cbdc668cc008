import asyncio
import shutil

import pytest

from cavegame.store.database import StoreError
from cavegame.store.games import Games
from cavegame_cli.hosting import backup, move
from tests.databases import on_server, opened, postgres  # noqa: F401
from tests.store.samples import assert_filled_and_plays_on, fill


async def test_a_backup_of_a_running_bot_is_restored_as_the_guide_says(tmp_path, capsys):
    file = tmp_path / "cavegame.db"
    async with opened(file) as running:
        await fill(running)
        await asyncio.to_thread(backup)
        await Games(running).set_aside("a")
    [copy] = tmp_path.glob("cavegame-backup-*.db")
    assert str(copy) in capsys.readouterr().out

    (tmp_path / "old").mkdir()
    for part in list(tmp_path.glob("cavegame.db*")):
        shutil.move(part, tmp_path / "old")
    shutil.copy(copy, file)
    async with opened(file) as restored:
        await assert_filled_and_plays_on(restored)


async def test_postgresql_is_restored_by_moving_its_backup(postgres, tmp_path, monkeypatch, capsys):  # noqa: F811
    async with opened(postgres) as running:
        await fill(running)
        monkeypatch.setenv("CAVEGAME_DATABASE", postgres)
        await asyncio.to_thread(backup, tmp_path / "nightly" / "copy.db")
    await on_server(postgres, "DROP SCHEMA public CASCADE")
    await on_server(postgres, "CREATE SCHEMA public")

    monkeypatch.setenv("CAVEGAME_DATABASE", "nightly/copy.db")
    await asyncio.to_thread(move, postgres)
    said = capsys.readouterr().out
    assert "Copied 1 game to PostgreSQL" in said
    assert "postgresql://" not in said
    async with opened(postgres) as restored:
        await assert_filled_and_plays_on(restored)


def test_a_mistyped_database_is_not_backed_up_as_an_empty_one(tmp_path):
    with pytest.raises(StoreError, match="There is no database"):
        backup()
    assert list(tmp_path.iterdir()) == []
