"""Opening a table in a channel."""

import discord

from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import Settings
from cavegame_cogs.interaction import Call
from cavegame_cogs.permissions import missing_for_a_board


async def open_lobby(call: Call, ruleset: str, scenario: str, house_rules: Settings) -> None:
    await call.think()
    playable = await call.bot.library.playable(call.place.guild, scenario, ruleset)
    require_room_for_a_board(call)
    call.game_id = await call.service.openings.open_lobby(call.actor, call.place, playable, house_rules)
    await call.note("The toys are out, and you have the first seat. The lobby is just below.")


def require_room_for_a_board(call: Call) -> None:
    if call.place.guild is not None:
        in_thread = isinstance(call.interaction.channel, discord.Thread)
        if missing := missing_for_a_board(call.interaction.app_permissions, thread=in_thread):
            raise Refusal(f"I cannot post a board here. Ask a moderator to give me: {', '.join(missing)}.")
