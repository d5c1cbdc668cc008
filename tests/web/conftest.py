import logging
import os

import pytest

from tests.web.tab import served


@pytest.fixture
async def house(caplog):
    """A real server on loopback. Any error in the log fails the test."""
    async with served(os.environ["CAVEGAME_DATABASE"]) as house:
        yield house
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
