"""One interaction: acknowledged before anything is done, and answered whatever happens."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from enum import Enum, auto
from typing import ParamSpec, TypeVar, cast

import discord
from discord import Interaction

from cavegame.rules.refusals import Refusal
from cavegame.store.failures import StoreError
from cavegame.tables.actor import Actor, Address
from cavegame.tables.executor import off_loop
from cavegame.tables.fair_turns import Asker
from cavegame.tables.jobs import TryAgain
from cavegame.tables.person_view import PersonView
from cavegame.tables.service import Command
from cavegame.tables.snapshot import Person, Place
from cavegame.tables.table_view import TableView
from cavegame.tables.views import Views
from cavegame_cogs import components
from cavegame_cogs.client import Client
from cavegame_cogs.publishing.failures import NETWORK_TROUBLE, Code, is_passing
from cavegame_cogs.publishing.tokens import is_alive
from cavegame_cogs.publishing.votes import FRONT_END
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.refusals import NO_GAME, explain
from cavegame_cogs.screens.text import clip, plain

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

_NOT_SAVED = "I could not be sure of saving that. If the board does not show it, try again in a moment."
_HICCUP = "Discord did not answer me. If the board does not show what you did, try again."
_BUG = "Ug. Something broke on my side, and it has been logged. The game is safe, so try again."
_LONGEST_NOTE = 2000


class Unheard(Exception):
    """The acknowledgement failed. Discord has told the user so, and therefore nothing may be done."""


class _Owed(Enum):
    """What Discord expects of us next."""

    ACKNOWLEDGEMENT = auto()
    PRIVATE_REPLY = auto()
    PUBLIC_REPLY = auto()
    NOTHING = auto()


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction, self.bot = interaction, cast(Client, interaction.client)
        self.service = self.bot.service
        self.place = Place(interaction.guild_id, interaction.channel_id or 0)
        allowed = interaction.permissions
        self.actor = Actor(
            Person(interaction.user.id, interaction.user.display_name),
            FRONT_END,
            self.place.channel,
            moderator=allowed.administrator or allowed.manage_guild or allowed.manage_messages,
        )
        self.game_id = ""
        self._owed = _Owed.ACKNOWLEDGEMENT
        self._new_message = self._follows_up = False

    @property
    def on_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def acknowledge(self) -> None:
        """A command gets a private reply. A press gets none, unless it turns out to need one."""
        if self.interaction.message is None:
            await self.think()
        elif self._owed is _Owed.ACKNOWLEDGEMENT:
            await self._defer(_Owed.NOTHING)

    async def think(self, *, public: bool = False) -> None:
        """Promise a new message."""
        if self._owed is _Owed.ACKNOWLEDGEMENT:
            await self._defer(_Owed.PUBLIC_REPLY if public else _Owed.PRIVATE_REPLY)
            self._new_message = True

    def require_voice(self, instead: str) -> None:
        """The bot posts nothing for someone who may not post here themselves."""
        allowed, in_thread = (
            self.interaction.permissions,
            isinstance(self.interaction.channel, discord.Thread),
        )
        if self.place.guild and not (
            allowed.send_messages_in_threads if in_thread else allowed.send_messages
        ):
            raise Refusal(f"You cannot post in this channel. {instead}")

    async def open_window(self) -> None:
        """As `think`, for a move. On a public message the reply is a follow-up, to keep the token for it."""
        if self.interaction.message is None or self.on_private_message:
            await self.think()
        elif self._owed is _Owed.ACKNOWLEDGEMENT:
            await self._defer(_Owed.NOTHING)
            self._new_message = self._follows_up = True

    async def _defer(self, then: _Owed) -> None:
        try:
            await self.interaction.response.defer(
                thinking=then is not _Owed.NOTHING, ephemeral=then is _Owed.PRIVATE_REPLY
            )
        except (discord.HTTPException, *NETWORK_TROUBLE) as error:
            # The library repeats a request after a server error, when the first may have counted.
            if getattr(error, "code", None) != Code.ALREADY_ACKNOWLEDGED:
                raise Unheard from error
        self._owed = then
        if then is _Owed.NOTHING and self.interaction.message and not self.on_private_message:
            self.bot.publisher.sender.tokens[self.interaction.message.id] = self.interaction.token

    async def prepare_screen(self) -> None:
        """A private screen is replaced by the next. Anything else opens a new one."""
        await (self.acknowledge() if self.on_private_message else self.think())

    async def note(self, markdown: str, files: list[discord.File] | None = None) -> None:
        """Say something privately."""
        markdown, files = clip(markdown, _LONGEST_NOTE), files or []
        if self._owed is _Owed.ACKNOWLEDGEMENT:
            await self.interaction.response.send_message(markdown, files=files, ephemeral=True)
        elif self._owed is _Owed.PRIVATE_REPLY:
            await self.interaction.edit_original_response(content=markdown, attachments=files)
        else:
            if self._owed is _Owed.PUBLIC_REPLY:
                # Until the promised reply has been given, a follow-up only edits it, in public.
                await self.interaction.edit_original_response(content="…")
                await self.interaction.delete_original_response()
            await self.interaction.followup.send(markdown, files=files, ephemeral=True)
        self._owed = _Owed.NOTHING

    async def show(self, screen: Screen) -> None:
        await self.prepare_screen()
        try:
            await self._show(screen)
        except discord.Forbidden:
            await self._show(screen.in_words())
        except discord.NotFound as error:
            # The message was dismissed, or a later press has opened another in its place.
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
        self._owed = _Owed.NOTHING

    async def _show(self, screen: Screen) -> None:
        files = await self.bot.publisher.sender.pictures.files(screen, self.place.guild or self.place.channel)
        if self._follows_up:
            await self.interaction.followup.send(view=components.view(screen), files=files, ephemeral=True)
        else:
            await self.interaction.edit_original_response(view=components.view(screen), attachments=files)

    async def warn(self, screen: Screen) -> None:
        """As `show`, for a press on a public message that has been acknowledged already."""
        if self._owed is _Owed.NOTHING and not (self._new_message or self.on_private_message):
            await self.interaction.followup.send(view=components.view(screen), ephemeral=True)
        else:
            await self.show(screen)

    async def ask(self, form: discord.ui.Modal) -> None:
        await self.interaction.response.send_modal(form)
        self._owed = _Owed.NOTHING

    async def find_game(self) -> None:
        """For a command, the game is the one in its channel."""
        await self.acknowledge()
        self.game_id = await self.service.channels.game_in(self.place.channel) or ""
        if not self.game_id:
            raise Refusal(NO_GAME)

    async def views(self) -> Views:
        return await self.service.views(self.game_id, self.actor)

    async def view(self) -> PersonView:
        return await self.service.view(self.game_id, self.actor)

    @property
    def asker(self) -> Asker:
        return Asker(self.place.guild, self.actor.id)

    async def table(self) -> TableView:
        views = await self.views()
        return await off_loop(lambda: views.public)

    async def check(self, command: Command[P, T], *args: P.args, **more: P.kwargs) -> T:
        """Ask without acknowledging, so that the answer can still be a form."""
        return (await self.service.do(self.game_id, self.actor, command, *args, **more)).result

    async def do(self, command: Command[P, T], *args: P.args, **more: P.kwargs) -> T:
        await self.acknowledge()
        return await self.check(command, *args, **more)

    @property
    def at_screen(self) -> Actor:
        """The actor, with this call's private message as their screen, if it has one."""
        interaction, pressed = self.interaction, self.interaction.message
        if not (self._new_message or self.on_private_message):
            return self.actor
        id = interaction.id if self._new_message or pressed is None else pressed.id
        address = Address(id, interaction.token, self.service.now(), self._new_message, self._follows_up)
        return replace(self.actor, at_screen=True, address=address)

    async def do_at_screen(self, command: Command[P, T], *args: P.args, **more: P.kwargs) -> T:
        """As `do`, and the publisher shows the person's next private screen on this call's message."""
        await self.acknowledge()
        done = await self.service.do(self.game_id, self.at_screen, command, *args, **more)
        if done.screen_taken:
            self._owed = _Owed.NOTHING
            old = done.replaced
            if self._new_message and old and not old.is_follow_up and is_alive(old, self.service.now()):
                await self.bot.publisher.sender.delete_window(old.token)
        return done.result

    async def apologise(self, error: Exception) -> None:
        game, kind = self.game_id or "(none)", type(error).__name__
        if isinstance(error, Unheard):
            log.warning("game %s: an interaction could not be acknowledged, so nothing was done", game)
            return
        if isinstance(error, Refusal):
            said = plain(explain(error))
        elif isinstance(error, StoreError):
            log.warning("game %s: %s", game, error)
            said = _NOT_SAVED
        elif isinstance(error, TryAgain | discord.NotFound | discord.Forbidden) or is_passing(error):
            log.warning("game %s: Discord failed while I was answering (%s)", game, kind)
            said = _HICCUP
        else:
            log.error("game %s: an interaction failed", game, exc_info=error)
            said = _BUG
        try:
            await self.note(said)
        except (discord.HTTPException, *NETWORK_TROUBLE) as failure:
            log.warning("game %s: an answer could not be delivered (%s)", game, type(failure).__name__)


@asynccontextmanager
async def answering(interaction: Interaction) -> AsyncIterator[Call]:
    """The one wrapper round every command."""
    call = Call(interaction)
    try:
        yield call
    except Exception as error:
        await call.apologise(error)
