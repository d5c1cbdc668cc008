"""Serving the page, its pictures and its socket, to those who come by one of our own addresses."""

import asyncio
import importlib
import pkgutil
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from importlib.resources import files
from ipaddress import ip_address
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web

from cavegame.host_settings import LOOPBACK
from cavegame.rules.refusals import Refusal
from cavegame_web import limits, pages
from cavegame_web.connection import Connection
from cavegame_web.messages import NOT_UNDERSTOOD, Farewell, Hello
from cavegame_web.other_processes import follow_other_processes
from cavegame_web.site import Site
from cavegame_web.visit import Visit

_STATIC = Path(__file__).with_name("static")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=604800, immutable"}
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Real-IP")
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    def __init__(self, site: Site, hosts: Collection[str] = ()) -> None:
        """`hosts` are the names and addresses by which it is reached, other than loopback's."""
        self._site, self._hosts = site, {LOOPBACK, "localhost", *hosts}
        self._sockets: dict[web.WebSocketResponse, str | int | None] = {}
        """The sender of each, once it has said who it is."""
        self._silent: list[web.Request] = []
        for module in pkgutil.walk_packages(pages.__path__, f"{pages.__name__}."):
            importlib.import_module(module.name)

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[int]:
        """Gives the port, which is a free one if 0 was asked for."""
        app = web.Application(middlewares=[self._check_host], client_max_size=1024)
        app.router.add_get("/", _index)
        app.router.add_get("/font", _font)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/art/{key}", self._art)
        app.router.add_static("/static", _STATIC)
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.append(self._close_sockets)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        shared = self._site.app.database.shared
        following = asyncio.create_task(follow_other_processes(self._site)) if shared else None
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise Refusal(f"Port {port} cannot be used ({error.strerror}). Give another.") from None
            yield runner.addresses[0][1]
        finally:
            if following:
                following.cancel()
            await runner.cleanup()

    @web.middleware
    async def _check_host(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's name could be pointed at this machine, to make its pages count as ours."""
        if _host_name(request) not in self._hosts:
            raise web.HTTPMisdirectedRequest(text="This table is not served by that name.")
        return await handler(request)

    async def _art(self, request: web.Request) -> web.Response:
        if (file := await self._site.gallery.file(request.match_info["key"])) is None:
            raise web.HTTPNotFound
        return web.Response(body=file, content_type="image/webp", headers=_FOR_GOOD)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin", "").partition("://")[2].lower() != request.host.lower():
            raise web.HTTPForbidden(text="Only the table's own page may connect.")
        # Compressed sizes could betray a secret beside a name that someone else chose.
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=limits.LONGEST_READ, compress=False)
        await socket.prepare(request)
        self._sockets[socket] = None
        try:
            await (await self._greet(request, socket)).run()
        except Refusal as why:
            with suppress(ConnectionError):
                await socket.send_frame(msgspec.json.encode(Farewell(str(why))), WSMsgType.TEXT)
        finally:
            del self._sockets[socket]
        await socket.close()
        return socket

    async def _greet(self, request: web.Request, socket: web.WebSocketResponse) -> Connection:
        hello = await self._hello(request, socket)
        ticket = self._site.ticket(hello.link)
        visit = Visit(self._site, hello.secret, request.remote or "", _is_local(request), ticket)
        senders = list(filter(None, self._sockets.values()))
        if len(senders) >= limits.MOST_CONNECTIONS:
            raise Refusal(f"The table is full: it takes {limits.MOST_CONNECTIONS} browsers at once.")
        if senders.count(visit.sender) >= limits.MOST_TABS:
            raise Refusal(f"The table is open in {limits.MOST_TABS} tabs already. Close one.")
        self._sockets[socket] = visit.sender
        return Connection(socket, visit, hello.path, partial(_hang_up, request))

    async def _hello(self, request: web.Request, socket: web.WebSocketResponse) -> Hello:
        """The one that has been silent longest gives way, so that silent sockets cannot keep people out."""
        if len(self._silent) >= limits.MOST_CONNECTIONS:
            _hang_up(self._silent.pop(0))
        self._silent.append(request)
        try:
            async with asyncio.timeout(limits.PATIENCE):
                return msgspec.json.decode(await socket.receive_str(), type=Hello)
        except (TimeoutError, TypeError, RecursionError, msgspec.DecodeError):
            raise Refusal(NOT_UNDERSTOOD) from None
        finally:
            self._silent = [other for other in self._silent if other is not request]

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(drain=False) for socket in self._sockets))


def _host_name(request: web.Request) -> str:
    return request.host.lower().rsplit(":", 1)[0]


def _hang_up(request: web.Request) -> None:
    """Closing politely would wait for ever on a browser that has stopped reading."""
    if request.transport:
        request.transport.abort()


def _is_local(request: web.Request) -> bool:
    """A proxy on this machine connects from loopback too, so the page must also have that address."""
    by_proxy = any(header in request.headers for header in _FORWARDED)
    by_name = _host_name(request) in (LOOPBACK, "localhost")
    return by_name and not by_proxy and ip_address(request.remote or "0.0.0.0").is_loopback


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")


async def _font(_: web.Request) -> web.Response:
    font = files("cavegame_data") / "fonts" / "FredokaOne-Regular.ttf"
    return web.Response(body=font.read_bytes(), content_type="font/ttf", headers=_FOR_GOOD)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
