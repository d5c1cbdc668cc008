"""Surprise me, setting up the toys, and saving the table for a server."""

from discord import ui
from msgspec.structs import replace

from cavegame.scenarios.writing import toml_of
from cavegame.tables import lobby, toys
from cavegame.tables.denials import Unwarned
from cavegame_cogs import components
from cavegame_cogs.adding_a_scenario import added, moderated_guild
from cavegame_cogs.controls.lobby import warn_of_clearing
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.screens.ids import WARNED, Do
from cavegame_cogs.screens.toys import toys_screen

_TITLE = "title"


async def show_toys(press: Press) -> None:
    await press.prepare_screen()
    may_save = press.actor.moderator and press.place.guild is not None
    await press.show(toys_screen(press.game_id, await press.check(toys.look), may_save=may_save))


async def surprise(press: Press) -> None:
    try:
        await press.do(toys.surprise, lobby.new_seed(), warned=press.detail == WARNED)
    except Unwarned as unwarned:
        await warn_of_clearing(press, unwarned, Do.SURPRISE.id(press.game_id, detail=WARNED))
    else:
        if press.on_private_message:
            await show_toys(press)


async def change(press: Press) -> None:
    await press.prepare_screen()
    await press.do(toys.change, press.detail, press.choice, lobby.new_seed())
    await show_toys(press)


async def ask_to_save(press: Press) -> None:
    moderated_guild(press)
    title = (await press.check(toys.look)).scenario.title
    field = ui.TextInput[ui.Modal](custom_id=_TITLE, default=title, max_length=60)
    label = ui.Label[ui.Modal](
        text="Its title", description="It joins the scenarios in this server's lobbies.", component=field
    )
    await press.ask(components.form(Do.SAVE_TOYS.id(press.game_id), "Save this table", label))


async def save(press: Press) -> None:
    guild = moderated_guild(press)
    with press.bot.slow_lane.place_for(press.actor.id):
        await press.think()
        scenario = (await press.check(toys.look)).scenario
        title = " ".join(press.typed(_TITLE).split()) or scenario.title
        name = await press.bot.library.free_name(guild, title)
        source = toml_of(replace(scenario, title=title)).encode()
        await press.show(await added(press, guild, name, source, replace=False))


CONTROLS: Controls = {
    Do.SURPRISE: surprise,
    Do.TOYS: show_toys,
    Do.CHANGE_TOYS: change,
    Do.ASK_SAVE_TOYS: ask_to_save,
    Do.SAVE_TOYS: save,
}
