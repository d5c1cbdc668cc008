"""`doctor --channel`: what a game does in a channel, tried on Discord itself through the bot's own sender."""

import secrets
from collections.abc import AsyncIterator

import discord

from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.simulate import opening_scene
from cavegame_cli.doctor.findings import Finding, explain
from cavegame_cogs.publishing.failures import NETWORK_TROUBLE, Code
from cavegame_cogs.publishing.pictures import Pictures
from cavegame_cogs.publishing.sender import Sender
from cavegame_cogs.publishing.sent_messages import Shown
from cavegame_cogs.screens.parts import Picture, Screen

_EMOJI = "🔥"
_TO_POST = (
    "The bot needs View Channel, and Send Messages or Send Messages in Threads. "
    "In a private thread, mention it first."
)
_TO_READ = "The bot needs Read Message History, and Connect in a voice channel."
_TO_REACT = f"{_TO_READ} To offer a vote's emoji, it needs Add Reactions."
_NO_CHANNEL = "Discord knows no such channel. Turn on Developer Mode, and use Copy Channel ID in its menu."


class Rehearsal:
    def __init__(self, client: discord.Client, channel: int) -> None:
        self._client, self._shown = client, Shown(channel, 0)
        self._sender = Sender(client, Pictures(republish=lambda game: None))
        self._board = Picture(opening_scene(catalogue.built_in(KITS, "quick-battle")))

    async def run(self) -> AsyncIterator[Finding]:
        """A finding for each step. One that fails stops no other, unless nothing could be posted."""
        for topic, step, cure in (
            ("Post", self._post, _TO_POST),
            ("Edit", self._edit, _TO_POST),
            ("React", self._react, _TO_REACT),
            ("Count", self._count, _TO_READ),
            ("Clean up", self._clean_up, "Delete the rehearsal's message by hand."),
        ):
            try:
                yield Finding(topic, await step(), well=True)
            except Refusal as refusal:
                yield Finding(topic, str(refusal))
            except discord.Forbidden as error:
                yield Finding(topic, f"{explain(error)}. {cure}")
            except (discord.HTTPException, *NETWORK_TROUBLE) as error:
                unknown = getattr(error, "code", None) == Code.UNKNOWN_CHANNEL
                yield Finding(topic, _NO_CHANNEL if unknown else explain(error))
            if not self._shown.id:
                return

    def _screen(self, words: str) -> Screen:
        return Screen.of(f"### A rehearsal\n{words} This message will be gone in a moment.", self._board)

    @property
    def _message(self) -> discord.PartialMessage:
        return self._sender.channel(self._shown.channel).get_partial_message(self._shown.id)

    async def _post(self) -> str:
        name, screen = secrets.token_hex(8), self._screen("The host is trying out this channel.")
        self._shown = await self._sender.send(self._shown.channel, screen, name, name, self._shown.channel)
        if self._shown.in_words:
            raise Refusal("The picture was refused, so games here would be in words. Allow Attach Files.")
        return "A board was posted, with its picture."

    async def _edit(self) -> str:
        before = dict(self._shown.uploads)
        if not await self._sender.edit(
            self._shown, self._screen("The board can be edited."), self._shown.channel
        ):
            raise Refusal("The board was deleted, or its thread archived, before it could be edited.")
        if self._shown.in_words:
            return "The board was edited, in words."
        if not before or self._shown.uploads != before:
            raise Refusal(
                "Discord did not keep the picture, so it was sent again. Games will work, but more slowly. "
                "Look for a newer release of Cavegame."
            )
        return "The board was edited, and kept its picture."

    async def _react(self) -> str:
        await self._message.add_reaction(_EMOJI)
        return "A reaction was added."

    async def _count(self) -> str:
        message = await self._message.fetch()
        voters = [user for reaction in message.reactions async for user in reaction.users()]
        if self._client.user not in voters:
            raise Refusal("The board can be read, but the bot's reaction is not under it.")
        return "The reaction was read back."

    async def _clean_up(self) -> str:
        await self._sender.delete(self._shown.channel, self._shown.id)
        return "The board was deleted."
