"""Puts the real bot, as a process on SQLite, under a steady load from a fake Discord on this machine.

It needs Linux, for the bot's memory and CPU time. docs/performance.md explains the method and the figures.
"""

import asyncio
import gc
import json
import os
import re
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

# Run as a script, it would find neither its neighbours nor the fake Discord.
sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.crowd import Crowd
from benchmarks.seating import Seating, positions
from cavegame.store.games import Games
from tests.databases import opened
from tests.loopback.process import Bot, until
from tests.loopback.server import fake_discord

TARGETS = {"lost": 0, "late": 0, "ack_p99_ms": 250, "board_p99_ms": 2000}
COMPARED = ("ack_p99_ms", "board_p99_ms", "rss_mb", "startup_s")
MOST_IN_PLAY = 1000
_WHOLE_GAMES_OF_EACH_KIND = 14
_GLANCE = 0.25
_STEP, _MOST_STEPS = 1.25, 8

Figures = dict[str, Any]


@dataclass(frozen=True)
class Load:
    games: int
    rate: float
    seconds: float
    step_seconds: float
    more_games: int
    games_in_a_server: int


async def measure(load: Load, folder: Path) -> Figures:
    in_play = min(load.games, MOST_IN_PLAY)
    whole_games = positions(min(_WHOLE_GAMES_OF_EACH_KIND, in_play // 20 + 1))
    async with fake_discord() as discord, Bot(discord, folder) as bot:
        seating = Seating(discord, whole_games, load.games_in_a_server)
        crowd = Crowd(discord, await seating.add(bot.database, in_play))
        await seating.add(bot.database, load.games - in_play, idle=True)
        await bot.start()
        await until(lambda: crowd.has_boards, patience=600)
        await crowd.quiet()
        await bot.stop()

        report = {"games": load.games, "rate": load.rate, **await _run(bot, crowd, load)}
        if load.more_games > load.games:
            await bot.stop()
            await seating.add(bot.database, load.more_games - load.games, idle=True)
            more = {"games": load.more_games, "rate": load.rate, **await _run(bot, crowd, load)}
            report |= {"more_games": more, "ratios": {name: more[name] / report[name] for name in COMPARED}}
        if load.step_seconds:
            report |= await _climb(crowd, load) if _keeps_up(report) else {"falls_behind_at": load.rate}
        await bot.stop()
        if discord.malformed or "Traceback" in bot.output:
            sys.exit("\n".join([*discord.malformed, bot.output]))
    return report


async def _run(bot: Bot, crowd: Crowd, load: Load) -> Figures:
    """From a new process, as soon as it has finished starting."""
    # Or this process would stop to sweep its thousands of messages, and the bot would get the blame.
    gc.freeze()
    startup = await bot.start()
    warm_up = await _idle(bot)
    await crowd.quiet()
    bot_before, own_before = sum(map(_cpu_seconds, _family(bot))), _cpu_seconds(os.getpid())
    figures = (await crowd.press(load.rate, load.seconds)).figures()
    each = 1000 / figures["presses"]
    async with opened(bot.database) as database:
        figures["lost"] += len(await Games(database).unpublished())
    return figures | {
        "rss_mb": sum(map(_peak_megabytes, _family(bot))),
        "startup_s": startup,
        "warm_up_s": warm_up,
        "cpu_ms_per_press": (sum(map(_cpu_seconds, _family(bot))) - bot_before) * each,
        "fake_discord_cpu_ms_per_press": (_cpu_seconds(os.getpid()) - own_before) * each,
        "load_average": os.getloadavg()[0],
    }


async def _idle(bot: Bot) -> float:
    """Wait while it paints its backdrops, and give the seconds that this took."""
    began, used = time.perf_counter(), -1.0
    while (now_used := sum(map(_cpu_seconds, _family(bot)))) > used + _GLANCE / 10:
        used = now_used
        await asyncio.sleep(_GLANCE)
    return time.perf_counter() - began - _GLANCE


def _keeps_up(figures: Figures) -> bool:
    return all(figures[name] <= most for name, most in TARGETS.items())


async def _climb(crowd: Crowd, load: Load) -> Figures:
    """Raise the rate step by step, until a target is missed."""
    for step in range(1, _MOST_STEPS + 1):
        rate = load.rate * _STEP**step
        if not _keeps_up((await crowd.press(rate, load.step_seconds)).figures()):
            return {"falls_behind_at": rate}
    return {"falls_behind_at": None}


def _family(bot: Bot) -> list[int]:
    """The bot's process, and the one that draws for it."""
    pids = [int(each.name) for each in Path("/proc").glob("[0-9]*")]
    return [pid for pid in pids if str(bot.process.pid) in (str(pid), *_status(pid)[1:2])]


def _status(pid: int) -> list[str]:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []


def _cpu_seconds(pid: int) -> float:
    fields = _status(pid)
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6


def show(report: Figures) -> None:
    more, ratios = report.get("more_games", {}), report.get("ratios", {})
    table = Table("", "Measured", *(("With more games", "Ratio") if more else ()))
    for name, figure in report.items():
        if not isinstance(figure, dict):
            row = (figure, more.get(name), ratios.get(name)) if more else (figure,)
            table.add_row(name, *("" if each is None else f"{round(each, 2):,g}" for each in row))
    table.caption = ", ".join(f"{share:.0%} {kind}" for kind, share in report["mix"].items())
    Console().print(table)


def main(
    games: Annotated[int, typer.Option(min=1, help=f"Open games. Up to {MOST_IN_PLAY} are pressed.")] = 1000,
    rate: Annotated[float, typer.Option(min=1, help="Presses a second.")] = 50,
    duration: Annotated[float, typer.Option(min=1, help="Seconds of pressing.")] = 60,
    more_games: Annotated[int, typer.Option(min=0, help="Run again with this many; 0 skips.")] = 10_000,
    step: Annotated[float, typer.Option(min=0, help="Seconds at each higher rate; 0 skips.")] = 8,
    games_in_a_server: Annotated[int, typer.Option(min=1)] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Measure how quickly the bot answers a steady stream of presses."""
    with tempfile.TemporaryDirectory() as folder:
        load = Load(games, rate, duration, step, more_games, games_in_a_server)
        report = asyncio.run(measure(load, Path(folder)))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


if __name__ == "__main__":
    typer.run(main)
