"""The process is killed, is asked to stop, or cannot start."""

import asyncio
import shutil
import signal
import ssl
import subprocess
from random import Random
from types import SimpleNamespace

import pytest

from tests.loopback.audit import audit
from tests.loopback.evening import UNHURRIED
from tests.loopback.process import Bot, until
from tests.loopback.server import Trouble


async def after_more(count, more):
    enough = count() + more
    await until(lambda: count() >= enough)


async def test_games_survive_being_killed_at_random_moments(evening, bot, sweep):
    rng, kills = Random(5), 200 if sweep else 3
    await evening.open_one_of_each(bot)
    async with evening.playing():
        for kill in range(kills):
            # Counted from a move, so that games go on between kills on a slow machine too.
            await after_more(lambda: len(evening.confirmed), rng.randint(0, 4))
            await asyncio.sleep(rng.uniform(0, 0.3))
            assert await bot.stop(signal.SIGKILL) == -signal.SIGKILL
            if kill % 10 == 9:
                # And once more, while it is starting and mending what the last kill left.
                await bot.launch()
                await after_more(evening.discord.requests.total, 3)
                await bot.stop(signal.SIGKILL)
            await bot.start()
            evening.interrupt()
    await bot.stop()

    await audit(evening, bot)
    print(f"{kills} kills, {len(evening.boards)} games, {len(evening.confirmed)} confirmed moves")


async def test_sigterm_stops_it_cleanly_and_the_next_start_shows_what_was_left_unshown(discord, evening, bot):
    party = await evening.open(bot, "steven", "Ann", **UNHURRIED)
    await evening.press(party, *party.due())
    before = party.board.text
    discord.trouble = lambda request: Trouble(503) if request.path.startswith("/channels/") else None
    await evening.press(party, *party.due())
    await until(lambda: evening.confirmed)

    assert await bot.stop(signal.SIGTERM) == 0
    assert bot.output.splitlines()[-1].endswith("stopped")
    assert " ERROR " not in bot.output
    assert not bot.journal.exists(), "the database was left open"

    assert party.board.text == before
    discord.trouble = lambda request: None
    await bot.start()
    await until(lambda: party.board.text != before)


@pytest.mark.parametrize(
    ("token", "fault"), [("", "DISCORD_TOKEN is not set"), ("not.the.one", "Discord rejected DISCORD_TOKEN")]
)
async def test_a_bad_token_gives_one_helpful_message(discord, tmp_path, token, fault):
    async with Bot(discord, tmp_path, token=token) as bot:
        await bot.launch()
        assert await bot.exit_code() == 1
    [message] = bot.output.splitlines()
    assert fault in message
    assert "discord.com/developers" in message
    assert "not.the.one" not in message


async def last_words(discord, folder):
    async with Bot(discord, folder) as bot:
        await bot.launch()
        assert await bot.exit_code() == 1
    assert "Traceback" not in bot.output
    return bot.output.splitlines()[-1]


async def test_commands_that_discord_refuses_are_reported_in_its_own_words(discord, tmp_path):
    refusal = Trouble(400, words="Command exceeds maximum size (8000)")
    discord.trouble = lambda request: refusal if request.path.endswith("/commands") else None
    assert f"refused the slash commands, and said: {refusal.words}" in await last_words(discord, tmp_path)


@pytest.mark.skipif(not shutil.which("openssl"), reason="there is no openssl to make a certificate")
async def test_a_certificate_that_cannot_be_verified_comes_with_its_cure(tmp_path, monkeypatch):
    make = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=cave -keyout k -out c"
    )
    await asyncio.to_thread(subprocess.run, make.split(), check=True, capture_output=True)
    self_signed = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    self_signed.load_cert_chain("c", "k")
    monkeypatch.setenv("LOOPBACK_SCHEME", "https")
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", ssl=self_signed) as server:
        said = await last_words(SimpleNamespace(port=server.sockets[0].getsockname()[1]), tmp_path)
    assert "Install Certificates.command" in said
