"""Sending and editing screens, with as little traffic as will do."""

import zlib
from collections.abc import Awaitable, Callable, Collection, Iterable
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

import discord

from cavegame.tables.actor import Address
from cavegame_cogs import components
from cavegame_cogs.publishing.failures import CANNOT_EDIT, NETWORK_TROUBLE, Code
from cavegame_cogs.publishing.pictures import Pictures
from cavegame_cogs.publishing.sent_messages import Shown
from cavegame_cogs.publishing.tokens import ORIGINAL, now, token_cache
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import clip

_RECENT, _LONGEST_TEXT = 20, 1950
_OLD = 55 * 60
"""Discord rations the edits of messages over an hour old, and discord.py sleeps on each refusal."""
_INVISIBLE = "\u2060\u2061\u2062\u2063"

Request = Callable[..., Awaitable[discord.Message]]


class _Upload(NamedTuple):
    """Stands for a file that is on the message already. discord.py wants no more of it than this."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id), "filename": self.filename}


def is_old(message: int) -> bool:
    return now() > discord.utils.snowflake_time(message).timestamp() + _OLD


class Sender:
    """Works from ids alone, since the channel may be archived, or held by another process."""

    def __init__(self, client: discord.Client, pictures: Pictures) -> None:
        self._client, self.pictures, self.tokens = client, pictures, token_cache()

    def channel(self, id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(id)

    async def dm_channel(self, person: int) -> int:
        return (await self._client.create_dm(discord.Object(person))).id

    async def send(
        self, channel: int, screen: Screen, name: str, nonce: str, owner: int, *, silent: bool = False
    ) -> Shown:
        """`find` knows the message by its name. To a repeated nonce, Discord answers with the first."""
        shown, as_sent = Shown(channel, 0, tag=_tag(name)), False

        async def request(screen: Screen) -> discord.Message:
            nonlocal as_sent
            files, view = await self.pictures.files(screen, owner), components.view(screen, shown.tag)
            message = await self.channel(channel).send(view=view, files=files, nonce=nonce, silent=silent)
            as_sent = _texts(message.components) == _texts(view.children)
            return message

        await _deliver(shown, screen, request)
        if not as_sent:
            shown.doubt()
        return shown

    async def call(self, channel: int, text: str, name: str, nonce: str, pings: Collection[int]) -> Shown:
        """As `send`, in plain text, which alone a push notification shows. An edit can make it a screen."""
        content = clip(text, _LONGEST_TEXT) + _mark(name)
        message = await self.channel(channel).send(content, nonce=nonce, allowed_mentions=_only(pings))
        return Shown(channel, message.id, tag=_tag(name))

    async def find(self, channel: int, name: str) -> list[Shown]:
        """The recent messages of a name, oldest first. We may never have heard that they were sent."""
        found: list[Shown] = []
        with suppress(discord.Forbidden):
            async for message in self.channel(channel).history(limit=_RECENT):
                tags = [getattr(part, "id", None) for part in message.components[:1]]
                named = tags == [_tag(name)] or message.content.endswith(_mark(name))
                if named and message.author == self._client.user:
                    found.insert(0, Shown(channel, message.id, uploads=_uploads(message), tag=_tag(name)))
        return found

    async def edit(
        self,
        shown: Shown,
        screen: Screen,
        owner: int,
        mentions: Collection[int] = (),
        even_if_old: bool = False,
    ) -> bool:
        """Whether the message now shows the screen. If not, it is gone, too old or shut away.

        An edit notifies nobody, but takes the highlight from anyone who is not in `mentions`.
        """
        if shown.is_showing(screen):
            return True

        def update(edit: Request) -> Awaitable[None]:
            return self._update(shown, screen, owner, partial(edit, allowed_mentions=_only(mentions)))

        if await self._by_token(shown.id, lambda hook: update(partial(hook.edit_message, ORIGINAL))):
            return True
        if is_old(shown.id) and not even_if_old:
            return False
        try:
            await update(self.channel(shown.channel).get_partial_message(shown.id).edit)
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise
            return False
        return True

    async def show_window(self, shown: Shown, screen: Screen, address: Address, owner: int) -> None:
        """A follow-up is sent if it has no id yet. Its token's original is a public message."""
        hook = self._webhook(address.token)

        async def follow_up(screen: Screen) -> discord.Message:
            files, view = await self.pictures.files(screen, owner), components.view(screen)
            return await hook.send(view=view, files=files, ephemeral=True, wait=True)

        if address.is_follow_up and not shown.id:
            await _deliver(shown, screen, follow_up)
        elif not shown.is_showing(screen):
            id = shown.id if address.is_follow_up else ORIGINAL
            await self._update(shown, screen, owner, partial(hook.edit_message, id))

    async def delete(self, channel: int, id: int) -> None:
        if not await self._by_token(id, lambda hook: hook.delete_message(ORIGINAL)):
            with suppress(discord.NotFound):
                await self.channel(channel).get_partial_message(id).delete()

    async def delete_window(self, token: str, id: int = ORIGINAL) -> None:
        with suppress(discord.HTTPException, *NETWORK_TROUBLE):
            await self._webhook(token).delete_message(id)

    async def _by_token(self, id: int, request: Callable[[discord.Webhook], Awaitable[None]]) -> bool:
        """Whether the last press on a message has served for a request. One that fails is not used again."""
        if (token := self.tokens.get(id)) is None:
            return False
        try:
            await request(self._webhook(token))
        except (discord.HTTPException, *NETWORK_TROUBLE):
            if self.tokens.get(id) == token:
                del self.tokens[id]
            return False
        return True

    async def _update(self, shown: Shown, screen: Screen, owner: int, edit: Request) -> None:
        async def request(screen: Screen) -> discord.Message:
            wanted = [picture.filename for picture in screen.pictures]
            kept = {name: _Upload(id, name) for name, id in shown.uploads.items() if name in wanted}
            files = [*kept.values(), *await self.pictures.files(screen, owner, but=kept)]
            try:
                # It may hold a call or an apology in plain text, which cannot stay beside components.
                return await edit(content=None, view=components.view(screen, shown.tag), attachments=files)
            except discord.HTTPException as error:
                if error.code != Code.INVALID_FORM or not kept:
                    raise
            shown.uploads = {}
            return await request(screen)

        # Should no answer come, the message may show either screen.
        shown.doubt()
        await _deliver(shown, screen, request)

    def _webhook(self, token: str) -> discord.Webhook:
        hook = discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)
        # discord.py sends private messages by no other type.
        hook.type = discord.WebhookType.application
        return hook


def _tag(name: str) -> int:
    # Clear of the small numbers that Discord gives to components with no id, and within its 31 bits.
    return zlib.crc32(name.encode()) % 2**30 + 2**10


def _mark(name: str) -> str:
    """A tag for plain text, which has no component to carry one."""
    return "".join(_INVISIBLE[_tag(name) >> shift & 3] for shift in range(0, 32, 2))


def _only(people: Collection[int]) -> discord.AllowedMentions:
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(person) for person in sorted(people)]
    return mentions


def _texts(parts: Iterable[object]) -> list[list[str]]:
    return [getattr(part, "content", "").split() for part in parts]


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
    shown.id, shown.digest, shown.uploads = message.id, sent.digest, _uploads(message)


def _uploads(message: discord.Message) -> dict[str, int]:
    """Discord may list a gallery's files in the gallery alone. Any with no id are sent again."""
    found = {file.filename: file.id for file in message.attachments}
    for part in message.components:
        for item in part.items if isinstance(part, discord.MediaGalleryComponent) else ():
            if item.media.attachment_id:
                found[PurePosixPath(urlsplit(item.media.url).path).name] = item.media.attachment_id
    return found
