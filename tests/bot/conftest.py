import itertools
import logging
import os
from contextlib import asynccontextmanager

import pytest
import simcord
from cachetools import LRUCache, cached

from cavegame.render.scene import encode
from cavegame.tables import lobby
from cavegame_cli.demo import timers_left_to_the_clock
from cavegame_cogs import components, create_bot
from cavegame_cogs.screens.parts import Picture
from tests.bot.cave import Cave
from tests.bot.faults.wire import Wire
from tests.bot.transcript import Transcript
from tests.databases import with_tables

encode_once = cached(LRUCache(50e6, len), lambda scene: Picture(scene).filename)(encode)


class BriskEnv(simcord.Env):
    async def _settle_internal(self, **options):
        """simcord looks only every 50 ms to see whether the bot has finished, and a press takes less."""
        await super()._settle_internal(**options | {"idle": 0.005})


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    """Every run plays the same games. `seeds("x")` names the seed of the next."""
    named, numbers = [], itertools.count()
    monkeypatch.setattr(lobby, "new_seed", lambda: named.pop() if named else f"seed{next(numbers):028}")
    return named.append


@pytest.fixture(autouse=True)
def pictures(monkeypatch):
    """Many tests begin with the same boards, so each is drawn for the first that shows it."""
    monkeypatch.setattr(components, "encode", encode_once)


@pytest.fixture(autouse=True)
def wire(monkeypatch):
    """All the traffic of every test is held to Discord's rules and limits."""
    wire = Wire()
    monkeypatch.setattr("simcord.http.router.dispatch", wire.dispatch)
    yield wire
    assert not wire.breaches


@pytest.fixture
def errors():
    """The errors that are logged. A test that expects some must take them out."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(logging.Formatter().format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture
async def cave(errors):
    async with opened_cave(errors) as cave:
        yield cave


@pytest.fixture
def transcript(cave, request):
    return Transcript(cave, request.config.getoption("--refresh-golden"))


@asynccontextmanager
async def opened_cave(errors):
    with_tables(os.environ["CAVEGAME_DATABASE"])
    with timers_left_to_the_clock():
        env = BriskEnv(create_bot(), settle_timeout=60)
        await env.start()
        try:
            cave = Cave(env, errors)
            await env.settle()
            yield cave
        finally:
            await env.bot.service.close()
            await env.shutdown()
    env.raise_errors()
