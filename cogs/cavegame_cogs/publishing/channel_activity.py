"""What has been noticed in the channels: messages' ids, and never their words.

It is all a courtesy, kept in memory. Without it a deleted board is found at its next edit.
"""

from collections import deque
from collections.abc import Iterable

from cachetools import LRUCache

from cavegame_cogs.publishing.sent_messages import Shown

_A_SCREENFUL = 6
_REMEMBERED = 2048


class ChannelActivity:
    def __init__(self) -> None:
        self._latest: LRUCache[int, deque[int]] = LRUCache(_REMEMBERED)
        self._deleted: LRUCache[int, bool] = LRUCache(_REMEMBERED)
        self._picked: LRUCache[int, bool] = LRUCache(_REMEMBERED)

    def follow(self, channel: int) -> None:
        self._latest.setdefault(channel, deque(maxlen=_A_SCREENFUL))

    def note_message(self, channel: int, id: int) -> None:
        if channel in self._latest:
            self._latest[channel].append(id)

    def has_scrolled(self, shown: Shown) -> bool:
        return sum(id > shown.id for id in self._latest.get(shown.channel, ())) == _A_SCREENFUL

    def expect_deletion(self, id: int) -> None:
        self._deleted[id] = True

    def note_deletions(self, ids: Iterable[int]) -> bool:
        """Whether any of them is news."""
        news = [id for id in ids if id not in self._deleted]
        self._deleted.update(dict.fromkeys(news, True))
        return bool(news)

    def was_deleted(self, id: int) -> bool:
        return id in self._deleted

    def note_pick(self, id: int) -> None:
        """A message's menu holds a choice, and will until the message is edited."""
        self._picked[id] = True

    def take_pick(self, id: int) -> bool:
        return self._picked.pop(id, False)
