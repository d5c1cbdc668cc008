import gc
import os
import sys

import pytest
from hypothesis import settings

from cavegame.rules import dice

# Containers often turn bytecode off, and then each process that a test starts would compile the whole bot.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(20_000)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--sweep", action="store_true", help="run the long sweeps in full")
    parser.addoption("--refresh-golden", action="store_true", help="rewrite the golden playthroughs")
    parser.addoption("--keep-database", action="store_true", help="keep a database of today's formats")


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: too long for every run; needs --sweep")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--sweep"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("sweep")])
        items[:] = [item for item in items if not item.get_closest_marker("sweep")]


def pytest_collection_finish():
    """All that is loaded by now stays for good, so the collector need not sweep it again."""
    gc.freeze()


@pytest.fixture
def sweep(request):
    """Whether to run every case, or only a seeded sample."""
    return request.config.getoption("--sweep")


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """Keep the developer's token, database and .env out of every test."""
    for name in list(os.environ):
        if name.startswith(("CAVEGAME_", "DISCORD_")) and not name.startswith("CAVEGAME_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("CAVEGAME_DATABASE", str(tmp_path / "cavegame.db"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def script(monkeypatch):
    """`script(OCHRE, 6)` fixes the next rolls. Rolling more than that, or fewer, fails the test."""
    faces = []

    def scripted(seed, index, sides):
        assert faces, "a die was rolled that the test did not expect"
        assert 1 <= faces[0] <= sides, f"{faces[0]} is not on a die of {sides} sides"
        return faces.pop(0)

    def load(*more):
        faces.extend(more)
        monkeypatch.setattr(dice, "face", scripted)

    yield load
    assert not faces, f"scripted dice were never rolled: {faces}"
