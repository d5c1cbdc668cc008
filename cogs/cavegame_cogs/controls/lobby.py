"""The lobby's controls."""

import msgspec
from discord import TextStyle, ui

from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.tables import lobby, seats
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Stage
from cavegame_cogs import components
from cavegame_cogs.controls.press import Controls, Press, number
from cavegame_cogs.opening import open_lobby
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.lobby import ADD, house_rules_screen, seat_screen
from cavegame_cogs.screens.parts import Screen

_NAMES = "names"


async def open_from_button(press: Press) -> None:
    ruleset, _, scenario = press.detail.partition(" ")
    await open_lobby(press, ruleset, scenario, {})


async def start(press: Press) -> None:
    await press.change(lambda game: lobby.start(game, press.person))


async def join(press: Press) -> None:
    await press.acknowledge()
    traits = (await press.service.people.preferences_of(press.person.id)).traits
    await press.change(lambda game: lobby.join(game, press.person, traits))


async def be_umpire(press: Press) -> None:
    await press.change(lambda game: seats.become_umpire(game, press.person, moderator=press.moderator))


async def leave(press: Press) -> None:
    def leave_lobby(game: Game) -> None:
        game.require(Stage.LOBBY)
        seats.leave(game, press.person)

    await press.change(leave_lobby)


async def pick_side(press: Press) -> None:
    how, _, side = press.choice.partition(" ")
    sit = lobby.add_seat if how == ADD else lobby.change_side
    await press.change(lambda game: sit(game, press.person, number(side)))


async def ask_names(press: Press) -> None:
    game = await press.game()
    names = [game.names()[at] for at in lobby.shared_seats(game, press.person)]
    field = ui.TextInput[ui.Modal](
        custom_id=_NAMES, style=TextStyle.paragraph, default="\n".join(names), required=False
    )
    label = ui.Label[ui.Modal](
        text="One name on each line", description="All in the channel see them.", component=field
    )
    await press.ask(components.form(Do.NAMES.id(press.game_id), "Who shares this phone?", label))


async def name_seats(press: Press) -> None:
    await press.change(lambda game: lobby.name_seats(game, press.person, press.typed(_NAMES)))


async def pick_scenario(press: Press) -> None:
    def change_scenario(game: Game) -> None:
        lobby.set_scenario(
            game, press.person, catalogue.built_in(press.service.kits, press.choice, game.table.ruleset)
        )

    await press.change(change_scenario)


async def show_house_rules(press: Press) -> None:
    await press.prepare_screen()
    game = await press.game()
    game.require(Stage.LOBBY)
    await press.show(house_rules_screen(game, press.choice))


async def set_house_rule(press: Press) -> None:
    def set_switch(game: Game) -> Screen:
        lobby.set_switches(game, press.person, {press.detail: press.choice})
        return house_rules_screen(game, press.detail)

    await press.prepare_screen()
    await press.show(await press.change(set_switch))


async def show_seat(press: Press) -> None:
    await press.prepare_screen()
    game = await press.game()
    game.require(Stage.LOBBY)
    if not game.seats_of(press.person.id):
        raise Refusal("You have no seat yet. Press Join first.")
    await press.show(seat_screen(game, press.person.id))


async def set_trait(press: Press) -> None:
    def choose(game: Game) -> tuple[Screen, dict[str, str]]:
        lobby.set_trait(game, press.person, press.prompt, press.detail, press.choice)
        own_seat = game.table.seats[game.seats_of(press.person.id)[0]]
        return seat_screen(game, press.person.id), own_seat.traits

    await press.prepare_screen()
    screen, traits = await press.change(choose)
    before = await press.service.people.preferences_of(press.person.id)
    await press.service.people.prefer(
        press.person.id, msgspec.structs.replace(before, traits=before.traits | traits)
    )
    await press.show(screen)


CONTROLS: Controls = {
    Do.OPEN: open_from_button,
    Do.START: start,
    Do.JOIN: join,
    Do.UMPIRE: be_umpire,
    Do.LEAVE: leave,
    Do.SIDE: pick_side,
    Do.ASK_NAMES: ask_names,
    Do.NAMES: name_seats,
    Do.SCENARIO: pick_scenario,
    Do.HOUSE_RULES: show_house_rules,
    Do.HOUSE_RULE: set_house_rule,
    Do.MY_SEAT: show_seat,
    Do.TRAIT: set_trait,
}
