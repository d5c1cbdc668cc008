"""A fake Discord on this machine's loopback address: simcord's backend behind real sockets, in real time."""

import socket
from collections import Counter, deque
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from types import SimpleNamespace

import msgspec
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError

from tests.discord_rules.rate_limits import BY_INTERACTION, RateLimits, TooManyRequests
from tests.discord_rules.rules import Rules
from tests.loopback.gateway import Gateway

TOKEN = "made-up.loopback.token"
_HOST = "127.0.0.1"


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    body: dict | list | None

    @property
    def by_interaction(self):
        """These are outside Discord's limit of 50 requests a second."""
        return self.path.startswith(BY_INTERACTION)

    @property
    def acknowledges(self):
        return self.path.startswith("/interactions/")


@dataclass(frozen=True)
class Trouble:
    status: int
    done_anyway: bool = False
    words: str = "Trouble"
    code: int = 0


class FakeDiscord:
    def __init__(self, port, rate_limits):
        self.port, self.rate_limits = port, rate_limits
        self.backend = Backend(clock=SimpleNamespace(now=lambda: datetime.now(UTC)))
        self.backend.http_requests = self.backend.transcript = deque(maxlen=0)
        self.gateway = Gateway(self.backend)
        self.trouble = lambda request: None
        """Gives the `Trouble` that a request is to meet, if any."""
        self.listeners = []
        """Each is called with every request that took effect, and its answer."""
        self.requests, self.uploaded = Counter(), 0
        self._rules = Rules(self.backend)
        self.malformed = self._rules.breaches

    async def serve(self, incoming):
        if incoming.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _reply({"code": 0, "message": "401: Unauthorized"}, 401)
        try:
            body, files = await _read(incoming)
        except ConnectionError:
            return web.Response(status=400)
        request = Request(incoming.method, incoming.path.removeprefix("/api"), body)
        self.requests["exempt" if request.by_interaction else "limited"] += 1
        self.uploaded += incoming.content.total_bytes
        try:
            headers = self.rate_limits.admit(request.method, request.path)
        except TooManyRequests as error:
            return _reply(error.to_json(), error.status, error.headers)
        trouble = self.trouble(request)
        if trouble is None or trouble.done_anyway:
            reply = self._carry_out(request, dict(incoming.query), files)
            reply.headers.update(headers)
        if trouble is None:
            return reply
        return _reply(
            {"code": trouble.code, "message": trouble.words, "retry_after": 0.05, "global": False},
            trouble.status,
        )

    def _carry_out(self, request, query, files):
        try:
            answer = self._rules.answer(
                request.method, request.path, json=request.body, params=query, files=files
            )
        except TooManyRequests as error:
            error.retry_after *= self.rate_limits.time_scale
            return _reply(error.to_json(), error.status, error.headers)
        except BackendError as error:
            if error.code in (0, 50035):
                self.malformed.append(f"{request.method} {request.path}: {error}")
            return _reply(error.to_json(), error.status)
        self.backend.cdn._blobs.clear()
        for listener in self.listeners:
            listener(request, answer)
        return _reply(answer)


async def _read(incoming):
    """Gives the JSON and the files, which keep their names and lose their bytes."""
    whole = await incoming.read()
    if incoming.content_type != "multipart/form-data":
        return (msgspec.json.decode(whole) if whole else None), []
    # discord.py sends the JSON first, and it lists every file. aiohttp's own reader is many times slower.
    start = whole.index(b"\r\n\r\n") + 4
    body = msgspec.json.decode(whole[start : whole.index(b"\r\n", start)])
    uploads = [each for each in body.get("data", body)["attachments"] if isinstance(each["id"], int)]
    assert whole.count(b'; filename="') == len(uploads)
    return body, [SimpleNamespace(filename=u["filename"], description=None, fp=BytesIO()) for u in uploads]


def _reply(answer, status=200, headers=()):
    if answer is None:
        return web.Response(status=204)
    # discord.py wants exactly this type, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **dict(headers)}
    return web.Response(body=msgspec.json.encode(answer), status=status, headers=headers)


@asynccontextmanager
async def fake_discord(*, channel_limits=True, global_limit=True, time_scale=1):
    limits = RateLimits(channel_limits=channel_limits, global_limit=global_limit, time_scale=time_scale)
    with socket.create_server((_HOST, 0), backlog=1024) as listening:
        fake = FakeDiscord(listening.getsockname()[1], limits)
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes(
            [web.get("/gateway", fake.gateway.serve), web.route("*", "/api/{path:.*}", fake.serve)]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.SockSite(runner, listening, backlog=1024).start()
            yield fake
        finally:
            await runner.cleanup()
