"""Two processes on one PostgreSQL database, with a shard each."""

import asyncio
import signal
from random import Random

from cavegame.tables.facts import TimeRanOut
from tests.databases import postgres  # noqa: F401
from tests.loopback.audit import audit, stored
from tests.loopback.evening import UNHURRIED
from tests.loopback.process import Bot, until


async def test_they_share_games_and_each_deadline_fires_once(discord, evening, tmp_path, postgres, sweep):  # noqa: F811
    async with (
        Bot(discord, tmp_path, postgres, shard=0, turn=2) as first,
        Bot(discord, tmp_path, postgres, shard=1, turn=2) as second,
    ):
        await asyncio.gather(first.start(), second.start())
        # Its server is the second's, but every press in a DM goes to the first.
        await evening.open(first, "caveman", "Ann", "Bob", shard=1)
        idle = [
            await evening.open(first, "steven", f"Cat {n}", f"Dan {n}", shard=n % 2, pace="live", **UNHURRIED)
            for n in range(4)
        ]
        del evening.parties[1:]
        async with evening.playing():
            await until(lambda: all("Carry on" in party.board.labels for party in idle))
            await until(lambda: evening.confirmed_by_dm)
            rng = Random(5)
            for victim in rng.choices([first, second], k=20 if sweep else 0):
                await asyncio.sleep(rng.uniform(0, 1))
                await victim.stop(signal.SIGKILL)
                await victim.start()
                evening.interrupt()
        assert await asyncio.gather(first.stop(), second.stop()) == [0, 0]

    for party in idle:
        # The first deadline plays a turn, and the second pauses the game.
        assert len(party.boards) == 1
        assert sum("Hurry" in ping for ping in evening.pings[party.channel]) == 2
        _, log = await stored(postgres, party.game)
        assert sum(isinstance(event.fact, TimeRanOut) for entry in log for event in entry.events) == 1
        del evening.boards[party.game]
    await audit(evening, first, second)
