"""Times `standings`, `daily` and `me` in a big club, and in one of a tenth the size.

Each club is one server on SQLite. The real commands run from their start to the reply that Discord would be
sent, with a stand-in for the interaction. The two clubs take turns, so that both meet the same machine.
"""

import asyncio
import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Annotated, Any

import discord
import msgspec
import typer
from rich.console import Console
from rich.table import Table as Printed
from sqlalchemy import Table, create_engine

from cavegame.club import skill
from cavegame.club.clan_recruits import new_history
from cavegame.games.registry import KITS
from cavegame.host_settings import HostSettings
from cavegame.store import club_schema, schema
from cavegame.store.daily import Tries
from cavegame_cogs.bot import Cavegame
from cavegame_cogs.cogs.daily import DailyCog
from cavegame_cogs.cogs.league import LeagueCog
from cavegame_cogs.cogs.me import MeCog

SERVER, KEENEST = 1, 1
RESULTS_EACH, DAYS_OF_SCORES = 10, 7
KEENEST_SHARE = 0.01
"""Of all the results."""


def rows(members: int, today: int, now: float) -> Iterator[tuple[Table, list[dict[str, Any]]]]:
    """Everyone has a clan, a rating at every game, and a hunt on each of the last ten days."""
    rng, people, ids = (
        Random(0),
        range(1, members + 1),
        [f"{n:012x}" for n in range(members * RESULTS_EACH // 2)],
    )
    game = {"guild": SERVER, "channel": 1, "opened_at": now, "ended_at": now, "version": 1, "format": 2}
    yield (
        schema.games,
        [game | {"id": id, "ruleset": rng.choice(list(KITS)), "snapshot": bytes(1000)} for id in ids],
    )
    results = []
    for at, id in enumerate(ids):
        winner, loser = rng.sample(people[1:], 2)
        winner = KEENEST if at < 2 * KEENEST_SHARE * len(ids) else winner
        results += [
            {"game": id, "person": winner, "result": "won"},
            {"game": id, "person": loser, "result": "lost"},
        ]
    yield schema.members, results
    blanks = (skill.blank(person, SERVER, ruleset) for person in people for ruleset in KITS)
    played = {"name": "Ug", "played": 3}
    yield (
        club_schema.ratings,
        [each._asdict() | played | {"points": int(rng.gauss(1100, 120))} for each in blanks],
    )
    history = msgspec.json.encode(new_history(rng))
    yield (
        club_schema.clans,
        [{"person": person, "key": f"clan{person}", "history": history} for person in people],
    )
    tries = [
        Tries(person, today - ago, ids[0], None, score=rng.randrange(100), streak=RESULTS_EACH - ago)
        for ago in range(RESULTS_EACH)
        for person in people
    ]
    yield club_schema.daily_tries, [each._asdict() for each in tries]
    yield (
        club_schema.daily_scores,
        [
            {"day": each.day, "guild": SERVER, "person": each.person, "name": "Ug", "score": each.score}
            for each in tries[: DAYS_OF_SCORES * members]
        ],
    )


async def club_of(members: int, file: Path) -> Cavegame:
    bot = Cavegame(HostSettings(token=None, database=str(file)))
    await bot.service.open()
    engine = create_engine(f"sqlite:///{file}")
    with engine.begin() as connection:
        for table, made in rows(members, bot.club.daily.today, bot.service.now()):
            connection.execute(table.insert(), made)
    engine.dispose()
    return bot


async def ask(bot: Cavegame, command: Any, person: int) -> float:
    """The milliseconds of CPU time, the database's included, until the reply is ready."""
    sent: dict[str, Any] = {}

    async def send(**reply: Any) -> None:
        sent.update(reply)

    interaction = SimpleNamespace(
        client=bot,
        guild_id=SERVER,
        channel_id=1,
        message=None,
        permissions=discord.Permissions.none(),
        user=SimpleNamespace(id=person, display_name="Ug"),
        response=SimpleNamespace(defer=send),
        edit_original_response=send,
    )
    began = time.process_time()
    await command(interaction)
    if "view" not in sent:
        raise RuntimeError(f"{command.__name__} gave no screen, but said: {sent.get('content')}")
    return 1000 * (time.process_time() - began)


async def measure(members: int, asks: int) -> dict[str, Any]:
    sizes, rng = {"tenth": members // 10, "whole": members}, Random(1)
    waits: dict[str, dict[str, list[float]]] = {}
    with TemporaryDirectory() as folder:
        bots = {name: await club_of(size, Path(folder) / f"{name}.db") for name, size in sizes.items()}
        try:
            for _ in range(asks + 1):
                for name, bot in bots.items():
                    for label, command, person in (
                        ("standings", LeagueCog(bot).standings, rng.randint(2, sizes[name])),
                        ("daily", DailyCog(bot).daily, rng.randint(2, sizes[name])),
                        ("me", MeCog(bot).me, rng.randint(2, sizes[name])),
                        ("me_of_the_keenest", MeCog(bot).me, KEENEST),
                    ):
                        waits.setdefault(label, {}).setdefault(name, []).append(
                            await ask(bot, command, person)
                        )
        finally:
            for bot in bots.values():
                await bot.service.close()
    commands = {}
    for label, by_size in waits.items():
        # The first ask lays the day's hunt and draws it.
        tenth, whole = (statistics.mean(by_size[name][1:]) for name in sizes)
        commands[label] = {"tenth_cpu_ms": tenth, "whole_cpu_ms": whole, "ratio": whole / tenth}
    return {"members": members, "results": members * RESULTS_EACH, "asks": asks, "commands": commands}


def show(report: dict[str, Any]) -> None:
    title = f"{report['members']} members, {report['results']} results"
    table = Printed("", *report["commands"]["me"], title=title)
    for label, figures in report["commands"].items():
        table.add_row(label, *(f"{figure:.2f}" for figure in figures.values()))
    Console().print(table)


def main(
    members: Annotated[int, typer.Option(min=30, help="In the big club.")] = 10_000,
    asks: Annotated[int, typer.Option(min=1, help="Of each command in each club.")] = 300,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Time the club's commands in a big server, and in one of a tenth the size."""
    report = asyncio.run(measure(members, asks))
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


if __name__ == "__main__":
    typer.run(main)
