"""Serving the page, its pictures and its socket, to those who come by one of our own addresses."""

import asyncio
import importlib
import pkgutil
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from ipaddress import ip_address
from pathlib import Path

import msgspec
from aiohttp import WSMsgType, web
from yarl import URL

from cavegame.rules.refusals import Refusal
from cavegame_web import limits, pages
from cavegame_web.connection import Connection
from cavegame_web.messages import Farewell, Hello
from cavegame_web.site import Site
from cavegame_web.visit import Visit

LOOPBACK = "127.0.0.1"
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
        self._sockets: dict[web.WebSocketResponse, str] = {}
        """The secret of each, once it has given one."""
        for module in pkgutil.walk_packages(pages.__path__, f"{pages.__name__}."):
            importlib.import_module(module.name)

    @asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[int]:
        """Gives the port, which is a free one if 0 was asked for."""
        app = web.Application(middlewares=[self._check_host], client_max_size=1024)
        app.router.add_get("/", _index)
        app.router.add_get("/socket", self._socket)
        app.router.add_get("/art/{key}", self._art)
        app.router.add_static("/static", _STATIC)
        app.on_response_prepare.append(_add_headers)
        app.on_shutdown.append(self._close_sockets)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise Refusal(f"Port {port} cannot be used ({error.strerror}). Give another.") from None
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()

    @web.middleware
    async def _check_host(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's name could be pointed at this machine, to make its pages count as ours."""
        if request.host.lower().rsplit(":", 1)[0] not in self._hosts:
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
        socket = web.WebSocketResponse(heartbeat=20, max_msg_size=limits.LONGEST_MESSAGE, compress=False)
        await socket.prepare(request)
        self._sockets[socket] = ""
        try:
            await (await self._greet(request, socket)).run()
        except Refusal as why:
            await socket.send_frame(msgspec.json.encode(Farewell(str(why))), WSMsgType.TEXT)
        finally:
            del self._sockets[socket]
        await socket.close()
        return socket

    async def _greet(self, request: web.Request, socket: web.WebSocketResponse) -> Connection:
        if len(self._sockets) > limits.MOST_CONNECTIONS:
            raise Refusal(f"The table is full: it takes {limits.MOST_CONNECTIONS} browsers at once.")
        try:
            hello = msgspec.json.decode(await socket.receive_str(timeout=limits.PATIENCE), type=Hello)
        except (TimeoutError, TypeError, msgspec.DecodeError):
            raise Refusal("That was not understood. Reload the page.") from None
        if list(self._sockets.values()).count(hello.secret) >= limits.MOST_TABS:
            raise Refusal(f"The table is open in {limits.MOST_TABS} tabs already. Close one.")
        self._sockets[socket] = hello.secret
        ticket = self._site.ticket(hello.link) if hello.link else None
        visit = Visit(self._site, hello.secret, request.remote or "", _is_local(request), ticket)
        return Connection(socket, visit, hello.path)

    async def _close_sockets(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(drain=False) for socket in self._sockets))


def _is_local(request: web.Request) -> bool:
    """A proxy on this machine connects from loopback too, so the page must also have that address."""
    by_proxy = any(header in request.headers for header in _FORWARDED)
    by_name = URL(f"//{request.host}").host in (LOOPBACK, "localhost")
    return by_name and not by_proxy and ip_address(request.remote or "0.0.0.0").is_loopback


async def _index(_: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
