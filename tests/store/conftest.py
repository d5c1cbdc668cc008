import pytest

from cavegame.store.games import Games
from tests.databases import database, postgres, where  # noqa: F401


@pytest.fixture
def games(database):  # noqa: F811
    return Games(database)
