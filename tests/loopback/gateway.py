"""As much of Discord's gateway as a bot needs: identify, heartbeats, resume and shards."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress

import discord
import msgspec
from aiohttp import WSMsgType, web
from simcord.backend import serializers
from simcord.intents import required_intent

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _RECONNECT = 0, 1, 2, 6, 7
_INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 9, 10, 11
_KEPT_FOR_RESUMING = 500


class Line:
    """One connection, which sends in order without making the sender wait."""

    def __init__(self, socket, transport):
        self._socket, self.transport, self._outbox = socket, transport, asyncio.Queue()

    def send(self, op, data=None):
        self.send_encoded(msgspec.json.encode({"op": op, "d": data}))

    def send_encoded(self, frame):
        self._outbox.put_nowait(frame)

    async def pump(self):
        with suppress(ConnectionError):
            while True:
                await self._socket.send_frame(await self._outbox.get(), WSMsgType.TEXT)


class Session:
    def __init__(self, line, identity):
        self.line, self.id = line, secrets.token_hex(8)
        self.shard, self.shards = identity.get("shard") or (0, 1)
        self._intents = discord.Intents._from_value(identity["intents"])
        self._sequence, self._sent = 0, deque(maxlen=_KEPT_FOR_RESUMING)

    def holds(self, guild):
        """Whatever has no guild goes to shard 0."""
        return (int(guild or 0) >> 22) % self.shards == self.shard

    def wants(self, event, payload):
        intent = required_intent(event, payload)
        guild = payload["id"] if event == "GUILD_CREATE" else payload.get("guild_id")
        return self.holds(guild) and (intent is None or getattr(self._intents, intent))

    def dispatch(self, event, payload):
        self._sequence += 1
        frame = msgspec.json.encode({"op": _DISPATCH, "t": event, "s": self._sequence, "d": payload})
        self._sent.append((self._sequence, frame))
        if self.line:
            self.line.send_encoded(frame)

    def resume(self, line, heard):
        self.line = line
        for sequence, frame in self._sent:
            if sequence > heard:
                line.send_encoded(frame)
        self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, backend):
        self._backend, self._sessions = backend, {}
        self.identified = self.resumed = 0
        backend.subscribers.append(self._announce)

    def is_connected(self, shard=0):
        return shard in self._sessions and self._sessions[shard].line is not None

    def ask_to_reconnect(self, shard=0, *, forget=False):
        """Events are held for the bot's return, unless its session is forgotten."""
        session = self._sessions.pop(shard) if forget else self._sessions[shard]
        session.line.send(_RECONNECT)
        session.line = None

    def cut(self, shard=0):
        """Drop the connection without a word."""
        session = self._sessions[shard]
        session.line.transport.abort()
        session.line = None

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        line = Line(socket, request.transport)
        pump = asyncio.create_task(line.pump())
        line.send(_HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._hear(line, frame.json(), f"ws://{request.host}{request.path}")
        finally:
            pump.cancel()
            for session in self._sessions.values():
                if session.line is line:
                    session.line = None
        return socket

    def _hear(self, line, frame, url):
        if frame["op"] == _HEARTBEAT:
            line.send(_HEARTBEAT_ACK)
        elif frame["op"] == _IDENTIFY:
            self._welcome(Session(line, frame["d"]), url)
        elif frame["op"] == _RESUME:
            self._resume(line, frame["d"])

    def _welcome(self, session, url):
        backend = self._backend
        guilds = [guild for guild in backend.guilds.values() if session.holds(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [session.shard, session.shards],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            payload = serializers.guild_create_payload(backend, guild)
            # Without the privileged intent, the only member that comes with a guild is the bot.
            itself = [member for member in payload["members"] if member["user"].get("bot")]
            session.dispatch("GUILD_CREATE", payload | {"members": itself})
        self._sessions[session.shard] = session
        self.identified += 1

    def _resume(self, line, claim):
        for session in self._sessions.values():
            if session.id == claim["session_id"]:
                session.resume(line, claim["seq"])
                self.resumed += 1
                return
        line.send(_INVALID_SESSION, False)

    def _announce(self, event, payload):
        for session in self._sessions.values():
            if session.wants(event, payload):
                session.dispatch(event, payload)
