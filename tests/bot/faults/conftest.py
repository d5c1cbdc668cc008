import itertools

import pytest

from cavegame.tables import lobby
from cavegame_cogs import components
from tests.bot.conftest import opened_cave
from tests.bot.faults.disk import Disk
from tests.bot.faults.scenes import SEED


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", lambda: SEED)


@pytest.fixture(autouse=True)
def pictures(request, monkeypatch):
    """Drawing takes most of a game's time, so only tests that ask for `real_pictures` get any."""
    if "real_pictures" not in request.fixturenames:
        monkeypatch.setattr(components, "encode", lambda scene: b"picture")


@pytest.fixture
def real_pictures():
    pass


@pytest.fixture
def afresh(monkeypatch, tmp_path, errors, wire):
    """Opens a new server, bot and database each time, with the same ids as the last."""
    numbers = itertools.count()
    monkeypatch.setattr(lobby, "new_id", lambda: "0123456789ab")

    def open_another():
        monkeypatch.setenv("CAVEGAME_DATABASE", str(tmp_path / f"{next(numbers)}.db"))
        wire.clear()
        return opened_cave(errors)

    return open_another


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
