"""The order panel's controls."""

from collections.abc import Awaitable, Callable

from discord import ui

from cavegame.rules.geometry import read_spot
from cavegame.rules.refusals import Refusal
from cavegame.tables import play
from cavegame.tables.drafts import Drafting
from cavegame.tables.game import Game
from cavegame_cogs import components
from cavegame_cogs.controls.press import Controls, Press, number
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.panel import habits_screen
from cavegame_cogs.screens.parts import MENU_LENGTH, Screen

_SPOT = "spot"
_HOW_TO_NAME_A_SPOT = "A square from A1 to M9 (there is no I), or inches across and down such as 21, 14."


def _drafting(step: Callable[[Drafting, Press], object]) -> Callable[[Press], Awaitable[None]]:
    async def control(press: Press) -> None:
        await press.change_at_desk(lambda game: step(Drafting.of(game, press.person, press.prompt), press))

    return control


def _pick_bands(drafting: Drafting, press: Press) -> None:
    """Where the bands fill several menus, each menu speaks only for its own."""
    start = number(press.detail) * MENU_LENGTH
    its_own = [band.option.key for band in drafting.bands()[start : start + MENU_LENGTH]]
    drafting.pick_bands([key for key in drafting.draft.bands if key not in its_own] + press.values)


def _aim_at_spot(drafting: Drafting, press: Press) -> None:
    spot = read_spot(press.typed(_SPOT))
    if spot is None:
        raise Refusal(f"I cannot find that on the table. {_HOW_TO_NAME_A_SPOT}")
    drafting.aim(spot)


async def ask_spot(press: Press) -> None:
    play.own_prompt(await press.game(), press.person, press.prompt)
    field = ui.TextInput[ui.Modal](custom_id=_SPOT, placeholder="F4", max_length=12)
    label = ui.Label[ui.Modal](text="Where to?", description=_HOW_TO_NAME_A_SPOT, component=field)
    await press.ask(components.form(Do.SPOT.id(press.game_id, press.prompt), "An exact spot", label))


async def show_habits(press: Press) -> None:
    await press.think()
    game = await press.game()
    await press.show(habits_screen(game, play.own_prompt(game, press.person, press.prompt).seat))


async def set_habit(press: Press) -> None:
    def order(game: Game) -> Screen:
        play.set_standing_order(game, press.person, press.detail, press.choice)
        return habits_screen(game, game.seats_of(press.person.id)[0])

    await press.prepare_screen()
    await press.show(await press.change(order))


MOVES: Controls = {
    Do.STANCE: _drafting(lambda drafting, press: drafting.take_stance(press.detail)),
    Do.BANDS: _drafting(_pick_bands),
    Do.VERB: _drafting(lambda drafting, press: drafting.pick_verb(press.detail)),
    Do.TARGET: _drafting(lambda drafting, press: drafting.aim(press.choice)),
    Do.ASK_SPOT: ask_spot,
    Do.SPOT: _drafting(_aim_at_spot),
    Do.BACK: _drafting(lambda drafting, _: drafting.back()),
    Do.UNDO: _drafting(lambda drafting, _: drafting.undo()),
    Do.GO: _drafting(lambda drafting, _: drafting.go()),
}
CONTROLS: Controls = {Do.HABITS: show_habits, Do.HABIT: set_habit}
