"""The real bot with a touch table: the one that it serves, and one that runs beside it."""

import asyncio
import time
from contextlib import suppress
from pathlib import Path

from aiohttp.test_utils import unused_port

from cavegame.tables.clocks import DAY
from cavegame.tables.snapshot import Stage
from tests.loopback.audit import audit, stored
from tests.loopback.evening import UNHURRIED
from tests.loopback.party import Party
from tests.loopback.process import Bot, until
from tests.loopback.proxy import proxy
from tests.web.browser import chromium
from tests.web.laid import lay, member
from tests.web.playing import begin, play
from tests.web.tab import served


def ports(process):
    """Those at which it listens."""
    held = set()
    for file in Path(f"/proc/{process.pid}/fd").iterdir():
        with suppress(FileNotFoundError):
            held.add(str(file.readlink()))
    rows = [
        line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()
    ]
    return [int(row[1][-4:], 16) for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in held]


async def open_panel(party):
    person, board, green = await until(party.due)
    party.press(person, board, green)
    return person, await until(
        lambda: next((seen for seen in party.own(person) if "Go" in seen.labels), None)
    )


async def test_a_move_goes_from_discord_to_the_page_and_back(discord, evening, tmp_path):
    loop, port = asyncio.get_running_loop(), unused_port()

    def in_discord(step):
        return asyncio.run_coroutine_threadsafe(step, loop).result()

    async def change_the_plan():
        party.press(person, panel, next(b["custom_id"] for b in panel.buttons if is_another_stance(b)))

    def is_another_stance(button):
        return ":stance:" in button["custom_id"] and button["style"] == 2

    def on_a_phone():
        with chromium() as device:
            phone = device(link)
            assert phone.path == f"play/{party.game}"
            assert not phone.button("Undo").is_visible()

            in_discord(change_the_plan())
            phone.button("Undo").wait_for()
            in_discord(until(lambda: "Undo" in panel.labels))
            phone.press("Undo")
            in_discord(until(lambda: "Undo" not in panel.labels))

            board = party.board.text
            phone.press("Go")
            in_discord(until(lambda: "Go" not in panel.labels and party.board.text != board))
            phone.page.reload()
            phone.settle()
            assert phone.path == f"play/{party.game}"

    async with (
        proxy("/cave", port) as (url, requests),
        Bot(discord, tmp_path, CAVEGAME_WEB_URL=url, CAVEGAME_WEB_LISTEN=str(port)) as bot,
    ):
        await bot.start()
        assert ports(bot.process) == [port]
        party = await evening.open(bot, "steven", "Ann", "Bob", **UNHURRIED)
        person, panel = await open_panel(party)
        link = panel.links["Move them by hand"]
        await asyncio.to_thread(on_a_phone)
        assert await bot.stop() == 0

    assert all(request.startswith("GET /cave/") for request in requests)
    assert link.rpartition(".")[2] not in "".join([bot.output, *requests, *map(repr, party.public)])
    assert "Traceback" not in bot.output
    assert "failed" not in bot.output
    assert not discord.malformed


async def test_the_bot_and_a_table_beside_it_keep_to_their_own_games(discord, evening, tmp_path):
    async def stage(game):
        return (await stored(bot.database, game))[0].table.stage

    async with Bot(discord, tmp_path, turn=3) as bot:
        guest = member(-5, "Cat", channel=None)
        async with served(bot.database, now=lambda: time.time() - 30 * DAY) as table:
            lapsed = await lay(table.site.service, "quick-battle", guest, start=False)
        await bot.start()
        party = await evening.open(bot, "steven", "Dan", "Fay")
        assert (await open_panel(party))[1].links == {}
        assert ports(bot.process) == []
        waiting = Party(discord, discord.backend.create_guild("Another cave"), "Eve")
        waiting.slash(waiting.host, "steven")
        await until(lambda: waiting.board)
        assert await stage(lapsed) is Stage.LOBBY

        # By this table's clock both lobbies have lapsed, but only one is its own.
        async with served(bot.database, now=lambda: time.time() + 30 * DAY) as table, evening.playing():
            tab = await table.keeper()
            await begin(table, "quick-battle", tab)
            await play(tab)
        assert [await stage(lapsed), await stage(waiting.game)] == [Stage.OVER, Stage.LOBBY]
        assert await bot.stop() == 0
    await audit(evening, bot)
