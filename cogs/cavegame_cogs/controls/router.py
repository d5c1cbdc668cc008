"""From a press to its control.

Routing by id needs no view in memory, so every button ever posted works after a restart, and one wrapper
answers every error, in forms as well as buttons.
"""

from discord import Interaction

from cavegame.rules.prompts import Refusal
from cavegame.tables.play import STALE
from cavegame_cogs.call import Call
from cavegame_cogs.controls import board, lobby, orders, votes
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.screens import ids

_MOVES: Controls = {**orders.MOVES, **board.MOVES}
"""These are never refused for speed."""


class Router:
    def __init__(self) -> None:
        self._controls = {**_MOVES, **lobby.CONTROLS, **orders.CONTROLS, **board.CONTROLS, **votes.CONTROLS}

    def add(self, controls: Controls) -> None:
        self._controls.update(controls)

    async def route(self, interaction: Interaction) -> None:
        id = interaction.custom_id or ""
        if not id.startswith(ids.PREFIX):
            return
        pressed = ids.read(id)
        if pressed is None or pressed.do not in self._controls:
            await Call(interaction).apologise(Refusal("I do not know that button. Try /cavegame board."))
            return
        press = Press(interaction, pressed)
        try:
            if pressed.do not in _MOVES:
                press.bot.throttle.admit(press.person.id)
            await self._controls[pressed.do](press)
        except Exception as error:
            if str(error) == STALE:
                # The screen that was pressed may be one that failed to be brought up to date.
                press.hall.republish(press.game_id)
            await press.apologise(error)
