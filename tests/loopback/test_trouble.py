"""Discord, its gateway or the disk fails under a running bot."""

import re
import resource
from collections import Counter
from random import Random

import pytest

from cavegame.tables.facts import TimeRanOut
from tests.loopback.audit import audit, stored
from tests.loopback.evening import UNHURRIED
from tests.loopback.process import until
from tests.loopback.server import Trouble

TROUBLES = [Trouble(429)] * 6 + [Trouble(503), Trouble(503, True), Trouble(500), Trouble(502, True)]


async def test_games_end_despite_rate_limits_and_server_errors(discord, evening, bot, sweep):
    rng, met = Random(5), Counter()

    def trouble(request):
        if rng.random() < 0.2:
            met[found := TROUBLES[met.total() % len(TROUBLES)]] += 1
            return found
        return None

    await evening.open_one_of_each(bot)
    discord.trouble = trouble
    async with evening.playing():
        await until(lambda: met.total() >= (500 if sweep else 20), patience=1000)
        discord.trouble = lambda request: None
    await until(lambda: all("Rematch" in board.labels for party in evening.parties for board in party.boards))
    await bot.stop()

    await audit(evening, bot)
    assert met.keys() == set(TROUBLES)


async def test_three_reconnects_double_no_timer_reminder_or_command(discord, evening, bot):
    gateway, heard = discord.gateway, []
    discord.trouble = heard.append
    party = await evening.open(bot, "steven", "Ann", "Bob", pace="live", **UNHURRIED)

    gateway.ask_to_reconnect(forget=True)
    await until(gateway.is_connected)
    gateway.ask_to_reconnect()
    await until(gateway.is_connected)
    gateway.cut()
    command = party.slash(party.host, "rules")
    await until(lambda: "Carry on" in party.board.labels)
    await until(lambda: command.responded)
    await bot.stop()

    assert (gateway.identified, gateway.resumed) == (2, 2)
    assert not [request for request in heard if request.method == "PUT"], "commands were registered again"
    assert sum(request.path.startswith(f"/interactions/{command.id}/") for request in heard) == 1
    # The first deadline plays a turn, and the second pauses the game.
    assert sum("Hurry" in ping for ping in evening.pings[party.channel]) == 2
    _, log = await stored(bot.database, party.game)
    assert sum(isinstance(event.fact, TimeRanOut) for entry in log for event in entry.events) == 1
    assert "Traceback" not in bot.output


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
async def test_a_full_disk_refuses_moves_until_there_is_room_again(evening, bot):
    party = await evening.open(bot, "steven", "Ann", **UNHURRIED)
    game, notes = party.game, evening.notes[party.channel]
    room = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    # The limit falls in the middle of a page, so one write is torn.
    full = bot.journal.stat().st_size + 100_000
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (full, room[1]))
    async with evening.playing():
        await until(lambda: sum("could not be sure of saving" in note for note in notes) >= 3)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, room)
    await bot.stop()

    await audit(evening, bot)
    assert re.search(f"game {game}: .*disk.* full", bot.output)
