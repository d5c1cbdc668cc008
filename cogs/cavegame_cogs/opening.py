"""Opening a table in a channel."""

from collections.abc import Callable
from contextlib import suppress

import discord

from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import Settings
from cavegame.tables import lobby
from cavegame.tables.game import Game
from cavegame.tables.snapshot import Table
from cavegame_cogs.interaction import Call
from cavegame_cogs.permissions import missing_for_a_board


async def open_lobby(call: Call, ruleset: str, scenario: str, house_rules: Settings) -> None:
    await call.think()
    playable = await call.bot.shelf.playable(call.place.guild, scenario, ruleset)
    traits = (await call.service.people.preferences_of(call.person.id)).traits

    def prepare(game: Game) -> None:
        lobby.set_switches(game, call.person, house_rules)
        lobby.join(game, call.person, traits)

    await open_table(call, lobby.new_table(playable, call.place, call.person, call.service.now()), prepare)
    await call.note("The toys are out, and you have the first seat. The lobby is just below.")


async def open_table(call: Call, table: Table, prepare: Callable[[Game], object]) -> None:
    if call.place.guild is not None:
        in_thread = isinstance(call.interaction.channel, discord.Thread)
        if missing := missing_for_a_board(call.interaction.app_permissions, thread=in_thread):
            raise Refusal(f"I cannot post a board here. Ask a moderator to give me: {', '.join(missing)}.")
    await call.service.create(table, prepare)
    call.game_id = table.id
    if table.exclusive and (last := await call.service.last_played(call.place.channel)):
        with suppress(Refusal):
            await call.service.change(last, lobby.supersede)
