"""Discord's rate limits, with the headers that announce them and the 429 that enforces them."""

import re
import time
from collections import Counter
from dataclasses import dataclass

from simcord.backend.errors import BackendError

BY_INTERACTION = ("/interactions/", "/webhooks/")
_MESSAGES = re.compile(r"/channels/(\d+)/messages(?:/\d+(/reactions)?|$)")


@dataclass(frozen=True)
class Limit:
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
# Whether sends and edits share their five is not documented, so they do: that is the stricter way.
WRITES, DELETIONS, REACTIONS = Limit("writes", 5, 5), Limit("deletions", 5, 1), Limit("reactions", 1, 0.25)


class TooManyRequests(BackendError):
    def __init__(self, retry_after, scope, headers=(), code=0, message="You are being rate limited."):
        super().__init__(429, code, message)
        self.retry_after, self.scope = retry_after, scope
        self.headers = {**dict(headers), "Retry-After": str(int(retry_after) + 1), "X-RateLimit-Scope": scope}
        if scope == "global":
            self.headers["X-RateLimit-Global"] = "true"

    def to_json(self):
        body = {"message": self.message, "retry_after": self.retry_after, "global": self.scope == "global"}
        return body | ({"code": self.code} if self.code else {})


class RateLimits:
    def __init__(self, *, channel_limits=True, global_limit=True, time_scale=1, clock=time.monotonic):
        """With a `time_scale` of 0.1, every wait is a tenth of Discord's. All three may be changed."""
        self.channel_limits, self.global_limit, self.time_scale = channel_limits, global_limit, time_scale
        self.refused, self.emptied = Counter(), Counter()
        """By each limit's name: the 429s, and the times that a request took a window's last place."""
        self._clock, self._windows = clock, {}

    def admit(self, method, path):
        """The headers for the reply. Raises `TooManyRequests` for a request that is over a limit."""
        if path.startswith(BY_INTERACTION):
            return {}
        if self.global_limit:
            left, wait = self._take(GLOBAL, None)
            if left < 0:
                raise TooManyRequests(wait, "global")
        found = self.channel_limits and method != "GET" and _MESSAGES.match(path)
        if not found:
            return {}
        limit = REACTIONS if found[2] else DELETIONS if method == "DELETE" else WRITES
        left, wait = self._take(limit, found[1])
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        if left < 0:
            raise TooManyRequests(wait, "user", headers)
        return headers

    def _take(self, limit, channel):
        """The requests left, negative if this was one too many, and the seconds until there are more."""
        now, key = self._clock(), (limit.name, channel)
        left, ends = self._windows.get(key, (0, now))
        if now >= ends:
            left, ends = limit.requests, now + limit.seconds * self.time_scale
        self._windows[key] = left - 1, ends
        if left <= 1:
            (self.emptied if left == 1 else self.refused)[limit.name] += 1
        return left - 1, round(ends - now + 0.0005, 3)
