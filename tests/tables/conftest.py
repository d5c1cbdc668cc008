import itertools

import pytest

from cavegame.tables import lobby
from tests.databases import with_tables
from tests.tables.room import Room


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    numbers = itertools.count()
    monkeypatch.setattr(lobby, "new_seed", lambda: f"secret-seed-{next(numbers)}")


@pytest.fixture
async def room(tmp_path):
    room = Room(with_tables(str(tmp_path / "room.db")))
    await room.service.open()
    yield room
    await room.service.close()
