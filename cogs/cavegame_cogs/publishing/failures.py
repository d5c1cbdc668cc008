"""The ways in which a request to Discord fails."""

from enum import IntEnum

import aiohttp
import discord

NETWORK_TROUBLE = (aiohttp.ClientError, OSError, discord.RateLimited)


class Code(IntEnum):
    """Discord's reasons for a refusal."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_OLD_EDITS = 30046
    DMS_TOO_FAST = 40003
    ALREADY_ACKNOWLEDGED = 40060
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    INVALID_FORM = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005


SHUT = (Code.THREAD_ARCHIVED, Code.THREAD_LOCKED)
CANNOT_EDIT = (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_OLD_EDITS, Code.THREAD_ARCHIVED)


def is_passing(error: BaseException) -> bool:
    """Whether the same request may well succeed later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or (error.status == 429 and error.code != Code.TOO_MANY_OLD_EDITS)
    return isinstance(error, NETWORK_TROUBLE)
