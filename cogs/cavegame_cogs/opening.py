"""Opening a table in a channel."""

import discord

from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import Settings
from cavegame.tables.executor import off_loop
from cavegame_cogs.interaction import Call
from cavegame_cogs.permissions import missing_for_a_board, missing_for_votes
from cavegame_cogs.publishing.failures import Code
from cavegame_cogs.publishing.sent_messages import SentMessages

_NOT_IN_THREAD = (
    "I am not in this private thread. Mention me here first, which lets me in, and then try again."
)
_NOT_YET = "Discord has not taken it yet. I will keep trying, and it will appear below."


async def open_lobby(call: Call, ruleset: str, scenario: str, house_rules: Settings) -> None:
    await call.think()
    playable = await call.bot.library.playable(call.place.guild, scenario, ruleset)
    await require_room_for_a_board(call)
    call.game_id = await call.service.openings.open_lobby(call.actor, call.place, playable, house_rules)
    await require_posted(call)
    said = "The toys are out, and you have the first seat. The lobby is just below."
    if call.place.guild and (
        missing := missing_for_votes(call.interaction.app_permissions, call.interaction.channel)
    ):
        said += f"\nI may miss onlookers' votes here. Ask a moderator to give me: {', '.join(missing)}."
    await call.note(said)


async def require_room_for_a_board(call: Call) -> None:
    if call.place.guild is None:
        return
    channel = call.interaction.channel
    if missing := missing_for_a_board(call.interaction.app_permissions, channel):
        raise Refusal(f"I cannot post a board here. Ask a moderator to give me: {', '.join(missing)}.")
    if isinstance(channel, discord.Thread) and channel.is_private():
        # Commands come from a private thread whether or not the bot is in it, with the parent's permissions.
        try:
            await call.bot.http.get_channel(channel.id)
        except discord.Forbidden as error:
            if error.code != Code.MISSING_ACCESS:
                raise
            raise Refusal(_NOT_IN_THREAD) from None


async def require_posted(call: Call) -> None:
    """Wait for the board of the call's game. If it has not appeared, the person is told why."""
    await call.service.subscriptions.finished(call.game_id)
    views = await call.views()
    sent, table = SentMessages.read(views.delivery.record), await off_loop(lambda: views.public)
    if sent.board is None or sent.summons != table.summons:
        raise Refusal(f"The game is saved, but I could not post it. {table.hindrance or _NOT_YET}")
