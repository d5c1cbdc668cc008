"""Times how long a move takes to reach the other browsers in its game, and weighs the first board.

It starts a real `cavegame table` on loopback. Each game has up to four players, and its other browsers watch.
A move's time runs from its press until the last browser whose page it changed has the new one.
"""

import asyncio
import json
import math
import os
import re
import secrets
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import aiohttp
import typer
from rich.console import Console
from rich.table import Table

# Run as a script, it would find neither its neighbours nor the tests' tab.
sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.processes import cpu_seconds, peak_megabytes
from cavegame.games.registry import LOBBY_GAMES
from tests.bot.seen import GUESSES, HANDS
from tests.web.tab import Tab

_PLAYERS = 4
_STATIC = {path: path.stat().st_size for path in Path(str(files("cavegame_web"))).glob("static/**/*.*")}


class Browser(Tab):
    """A tab that is always reading, so that it knows when each page came."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        super().__init__(socket, secrets.token_hex(16))
        self.changed_at: float | None = None
        """When a new page first came, since this was last cleared."""
        self._replies: asyncio.Queue[Any] = asyncio.Queue()
        self.reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        last = ""
        async for frame in self.socket:
            came, message = time.perf_counter(), json.loads(frame.data)
            if message["type"] == "shown" and frame.data != last:
                last, self.path, self.page = frame.data, message["path"], message["page"]
                self.changed_at = self.changed_at or came
            elif message["type"] not in ("shown", "welcome"):
                self._replies.put_nowait(message)

    async def receive(self, *_: str) -> Any:
        return await asyncio.wait_for(self._replies.get(), 60)

    def next_press(self, rng: Random) -> Any:
        picks = [button for button in self.buttons if button["label"] in HANDS + GUESSES]
        return rng.choice(picks) if picks else self.green


class Party:
    def __init__(self, ruleset: str, browsers: list[Browser], rng: Random) -> None:
        self._ruleset, self.browsers, self._rng = ruleset, browsers, rng
        self.waits: list[float] = []
        self.presses = self.refused = 0

    async def begin(self) -> None:
        host, *others = self.browsers
        await host.send("home.begin", self._ruleset)
        for at, browser in enumerate(others, 1):
            await browser.open(host.path)
            if at < _PLAYERS and "Join" in browser.labels:
                await browser.press("Join")
        await host.press("Start")

    async def play(self, until: float, pause: float) -> None:
        await asyncio.sleep(self._rng.uniform(0, pause))
        while time.perf_counter() < until:
            due = [
                (each, press) for each in self.browsers[:_PLAYERS] if (press := each.next_press(self._rng))
            ]
            if "Rematch" in self.browsers[0].labels:
                await self.begin()
            elif due:
                await self._time(*self._rng.choice(due), pause)
                continue
            await asyncio.sleep(pause)

    async def _time(self, mover: Browser, button: Any, pause: float) -> None:
        others = [each for each in self.browsers if each is not mover]
        for each in others:
            each.changed_at = None
        began = time.perf_counter()
        reply = await mover.send(button["does"]["name"], *button["does"]["args"])
        self.presses += 1
        self.refused += reply["type"] == "refused"
        await asyncio.sleep(pause * self._rng.uniform(0.5, 1.5))
        # A page that is still on its way must count as late, and not as unchanged.
        await asyncio.gather(*(each.refresh() for each in others if each.changed_at is None))
        if arrivals := [each.changed_at for each in others if each.changed_at]:
            self.waits.append((max(arrivals) - began) * 1000)


@asynccontextmanager
async def running_table() -> AsyncIterator[tuple[str, int]]:
    """Its address, and the id of its process."""
    with TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "cavegame_cogs", "table", "--port", "0"),
            cwd=folder,
            env=os.environ | {"CAVEGAME_DATABASE": f"{folder}/table.db", "PYTHONUNBUFFERED": "1"},
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            [url] = re.findall(r"http://[\d.:]+", (await process.stdout.readline()).decode())
            yield url, process.pid
        finally:
            process.terminate()
            await process.wait()


async def come_in(session: aiohttp.ClientSession, url: str, name: str) -> Browser:
    browser = Browser(await session.ws_connect(f"{url}/socket", origin=url))
    await browser.socket.send_json({"type": "hello", "secret": browser.secret, "path": ""})
    await browser.send("entrance.enter", "", name)
    return browser


async def first_board_bytes(session: aiohttp.ClientSession, url: str, browser: Browser) -> int:
    """The page, every file that a browser could need, the font, and each picture that the page names."""
    page = json.dumps(browser.page)
    total = len(page) + sum(_STATIC.values())
    for path in {*re.findall(r"art/\w+", page), "font"}:
        async with session.get(f"{url}/{path}", raise_for_status=True) as response:
            total += len(await response.read())
    return total


async def measure(games: int, browsers: int, seconds: float, pause: float) -> dict[str, float]:
    unlimited = aiohttp.TCPConnector(limit=0)
    async with running_table() as (url, pid), aiohttp.ClientSession(connector=unlimited) as session:
        parties = []
        for game in range(games):
            theirs = [await come_in(session, url, f"Ug {game}.{at}") for at in range(browsers)]
            parties.append(Party(LOBBY_GAMES[game % len(LOBBY_GAMES)], theirs, Random(game)))
            await parties[-1].begin()
        sizes = [
            await first_board_bytes(session, url, each) for p in parties for each in p.browsers[:_PLAYERS]
        ]
        cpu, until = cpu_seconds(pid), time.perf_counter() + seconds
        await asyncio.gather(*(party.play(until, pause) for party in parties))
        cpu, memory = cpu_seconds(pid) - cpu, peak_megabytes(pid)
        connected = sum(not each.reading.done() for party in parties for each in party.browsers)
    waits = sorted(wait for party in parties for wait in party.waits)
    presses = sum(party.presses for party in parties)
    return {
        "games": games,
        "connections": connected,
        "presses": presses,
        "refused": sum(party.refused for party in parties),
        "moves_seen_by_others": len(waits),
        "move_p50_ms": waits[len(waits) // 2],
        "move_p99_ms": waits[math.ceil(len(waits) * 0.99) - 1],
        "move_worst_ms": waits[-1],
        "cpu_ms_a_press": cpu * 1000 / presses,
        "rss_mb": memory,
        "first_board_kb": max(sizes) / 1000,
        "script_kb": sum(size for path, size in _STATIC.items() if path.suffix == ".js") / 1000,
    }


def show(report: dict[str, float]) -> None:
    aims = {"move_p99_ms": "250", "first_board_kb": "1,000", "script_kb": "150"}
    table = Table("", "Measured", "Aim")
    for figure, value in report.items():
        table.add_row(figure, f"{value:,.0f}", aims.get(figure, ""))
    Console().print(table)


def main(
    games: Annotated[int, typer.Option(min=1, max=25)] = 20,
    browsers: Annotated[int, typer.Option(min=2, max=10, help="In each game.")] = 10,
    seconds: Annotated[float, typer.Option(min=1)] = 120,
    pause: Annotated[float, typer.Option(min=0.1, help="The mean seconds between a game's moves.")] = 2,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Time moves at the touch table, with many browsers connected."""
    report = asyncio.run(measure(games, browsers, seconds, pause))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


if __name__ == "__main__":
    typer.run(main)
