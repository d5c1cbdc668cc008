"""Between the bot and the simulated Discord: it records, applies Discord's rules, and fails."""

from dataclasses import dataclass, field
from fnmatch import fnmatch

import aiohttp
from simcord.backend.errors import BackendError

from tests.discord_rules.rules import Rules, channel_of, interaction_of

_EPHEMERAL = 64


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
        self.requests, self.faults, self._rules = [], [], None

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
        if self._rules is None or self._rules.backend is not backend:
            self._rules = Rules(backend)
            self._rules.breaches = self.breaches
        fault = next((fault for fault in self.faults if fault.strikes(request)), None)
        if fault and not fault.after:
            raise fault.error
        reply = self._rules.answer(method, path, json=json, files=files, nonces=self.honours_nonces, **rest)
        request.refused, request.reader = False, _reader(backend, request, reply)
        if fault:
            raise fault.error
        return reply


def _reader(backend, request, reply):
    if interaction := interaction_of(backend, request.path):
        flags = (reply or {}).get("flags", request.body.get("flags", 0))
        shows_nothing = reply is None or (request.path.endswith("/callback") and not interaction.message_id)
        only_heard = request.path.endswith("/callback") and interaction.response_kind == "deferred_update"
        hidden = flags & _EPHEMERAL or shows_nothing or only_heard
        return (
            interaction.user_id
            if hidden or backend.channels[interaction.channel_id].guild_id is None
            else None
        )
    channel = channel_of(backend, request.path)
    if channel is None:
        return backend.bot_user.id
    return channel.recipient_ids[0] if channel.guild_id is None else None
