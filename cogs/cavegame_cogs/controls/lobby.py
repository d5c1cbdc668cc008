"""The lobby's controls."""

import msgspec
from discord import TextStyle, ui

from cavegame.rules.refusals import Refusal
from cavegame.tables import lobby, lobby_seats
from cavegame.tables.denials import Denied, Unwarned, Why
from cavegame.tables.person_view import PersonView
from cavegame.tables.snapshot import Stage
from cavegame.tables.table_view import LobbyView
from cavegame_cogs import components
from cavegame_cogs.controls.press import Controls, Press, number
from cavegame_cogs.opening import open_lobby
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.lobby import ADD, house_rules_screen, seat_screen
from cavegame_cogs.screens.parts import Button, Screen, Tone, rows
from cavegame_cogs.screens.text import plain

_NAMES = "names"


async def open_from_button(press: Press) -> None:
    ruleset, _, scenario = press.detail.partition(" ")
    await open_lobby(press, ruleset, scenario, {})


async def join(press: Press) -> None:
    await press.acknowledge()
    await press.do(lobby_seats.join, (await press.service.people.preferences_of(press.actor.id)).traits)


async def pick_side(press: Press) -> None:
    how, _, side = press.choice.partition(" ")
    await press.do(lobby_seats.add_seat if how == ADD else lobby_seats.change_side, number(side))


async def ask_names(press: Press) -> None:
    shared, table = await press.check(lobby_seats.shared_seats), await press.table()
    names = [f"{table.side_of(at).emoji} {table.names[at]}" for at in shared]
    field = ui.TextInput[ui.Modal](
        custom_id=_NAMES, style=TextStyle.paragraph, default="\n".join(names), required=False
    )
    label = ui.Label[ui.Modal](
        text="One name on each line",
        description="The sign shows the team. All in the channel see the names.",
        component=field,
    )
    await press.ask(components.form(Do.NAMES.id(press.game_id), "Who shares this phone?", label))


async def pick_scenario(press: Press) -> None:
    await press.acknowledge()
    ruleset = (await press.table()).ruleset
    playable, warned = (
        await press.bot.library.playable(press.place.guild, press.choice, ruleset),
        not press.is_pick,
    )
    try:
        await press.do(lobby.set_scenario, playable, warned=warned)
    except Unwarned as unwarned:
        await warn_of_clearing(press, unwarned, Do.SCENARIO.id(press.game_id, detail=playable.name))
    else:
        if warned:
            await press.show(Screen.of(f"The lobby now has **{plain(playable.scenario.title)}**."))


async def warn_of_clearing(press: Press, unwarned: Unwarned, anyway: str) -> None:
    buttons = [
        Button(Do.TOYS.id(press.game_id), "Keep it"),
        Button(anyway, "Clear it away", tone=Tone.DANGER),
    ]
    await press.warn(Screen.of(str(unwarned), *rows(buttons)))


async def in_the_lobby(press: Press) -> tuple[PersonView, LobbyView]:
    await press.prepare_screen()
    view = await press.view()
    if view.table.lobby is None:
        raise Denied(Why.OVER if view.table.stage is Stage.OVER else Why.BEGUN)
    return view, view.table.lobby


async def show_house_rules(press: Press, key: str) -> None:
    view, rules = await in_the_lobby(press)
    await press.show(house_rules_screen(view.table, rules, key))


async def set_house_rule(press: Press) -> None:
    await press.prepare_screen()
    await press.do(lobby.set_switches, {press.detail: press.choice})
    await show_house_rules(press, press.detail)


async def show_seat(press: Press) -> None:
    view, rules = await in_the_lobby(press)
    if not view.traits:
        raise Refusal("You have no seat yet. Press Join first.")
    await press.show(seat_screen(view, rules))


async def set_trait(press: Press) -> None:
    await press.prepare_screen()
    own = await press.do(lobby.set_trait, press.prompt, press.detail, press.choice)
    before = await press.service.people.preferences_of(press.actor.id)
    await press.service.people.prefer(
        press.actor.id, msgspec.structs.replace(before, traits=before.traits | own)
    )
    await show_seat(press)


CONTROLS: Controls = {
    Do.OPEN: open_from_button,
    Do.START: lambda press: press.do(lobby.start),
    Do.JOIN: join,
    Do.SIDE: pick_side,
    Do.ASK_NAMES: ask_names,
    Do.NAMES: lambda press: press.do(lobby_seats.name_seats, press.typed(_NAMES)),
    Do.SCENARIO: pick_scenario,
    Do.HOUSE_RULES: lambda press: show_house_rules(press, press.choice),
    Do.HOUSE_RULE: set_house_rule,
    Do.MY_SEAT: show_seat,
    Do.TRAIT: set_trait,
}
