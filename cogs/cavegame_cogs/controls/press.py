"""A call that came from a button, a menu or a form."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, cast

import discord
from discord import Interaction

from cavegame.rules.refusals import Refusal
from cavegame.store.failures import StoreError
from cavegame_cogs import components
from cavegame_cogs.interaction import Call, Unheard
from cavegame_cogs.publishing.failures import NETWORK_TROUBLE
from cavegame_cogs.publishing.sent_messages import SentMessages
from cavegame_cogs.publishing.tokens import is_alive
from cavegame_cogs.screens.ids import Do, Pressed

NOT_UNDERSTOOD = "That is not one of the choices. Pick again, or use /cavegame board for a fresh board."


class Press(Call):
    def __init__(self, interaction: Interaction, pressed: Pressed) -> None:
        super().__init__(interaction)
        self.game_id = pressed.game
        self.prompt: int = pressed.prompt
        self.detail: str = pressed.detail
        self._data = cast(dict[str, Any], interaction.data)

    @property
    def values(self) -> list[str]:
        """What is picked in a menu."""
        return list(self._data.get("values", ()))

    @property
    def choice(self) -> str:
        """What was picked, whether by a menu or by a button."""
        return self.values[0] if self.values else self.detail

    @property
    def is_pick(self) -> bool:
        return "values" in self._data

    async def clear_menu(self) -> None:
        """Undo a refused pick on a private screen that the publisher does not keep."""
        message = self.interaction.message
        if message is None or self._new_message or not self.on_private_message:
            return
        with suppress(Refusal, StoreError, Unheard, discord.HTTPException, *NETWORK_TROUBLE):
            await self.acknowledge()
            if not (self.game_id and await self.is_on_live_window()):
                await self.interaction.edit_original_response(view=components.view_again(message))

    async def is_on_live_window(self) -> bool:
        """Whether the message is the private one that the publisher keeps up to date."""
        address, message = (
            (await self.views()).delivery.addresses.get(self.actor.id),
            self.interaction.message,
        )
        if address is None or message is None or not is_alive(address, self.service.now()):
            return False
        return address.id in (message.id, message.interaction_metadata and message.interaction_metadata.id)

    async def is_on_unrecorded_dm(self) -> bool:
        """Whether it may be a picker from a process that was killed before it could record it."""
        if self.place.guild or self.interaction.message is None or self.on_private_message:
            return False
        await self.service.subscriptions.recorded(self.game_id)
        sent = SentMessages.read((await self.views()).delivery.record)
        return all(shown.id != self.interaction.message.id for shown in sent.messages)

    def typed(self, field: str) -> str:
        return str(self._field(field).get("value") or "")

    def upload(self, field: str) -> dict[str, Any] | None:
        ids = self._field(field).get("values")
        return self._data["resolved"]["attachments"][ids[0]] if ids else None

    def _field(self, id: str) -> dict[str, Any]:
        fields = (label.get("component", {}) for label in self._data.get("components", ()))
        return next((field for field in fields if field.get("custom_id") == id), {})


def number(typed: str) -> int:
    if not (typed.isascii() and typed.isdecimal() and len(typed) < 20):
        raise Refusal(NOT_UNDERSTOOD)
    return int(typed)


def person_id(typed: str) -> int:
    """A guest's is negative."""
    return -number(typed[1:]) if typed.startswith("-") else number(typed)


Controls = Mapping[Do, Callable[[Press], Awaitable[object]]]
