import pytest

from tests.loopback.evening import Evening
from tests.loopback.process import Bot
from tests.loopback.server import fake_discord


@pytest.fixture
async def discord():
    async with fake_discord(time_scale=0.02) as discord:
        yield discord


@pytest.fixture
def evening(discord, sweep):
    """A sweep plays each game's usual scenario, and any other run a short one."""
    return Evening(discord, long_games=sweep)


@pytest.fixture
async def bot(discord, tmp_path):
    """Started, and with three seconds to a live turn."""
    async with Bot(discord, tmp_path, turn=3) as bot:
        await bot.start()
        yield bot
    print(bot.output)
