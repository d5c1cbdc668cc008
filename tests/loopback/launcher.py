"""Runs the real `cavegame` command against a fake Discord: launcher.py PORT [SECONDS]"""

import os
import sys
import time
from types import SimpleNamespace

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from cavegame.scenarios import catalogue
from cavegame.store.sqlite_connection import SqliteConnection
from cavegame.tables import clocks, jobs, timekeeper
from cavegame.tables.snapshot import Pace
from cavegame_cli import main, running

HOST = "127.0.0.1"


def stay_on_this_machine(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in (HOST, "localhost"):
        raise RuntimeError(f"the bot looked for {arguments[0]}")


def hasten(turn):
    """Give a live turn this many seconds, and shorten the other long waits to suit."""

    async def at_once(*_, **__):
        pass

    clocks.ALLOWANCES[Pace.LIVE] = clocks.Allowance(plan=turn, pick=turn, vote=turn, notice=turn / 2)
    clocks.GRACE, timekeeper._LOOK_FOR_ORPHANS, jobs._RETRY_SECONDS = turn / 2, turn / 10, (turn / 10,)
    discord.Client.before_identify_hook = at_once
    # Painting every scenario's backdrop would be most of the work of each start.
    running.catalogue = SimpleNamespace(names=lambda: ["quick-battle"], built_in=catalogue.built_in)


def slow_down(seconds):
    """Give SQLite a slow disk."""
    commit = SqliteConnection.commit_durably

    def slowly(connection):
        time.sleep(seconds)
        commit(connection)

    SqliteConnection.commit_durably = slowly


if __name__ == "__main__":
    port, *turn = sys.argv[1:]
    del sys.argv[1:]
    sys.addaudithook(stay_on_this_machine)
    Route.BASE = f"{os.environ.get('LOOPBACK_SCHEME', 'http')}://{HOST}:{port}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    if seconds := os.environ.get("LOOPBACK_SLOW_COMMIT"):
        slow_down(float(seconds))
    if turn:
        hasten(float(*turn))
    main()
