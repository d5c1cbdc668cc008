"""Reaching a message by the token of a press on it, which is outside Discord's rate limits."""

from typing import cast

import discord
from cachetools import TTLCache

from cavegame.tables.actor import Address

TOKEN_LIFE = 14 * 60
"""Discord allows 15 minutes, and counts each late request towards a ban."""
_REMEMBERED = 8192


class _Original:
    """Stands for a message id in a URL. discord.py would percent-encode the plain string."""

    def __str__(self) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())


def now() -> float:
    return discord.utils.utcnow().timestamp()


def is_alive(address: Address, now: float) -> bool:
    return now < address.touched_at + TOKEN_LIFE


def token_cache() -> TTLCache[int, str]:
    """The last press on each message, by the message's id. Without one, the channel will do."""
    return TTLCache(_REMEMBERED, TOKEN_LIFE, timer=now)
