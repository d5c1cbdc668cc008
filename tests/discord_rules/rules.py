"""What Discord does and simcord does not. The simulated bot and the loopback server both go through here.

simcord itself keeps a token's 15 minutes, `@original`, the V2 flag, and Read Message History. Rate limits
need time to pass and a client that waits, so only the loopback server adds them.
"""

import re
from collections import defaultdict, deque
from datetime import timedelta
from functools import partial

from discord.utils import snowflake_time
from simcord.backend import errors, serializers
from simcord.backend.errors import BackendError
from simcord.components import walk_components
from simcord.enums import ChannelType
from simcord.http import routes  # noqa: F401 (importing the routes registers them)
from simcord.http.router import dispatch

from tests.discord_rules.breaches import breaches
from tests.discord_rules.rate_limits import TooManyRequests

OLD_EDITS_AN_HOUR = 3
"""In a channel. Discord does not give the size of this quota, so it is mean."""
_HOUR, _NONCE_LIFE = timedelta(hours=1), timedelta(minutes=3)
_V2, _UPDATE_MESSAGE = 1 << 15, 7


class Rules:
    def __init__(self, backend):
        self.backend, self.breaches = backend, []
        self._nonces, self._old_edits = {}, defaultdict(partial(deque, maxlen=OLD_EDITS_AN_HOUR))
        backend.subscribers.append(self._add_the_mentioned_to_a_thread)

    def answer(self, method, path, *, json=None, files=None, nonces=True, **rest):
        """Discord's reply to a request. Raises `BackendError` where Discord would refuse."""
        whole = json if isinstance(json, dict) else {}
        body, uploads = whole.get("data") or whole, {f.filename: f.fp.getvalue() for f in files or ()}
        self.breaches += [f"{method} {path}: {breach}" for breach in breaches(body, uploads)]
        if channel := channel_of(self.backend, path):
            self._require_access(channel, method, path)
            if method not in ("GET", "DELETE") and not path.endswith("/callback"):
                self._require_room_to_write(channel, method, uploads)
        edits = method == "PATCH" or (path.endswith("/callback") and whole["type"] == _UPDATE_MESSAGE)
        if edits and "components" in body:
            _require_named_files(body)
            # An edit rebuilds the mentions from what it allows itself, which by default is all.
            body.setdefault("allowed_mentions", None)
        if old := method == "PATCH" and re.fullmatch(r"/channels/(\d+)/messages/(\d+)", path):
            self._count_if_old(*map(int, old.groups()))
        nonce = body.get("nonce") if nonces and body.get("enforce_nonce") else None
        reply = self._first_with(nonce) or dispatch(
            self.backend, method, path, json=json, files=files, **rest
        )
        if nonce is not None:
            self._nonces.setdefault(nonce, (self.backend.clock.now(), reply))
        for guild in reply if path == "/users/@me/guilds" else ():
            allowed = self.backend.compute_permissions(int(guild["id"]), self.backend.bot_user.id)
            guild["permissions"] = str(allowed)
        return self._as_discord_gives_it(reply) if isinstance(reply, dict) and "mentions" in reply else reply

    def _as_discord_gives_it(self, message):
        """Only allowed mentions count, and a V2 message may list its files in its components alone."""
        stored = self.backend.messages[int(message["channel_id"])].get(int(message["id"]))
        if stored:
            stored.mention_user_ids = stored.ping_user_ids
            message["mentions"] = [
                user for user in message["mentions"] if int(user["id"]) in stored.ping_user_ids
            ]
        return message | {"attachments": []} if message.get("flags", 0) & _V2 else message

    def _require_access(self, channel, method, path):
        if channel.guild_id is None or not path.startswith("/channels/"):
            return
        require = partial(
            self.backend.require_permissions, channel.guild_id, self.backend.bot_user.id, channel.id
        )
        if channel.type == ChannelType.PRIVATE_THREAD:
            require()
        reads = "/reactions/" in path or (method == "GET" and "/messages" in path)
        if reads and channel.type in (ChannelType.VOICE, ChannelType.STAGE_VOICE):
            try:
                require("connect")
            except BackendError:
                raise errors.missing_access() from None

    def _require_room_to_write(self, channel, method, uploads):
        backend = self.backend
        if channel.guild_id is None:
            if not any(channel.recipient_ids[0] in guild.members for guild in backend.guilds.values()):
                raise BackendError(403, 50278, "Cannot send messages to this user: no mutual guilds")
            return
        if thread := channel.thread_metadata:
            if thread.archived and method != "POST":
                raise BackendError(400, 50083, "Thread is archived")
            if thread.locked:
                raise BackendError(403, 160005, "Thread is locked")
            thread.archived = False
        if uploads:
            backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, "attach_files")

    def _count_if_old(self, channel, message):
        now = self.backend.clock.now()
        if now - snowflake_time(message) > _HOUR:
            edits = self._old_edits[channel]
            if len(edits) == edits.maxlen and now - edits[0] < _HOUR:
                words = "Maximum number of edits to messages older than 1 hour reached."
                raise TooManyRequests(3, "shared", code=30046, message=words)
            edits.append(now)

    def _first_with(self, nonce):
        now = self.backend.clock.now()
        while self._nonces and now - next(iter(self._nonces.values()))[0] > _NONCE_LIFE:
            del self._nonces[next(iter(self._nonces))]
        if nonce not in self._nonces:
            return None
        _, reply = self._nonces[nonce]
        stored = self.backend.messages[int(reply["channel_id"])].get(int(reply["id"]))
        return serializers.message_payload(self.backend, stored) if stored else reply

    def _add_the_mentioned_to_a_thread(self, event, message):
        if event == "MESSAGE_CREATE" and not message["author"].get("bot"):
            channel = self.backend.channels[int(message["channel_id"])]
            for user in message["mentions"] if channel.is_thread else ():
                self.backend.add_thread_member(channel.id, int(user["id"]))


def _require_named_files(body):
    named = {f"attachment://{file.get('filename')}" for file in body.get("attachments") or ()}
    for part in walk_components(body["components"] or []):
        for holder in (part, *part.get("items", ())):
            url = (holder.get("media") or holder.get("file") or {}).get("url", "")
            if url.startswith("attachment://") and url not in named:
                raise errors.invalid_form_body(f"components: the referenced attachment was not found: {url}")


def interaction_of(backend, path):
    found = re.match(r"/(?:webhooks|interactions)/\d+/([^/]+)", path)
    return found and backend.interactions.get(backend.interaction_tokens.get(found[1]))


def channel_of(backend, path):
    if found := re.match(r"/channels/(\d+)", path):
        return backend.channels.get(int(found[1]))
    interaction = interaction_of(backend, path)
    return interaction and backend.channels.get(interaction.channel_id)
