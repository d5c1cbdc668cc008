"""Runs the real `cavegame` command against a fake Discord: launcher.py PORT HASTE"""

import sys
from dataclasses import astuple

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from cavegame.tables import clocks, hall
from cavegame_cogs.cli import main

HOST = "127.0.0.1"


def stay_on_this_machine(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] not in (HOST, "localhost"):
        raise RuntimeError(f"the bot looked for {arguments[0]}")


def hasten(times):
    """Shorten every wait that is counted in minutes."""
    clocks.GRACE /= times
    hall._LOOK_FOR_ORPHANS /= times
    for pace, allowance in clocks.ALLOWANCES.items():
        clocks.ALLOWANCES[pace] = clocks.Allowance(*(wait and wait / times for wait in astuple(allowance)))


if __name__ == "__main__":
    port, haste = sys.argv.pop(1), sys.argv.pop(1)
    sys.addaudithook(stay_on_this_machine)
    Route.BASE = f"http://{HOST}:{port}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{HOST}:{port}/gateway")
    hasten(float(haste))
    main()
