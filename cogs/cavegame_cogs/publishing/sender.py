"""Sending and editing screens, with as little traffic as will do."""

import zlib
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from enum import IntEnum
from functools import partial
from pathlib import PurePosixPath
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

import aiohttp
import discord

from cavegame.tables.actor import Address
from cavegame_cogs import components
from cavegame_cogs.publishing.sent_messages import Shown
from cavegame_cogs.screens.parts import Screen

_TOKEN_LIFE = 14 * 60
"""Discord allows 15 minutes, and counts each late request towards a ban."""
_RECENT = 20

NETWORK_TROUBLE = (aiohttp.ClientError, OSError, discord.RateLimited)


class _Original:
    """Stands for a message id in a URL. discord.py would percent-encode the plain string."""

    def __str__(self) -> str:
        return "@original"


_ORIGINAL = cast(int, _Original())


class _Upload(NamedTuple):
    """Stands for a file that is on the message already. discord.py wants no more of it than this."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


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


def is_alive(address: Address, now: float) -> bool:
    return now < address.touched_at + _TOKEN_LIFE


class Sender:
    """Works from ids alone, since the channel may be archived, or held by another process."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def channel(self, id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(id)

    async def dm_channel(self, person: int) -> int:
        return (await self._client.create_dm(discord.Object(person))).id

    async def send(self, channel: int, screen: Screen, name: str, nonce: str, pings: Iterable[int]) -> Shown:
        """`find` knows the message by its name. To a repeated nonce, Discord answers with the first."""
        shown, as_sent = Shown(channel, 0, tag=_tag(name)), False
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(person) for person in sorted(pings)]

        async def request(screen: Screen) -> discord.Message:
            nonlocal as_sent
            files, view = await components.files(screen), components.view(screen, shown.tag)
            message = await self.channel(channel).send(
                view=view, files=files, nonce=nonce, allowed_mentions=mentions
            )
            as_sent = _texts(message.components) == _texts(view.children)
            return message

        await _deliver(shown, screen, request)
        if not as_sent:
            shown.doubt()
        return shown

    async def find(self, channel: int, name: str) -> list[Shown]:
        """The recent messages of a name, oldest first. We may never have heard that they were sent."""
        found: list[Shown] = []
        with suppress(discord.Forbidden):
            async for message in self.channel(channel).history(limit=_RECENT):
                tags = [getattr(part, "id", None) for part in message.components[:1]]
                if message.author == self._client.user and tags == [_tag(name)]:
                    found.insert(0, Shown(channel, message.id, tag=_tag(name)))
        return found

    async def edit(self, shown: Shown, screen: Screen) -> None:
        await _update(shown, screen, self.channel(shown.channel).get_partial_message(shown.id).edit)

    async def edit_window(self, shown: Shown, screen: Screen, address: str) -> None:
        # It may hold an apology in plain text, which Discord will not keep beside components.
        await _update(shown, screen, partial(self._webhook(address).edit_message, _ORIGINAL, content=None))

    async def delete(self, channel: int, id: int) -> None:
        with suppress(discord.NotFound):
            await self.channel(channel).get_partial_message(id).delete()

    async def delete_window(self, address: str) -> None:
        with suppress(discord.NotFound):
            await self._webhook(address).delete_message(_ORIGINAL)

    def _webhook(self, token: str) -> discord.Webhook:
        return discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)


def _tag(name: str) -> int:
    # Clear of the small numbers that Discord gives to components with no id, and within its 31 bits.
    return zlib.crc32(name.encode()) % 2**30 + 2**10


def _texts(parts: Iterable[object]) -> list[list[str]]:
    return [getattr(part, "content", "").split() for part in parts]


async def _update(shown: Shown, screen: Screen, edit: Callable[..., Awaitable[discord.Message]]) -> None:
    async def request(screen: Screen) -> discord.Message:
        changes: dict[str, Any] = {"view": components.view(screen, shown.tag)}
        wanted = [picture.filename for picture in screen.pictures]
        kept = {name: _Upload(id, name) for name, id in shown.uploads.items() if name in wanted}
        changes["attachments"] = [*kept.values(), *await components.files(screen, but=kept)]
        try:
            return await edit(**changes, allowed_mentions=discord.AllowedMentions.none())
        except discord.HTTPException as error:
            if error.code != Code.INVALID_FORM or not kept:
                raise
        shown.doubt()
        return await request(screen)

    if shown.digest != screen.digest:
        await _deliver(shown, screen, request)


async def _deliver(
    shown: Shown, screen: Screen, request: Callable[[Screen], Awaitable[discord.Message]]
) -> None:
    sent = screen.in_words() if shown.in_words else screen
    try:
        message = await request(sent)
    except discord.Forbidden:
        if not sent.pictures:
            raise
        sent = screen.in_words()
        message = await request(sent)
        shown.in_words = True
    shown.id, shown.digest, shown.pictures = message.id, screen.digest, [p.filename for p in sent.pictures]
    shown.uploads = _uploads(message)


def _uploads(message: discord.Message) -> dict[str, int]:
    """Discord may list a gallery's files in the gallery alone. Any with no id are sent again."""
    found = {file.filename: file.id for file in message.attachments}
    for part in message.components:
        for item in part.items if isinstance(part, discord.MediaGalleryComponent) else ():
            if item.media.attachment_id:
                found[PurePosixPath(urlsplit(item.media.url).path).name] = item.media.attachment_id
    return found
