"""The order panel's controls."""

from discord import ui

from cavegame.rules.refusals import Refusal
from cavegame.rules.spots import read_spots
from cavegame.tables import drafts, play, private_screens
from cavegame_cogs import components
from cavegame_cogs.controls.press import Controls, Press, number
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.panel import standing_orders_screen
from cavegame_cogs.screens.parts import MENU_LENGTH

_SPOT = "spot"
_HOW_TO_NAME_A_SPOT = "A square from A1 to M9 (there is no I), or inches across and down such as 21, 14."


async def pick_bands(press: Press) -> None:
    """Where the bands fill several menus, each menu speaks only for its own."""
    start = number(press.detail) * MENU_LENGTH
    await press.do_at_screen(drafts.pick_bands, press.prompt, press.values, slice(start, start + MENU_LENGTH))


async def aim_at_spot(press: Press) -> None:
    spots = read_spots(press.typed(_SPOT))
    if len(spots) > 1:
        readings = " or ".join(f"“{x} {y}”" for x, y in spots)
        raise Refusal(f"Which do you mean: {readings}? Type it again, with a space between the two numbers.")
    if not spots:
        raise Refusal(f"I cannot find that on the table. {_HOW_TO_NAME_A_SPOT}")
    await press.do_at_screen(drafts.aim, press.prompt, spots[0])


async def ask_spot(press: Press) -> None:
    await press.check(play.check_prompt, press.prompt)
    field = ui.TextInput[ui.Modal](custom_id=_SPOT, placeholder="F4", max_length=32)
    label = ui.Label[ui.Modal](text="Where to?", description=_HOW_TO_NAME_A_SPOT, component=field)
    await press.ask(components.form(Do.SPOT.id(press.game_id, press.prompt), "An exact spot", label))


async def show_standing_orders(press: Press) -> None:
    await press.think()
    await press.check(play.check_prompt, press.prompt)
    await press.show(standing_orders_screen(await press.view()))


async def set_standing_order(press: Press) -> None:
    await press.prepare_screen()
    await press.do(play.set_standing_order, press.detail, press.choice)
    await press.show(standing_orders_screen(await press.view()))


MOVES: Controls = {
    Do.STANCE: lambda press: press.do_at_screen(drafts.take_stance, press.prompt, press.detail),
    Do.MORE: lambda press: press.do_at_screen(drafts.show_details, press.prompt, True),
    Do.LESS: lambda press: press.do_at_screen(drafts.show_details, press.prompt, False),
    Do.BANDS: pick_bands,
    Do.VERB: lambda press: press.do_at_screen(drafts.pick_verb, press.prompt, press.detail),
    Do.TARGET: lambda press: press.do_at_screen(drafts.aim, press.prompt, press.choice),
    Do.ASK_SPOT: ask_spot,
    Do.SPOT: aim_at_spot,
    Do.BACK: lambda press: press.do_at_screen(drafts.back, press.prompt),
    Do.UNDO: lambda press: press.do_at_screen(drafts.undo, press.prompt),
    Do.ASK_FOR_PHONE: lambda press: press.do_at_screen(private_screens.ask_for_phone, number(press.choice)),
    Do.GO: lambda press: press.do_at_screen(drafts.go, press.prompt),
}
CONTROLS: Controls = {Do.STANDING_ORDERS: show_standing_orders, Do.STANDING_ORDER: set_standing_order}
