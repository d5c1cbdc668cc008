"""Between the bot and the simulated Discord: it records, enforces what simcord does not, and fails."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatch

import aiohttp
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

from tests.bot.faults.limits import breaches

_EPHEMERAL, _NONCE_LIFE = 64, 180


@dataclass
class Request:
    method: str
    path: str
    body: dict
    """The message, whether or not it is wrapped in an interaction's first reply."""
    files: dict[str, bytes]
    reader: int | None = None
    """The one person who can see it, or None if the whole channel can."""
    refused: bool = True

    def matches(self, route):
        return fnmatch(f"{self.method} {self.path}", route)


@dataclass
class Fault:
    route: str
    error: Exception
    after: bool
    skip: int
    times: float
    when: object
    struck: list[Request] = field(default_factory=list)

    def strikes(self, request):
        if len(self.struck) >= self.times or not request.matches(self.route) or not self.when(request):
            return False
        self.skip -= 1
        if self.skip < 0:
            self.struck.append(request)
        return self.skip < 0


def refusal(status, code=0):
    return BackendError(status, code, "Refused by the test")


def dropped():
    return aiohttp.ServerDisconnectedError()


class Wire:
    def __init__(self):
        self.breaches, self.honours_nonces = [], True
        self.clear()

    def clear(self):
        self.requests, self.faults, self._by_nonce = [], [], {}

    def fail(self, route, error, *, after=False, skip=0, times=1, when=lambda request: True):
        """Fail requests such as "POST /channels/*/messages". With `after`, only the reply is lost."""
        self.faults.append(Fault(route, error, after, skip, times or float("inf"), when))
        return self.faults[-1]

    def sent(self, route="*"):
        return [request for request in self.requests if request.matches(route) and not request.refused]

    def dispatch(self, backend, method, path, *, json=None, files=None, **rest):
        if method == "PUT" and path.endswith("/commands"):
            self.commands = json
        body = json if isinstance(json, dict) else {}
        uploads = {file.filename: file.fp.getvalue() for file in files or ()}
        request = Request(method, path, body.get("data") or body, uploads)
        self.requests.append(request)
        self.breaches += [f"{method} {path}: {breach}" for breach in breaches(request.body, uploads)]
        fault = next((fault for fault in self.faults if fault.strikes(request)), None)
        if fault and not fault.after:
            raise fault.error
        _enforce(backend, request)
        reply = self._first_with_nonce(backend, request) or dispatch(
            backend, method, path, json=json, files=files, **rest
        )
        if "nonce" in body:
            self._by_nonce.setdefault(body["nonce"], (backend.clock.elapsed, reply))
        request.refused, request.reader = False, _reader(backend, request, reply)
        if fault:
            raise fault.error
        return reply

    def _first_with_nonce(self, backend, request):
        sent_at, reply = self._by_nonce.get(request.body.get("nonce"), (None, None))
        if reply is None or not self.honours_nonces or backend.clock.elapsed > sent_at + _NONCE_LIFE:
            return None
        stored = backend.messages[int(reply["channel_id"])].get(int(reply["id"]))
        return serializers.message_payload(backend, stored) if stored else reply


def _interaction(backend, request):
    found = re.match(r"/(?:webhooks|interactions)/\d+/([^/]+)", request.path)
    return found and backend.interactions.get(backend.interaction_tokens.get(found[1]))


def _channel(backend, request):
    if found := re.match(r"/channels/(\d+)", request.path):
        return backend.channels.get(int(found[1]))
    interaction = _interaction(backend, request)
    return interaction and backend.channels.get(interaction.channel_id)


def _enforce(backend, request):
    channel = _channel(backend, request)
    if channel is None or request.method in ("GET", "DELETE") or request.path.endswith("/callback"):
        return
    if channel.guild_id is None:
        if not any(channel.recipient_ids[0] in guild.members for guild in backend.guilds.values()):
            raise refusal(403, 50278)
        return
    if thread := channel.thread_metadata:
        if thread.archived and request.method != "POST":
            raise refusal(400, 50083)
        if thread.locked:
            raise refusal(403, 160005)
        thread.archived = False
    if request.files:
        backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, "attach_files")


def _reader(backend, request, reply):
    if interaction := _interaction(backend, request):
        flags = (reply or {}).get("flags", request.body.get("flags", 0))
        shows_nothing = reply is None or (request.path.endswith("/callback") and not interaction.message_id)
        hidden = flags & _EPHEMERAL or shows_nothing or interaction.response_kind == "deferred_update"
        return (
            interaction.user_id
            if hidden or backend.channels[interaction.channel_id].guild_id is None
            else None
        )
    channel = _channel(backend, request)
    if channel is None:
        return backend.bot_user.id
    return channel.recipient_ids[0] if channel.guild_id is None else None
