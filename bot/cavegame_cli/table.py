"""`cavegame table`: the touch table by itself."""

import asyncio
import io
import socket
from ipaddress import ip_address
from typing import Annotated

import ifaddr
import segno
import typer

from cavegame.app import App
from cavegame.host_settings import LOOPBACK, HostSettings
from cavegame.render.render_queue import render_queue
from cavegame.rules.refusals import Refusal
from cavegame_cli.running import tune_for_many_threads, until_stopped
from cavegame_cogs import logs
from cavegame_web.rooms import HOUSE
from cavegame_web.server import Server
from cavegame_web.site import Site

USUAL_PORT = 8642
"""It is fixed because a browser keeps its secret, and so its seats, for one address."""


def table(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = USUAL_PORT,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network join.")] = False,
) -> None:
    """Play in a browser, moving the figures by hand. It needs no token and no internet."""
    settings = HostSettings.load()
    logs.set_up("WARNING")
    tune_for_many_threads()
    with render_queue.in_a_worker():
        until_stopped(_serve(App(settings.database), port, _lan_addresses() if lan else []))


def _lan_addresses() -> list[str]:
    """This machine's, the likeliest to be the Wi-Fi's first."""
    found = (ip_address(str(ip.ip)) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    if not usable:
        raise Refusal("This machine is on no network. Join the Wi-Fi, or leave out --lan.")
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), address.startswith("172."))
    )


async def _serve(app: App, port: int, addresses: list[str]) -> None:
    site, name = Site(app), socket.gethostname().lower()
    server = Server(site, [*addresses, name, f"{name}.local"] if addresses else [])
    with app.slow_lane.in_a_worker():
        try:
            await app.database.require_no_older_user()
            await app.service.open()
            await site.rooms.open()
            async with server.serving("0.0.0.0" if addresses else LOOPBACK, port) as port:
                typer.echo(
                    f"The table is at http://{LOOPBACK}:{port}/ (Ctrl+C stops it, and games are kept)."
                )
                if addresses:
                    site.lan_address = f"http://{addresses[0]}:{port}/"
                    _invite(site, [f"http://{address}:{port}/" for address in addresses])
                await asyncio.Event().wait()
        finally:
            await app.service.close()


def _invite(site: Site, urls: list[str]) -> None:
    code, picture = site.rooms.by_id[HOUSE].code, io.StringIO()
    segno.make_qr(f"{urls[0]}#join/{code}").terminal(picture, compact=True)
    typer.echo(f"On other devices, scan this, or open {' or '.join(urls)} and give the room code {code}.")
    typer.echo(picture.getvalue())
