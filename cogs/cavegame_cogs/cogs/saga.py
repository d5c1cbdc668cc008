"""`/cavegame clan saga`, and the buttons of a saga."""

from typing import ClassVar

from discord import Interaction

from cavegame.club.sagas import MovedOn
from cavegame.tables import play
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.opening import require_posted, require_room_for_a_board
from cavegame_cogs.screens import saga as screens
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import channel_link


async def _show(call: Call, id: str = "") -> None:
    """The saga with that id, as a last board names it, or else the person's own."""
    await call.prepare_screen()
    club, me = call.bot.club, call.actor.id
    chief, saga = await club.sagas.with_id(id) or (me, await club.sagas.summary(me))
    if saga is None:
        await call.show(screens.INTRODUCTION)
    else:
        clan = await club.clans.of(chief, call.place.guild)
        await call.show(screens.saga_screen(saga, clan.name, None if chief == me else chief))


async def _begin(press: Press) -> None:
    await press.prepare_screen()
    await press.bot.club.sagas.begin(press.actor.id, press.prompt)
    await _show(press)


async def _choose(press: Press) -> None:
    await press.prepare_screen()
    await require_room_for_a_board(press)
    try:
        press.game_id = await press.bot.club.sagas.set_out(
            press.actor, press.place, press.prompt, press.detail
        )
    except MovedOn:
        await _show(press)
        raise
    await press.show(screens.SET_OUT)
    await require_posted(press)


async def _call_board(press: Press) -> None:
    await press.prepare_screen()
    await press.do(play.call_for_board)
    await require_posted(press)
    place = (await press.table()).place or press.place
    await press.show(Screen.of(f"The board is at the bottom of {channel_link(place.channel)}."))


async def _ask_restart(press: Press) -> None:
    await press.prepare_screen()
    saga = await press.bot.club.sagas.summary(press.actor.id)
    await press.show(screens.ask_restart(saga) if saga else screens.INTRODUCTION)


class SagaCog(Cog):
    controls: ClassVar[Controls] = {
        Do.SAGA: lambda press: _show(press, press.detail),
        Do.SAGA_BEGIN: _begin,
        Do.SAGA_CHOOSE: _choose,
        Do.SAGA_BOARD: _call_board,
        Do.SAGA_ASK_RESTART: _ask_restart,
    }

    async def cog_load(self) -> None:
        self.offer("clan saga", self.saga)

    async def saga(self, interaction: Interaction) -> None:
        """A year in your clan's life: six games, then winter."""
        async with answering(interaction) as call:
            await _show(call)
