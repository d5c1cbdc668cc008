"""From a press to its control.

Routing by id needs no view in memory, so every button ever posted works after a restart, and one wrapper
answers every error, in forms as well as buttons.
"""

from discord import Interaction

from cavegame.rules.refusals import Refusal
from cavegame.tables import private_screens
from cavegame.tables.denials import Denied, Stale, Why
from cavegame_cogs.controls import board, chants, leaving, lobby, orders, seats, toys, votes
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call
from cavegame_cogs.screens import ids
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import plain

_MOVES: Controls = {**orders.MOVES, **board.MOVES}
"""These are never refused for speed."""


class Router:
    def __init__(self, *more: Controls) -> None:
        shared = (
            _MOVES,
            lobby.CONTROLS,
            toys.CONTROLS,
            orders.CONTROLS,
            board.CONTROLS,
            chants.CONTROLS,
            votes.CONTROLS,
            seats.CONTROLS,
            leaving.CONTROLS,
        )
        self._controls = {do: control for controls in (*shared, *more) for do, control in controls.items()}

    async def route(self, interaction: Interaction) -> None:
        id = interaction.custom_id or ""
        if not id.startswith(ids.PREFIX):
            return
        pressed = ids.read(id)
        if pressed is None or pressed.do not in self._controls:
            await Call(interaction).apologise(Refusal("I do not know that button. Try /cavegame board."))
            return
        press = Press(interaction, pressed)
        if press.is_pick and interaction.message:
            press.bot.publisher.activity.note_pick(interaction.message.id)
        try:
            if pressed.do not in _MOVES:
                press.bot.throttle.admit(press.actor.id)
            try:
                await self._controls[pressed.do](press)
            except Denied as denied:
                if not (isinstance(denied, Stale) or (denied.why is Why.OVER and pressed.do in _MOVES)):
                    raise
                await _mend_screen(press, denied)
        except Exception as error:
            if press.is_pick and isinstance(error, Refusal):
                await press.clear_menu()
            await press.apologise(error)
        if press.is_pick and press.game_id:
            # A pick that changed nothing has made no commit, and its menu must still be cleared.
            press.service.subscriptions.republish(press.game_id)


async def _mend_screen(press: Press, stale: Denied) -> None:
    """A private screen is out of the publisher's reach after a while, so only a press on it can clear it."""
    if await press.is_on_unrecorded_dm():
        press.service.subscriptions.repair(press.bot.publisher, press.game_id)
    press.service.subscriptions.republish(press.game_id)
    if not press.on_private_message or await press.is_on_live_window():
        raise stale
    if (await press.table()).private:
        # There is no board to go back to, so this screen takes the game up.
        await press.do_at_screen(private_screens.sit_down)
    else:
        await press.show(Screen.of(plain(str(stale))))
