"""Puts the real bot, as a process on SQLite, under a steady load from a fake Discord on this machine.

It needs Linux, for the bot's memory and CPU time. docs/performance.md explains the method and the figures.
"""

import asyncio
import gc
import json
import os
import sqlite3
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

# Run as a script, it would find neither its neighbours nor the fake Discord.
sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.crowd import Crowd, Spell
from benchmarks.frame import mid_game_fleet, peer_frame
from benchmarks.processes import cpu_seconds, peak_megabytes
from benchmarks.seating import Seating, positions
from tests.loopback.process import Bot
from tests.loopback.server import FakeDiscord, fake_discord

TARGETS = {"lost": 0, "unsent": 0, "late": 0, "ack_p99_ms": 250, "board_p99_ms": 2000}
COMPARED = ("ack_p99_ms", "board_p99_ms", "rss_mb", "startup_s")
MOST_IN_PLAY = 1000
_WHOLE_GAMES_OF_EACH_KIND = 14
_GLANCE, _LONGEST_WAIT = 0.25, 60
_FRAMES = 25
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
    slow_commit: float


async def measure(load: Load, folder: Path) -> Figures:
    in_play = min(load.games, MOST_IN_PLAY)
    whole_games = positions(min(_WHOLE_GAMES_OF_EACH_KIND, in_play // 20 + 1))
    async with (
        fake_discord(channel_limits=True, global_limit=False) as discord,
        Bot(discord, folder, slow_commit=load.slow_commit) as bot,
    ):
        seating = Seating(discord, whole_games, load.games_in_a_server)
        crowd = Crowd(discord, await seating.add(bot.database, in_play))
        await seating.add(bot.database, load.games - in_play, idle=True)
        await bot.start()
        await _settle(bot, crowd, patience=600)
        await bot.stop()

        report = {"games": load.games, "rate": load.rate, **await _run(discord, bot, crowd, load)}
        if load.more_games > load.games:
            await bot.stop()
            await seating.add(bot.database, load.more_games - load.games, idle=True)
            more = {"games": load.more_games, "rate": load.rate, **await _run(discord, bot, crowd, load)}
            report |= {"more_games": more, "ratios": {name: more[name] / report[name] for name in COMPARED}}
        if load.step_seconds:
            report |= await _climb(discord, bot, crowd, load, report)
        await bot.stop()
        if discord.malformed or "Traceback" in bot.output:
            sys.exit("\n".join([*discord.malformed, bot.output]))
    return report


async def _run(discord: FakeDiscord, bot: Bot, crowd: Crowd, load: Load) -> Figures:
    """From a new process, as soon as it has finished starting."""
    # Or this process would stop to sweep its thousands of messages, and the bot would get the blame.
    gc.freeze()
    frames = _battleship_ms()
    startup = await bot.start()
    warm_up = await _idle(bot)
    await crowd.quiet()
    bot_before, own_before = cpu_seconds(bot.process.pid), cpu_seconds(os.getpid(), with_family=False)
    figures = await _spell(discord, bot, crowd, load.rate, load.seconds)
    each = 1000 / figures["presses"]
    cpu = (cpu_seconds(bot.process.pid) - bot_before) * each
    own = (cpu_seconds(os.getpid(), with_family=False) - own_before) * each
    frame = statistics.mean(frames + _battleship_ms())
    return figures | {
        "rss_mb": peak_megabytes(bot.process.pid),
        "startup_s": startup,
        "warm_up_s": warm_up,
        "cpu_ms_per_press": cpu,
        "battleship_frame_ms": frame,
        "cpu_ratio": cpu / frame,
        "fake_discord_cpu_ms_per_press": own,
        "load_average": os.getloadavg()[0],
    }


async def _spell(discord: FakeDiscord, bot: Bot, crowd: Crowd, rate: float, seconds: float) -> Figures:
    before, began = _commits(bot), time.perf_counter()
    spell = await crowd.press(rate, seconds)
    ended, commits = time.perf_counter(), _commits(bot) - before
    behind = await _settle(bot, crowd, _LONGEST_WAIT)
    spell.uploaded = discord.uploaded
    figures, unsaved = spell.figures(), spell.by_party.total() - _saved(spell, _commits(bot) - before)
    return figures | {
        "lost": max(figures["lost"], unsaved) + behind,
        "saved_per_s": _saved(spell, commits) / (ended - began),
        "settled_s": max(0, crowd.last_heard - ended),
        "boards_without_pictures": sum(not party.board.alts for party in crowd.parties),
    }


def _saved(spell: Spell, commits: Counter[int]) -> int:
    """A step of the computer's is a commit too, so no game counts for more than its presses."""
    return sum(min(presses, commits[party.channel]) for party, presses in spell.by_party.items())


def _commits(bot: Bot) -> Counter[int]:
    """By channel."""
    return Counter(dict(_ask(bot, "SELECT channel, sum(version) FROM games GROUP BY channel")))


def _ask(bot: Bot, query: str) -> list[Any]:
    with closing(sqlite3.connect(bot.database)) as database:
        return database.execute(query).fetchall()


async def _settle(bot: Bot, crowd: Crowd, patience: float) -> int:
    """Wait until the bot has shown everything. Gives the number of games that it has not."""
    give_up_at = time.perf_counter() + patience
    while True:
        await crowd.quiet()
        [(behind,)] = _ask(bot, "SELECT count(*) FROM games WHERE unpublished > 0")
        if not behind or time.perf_counter() > give_up_at:
            return behind


def _battleship_ms() -> list[float]:
    """The CPU time of some frames, which says how quick this machine is just now."""
    times = []
    for fleet in [mid_game_fleet() for _ in range(_FRAMES + 1)]:
        began = time.process_time()
        peer_frame(fleet)
        times.append((time.process_time() - began) * 1000)
    return times[1:]


async def _idle(bot: Bot) -> float:
    """Wait while it paints its backdrops, and give the seconds that this took."""
    began, used = time.perf_counter(), -1.0
    while (now_used := cpu_seconds(bot.process.pid)) > used + _GLANCE / 10:
        used = now_used
        await asyncio.sleep(_GLANCE)
    return time.perf_counter() - began - _GLANCE


def _keeps_up(figures: Figures) -> bool:
    return all(figures[name] <= most for name, most in TARGETS.items())


async def _climb(discord: FakeDiscord, bot: Bot, crowd: Crowd, load: Load, first: Figures) -> Figures:
    """Raise the rate step by step until a target is missed, and then to twice and four times that."""
    rate, steps = load.rate, [first]
    while _keeps_up(steps[-1]):
        if len(steps) > _MOST_STEPS:
            return {"falls_behind_at": None}
        rate *= _STEP
        steps.append(await _spell(discord, bot, crowd, rate, load.step_seconds))
    found = {"falls_behind_at": rate, "saved_per_s_until_then": max(step["saved_per_s"] for step in steps)}
    for name, times in (("twice", 2), ("four_times", 4)):
        figures = await _spell(discord, bot, crowd, rate * times, load.step_seconds)
        found |= {f"{key}_at_{name}": figures[key] for key in ("saved_per_s", "lost", "late")}
    return found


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
    slow_commit: Annotated[float, typer.Option(min=0, help="Seconds added to each commit.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Measure how quickly the bot answers a steady stream of presses."""
    with tempfile.TemporaryDirectory() as folder:
        load = Load(games, rate, duration, step, more_games, games_in_a_server, slow_commit)
        report = asyncio.run(measure(load, Path(folder)))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


if __name__ == "__main__":
    typer.run(main)
