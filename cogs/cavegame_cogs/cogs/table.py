"""The commands of any game in progress."""

from discord import Interaction, app_commands

from cavegame.tables import clocks, play
from cavegame_cogs.choosing_a_game import with_one_of
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls import leaving
from cavegame_cogs.controls.board import show_words
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.opening import require_posted
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.text import plain


class TableCog(Cog):
    async def cog_load(self) -> None:
        for command in (self.board, self.leave, self.pause, self.end):
            self.offer(command.__name__, command)

    @app_commands.describe(text="Show it to me in words instead.")
    async def board(self, interaction: Interaction, text: bool = False) -> None:
        """Bring the board to the bottom of the channel, or read it as text."""

        async with answering(interaction) as call:
            await call.find_game()
            if text:
                await show_words(call)
            elif hindrance := await call.do(play.call_for_board):
                await call.note(f"I will try, but the game was paused for this reason: {plain(hindrance)}")
            else:
                await require_posted(call)
                await call.note("The board is just below.")

    async def leave(self, interaction: Interaction) -> None:
        """Give up your seat. The computer takes it, and the game goes on."""
        async with answering(interaction) as call:
            await with_one_of(call, await _games_meant(call), leaving.leave, Do.QUIT)

    async def pause(self, interaction: Interaction) -> None:
        """Stop the clock until someone carries on."""
        async with answering(interaction) as call:
            await call.find_game()
            await call.do(clocks.pause)
            await call.note("⏸️ The clock is stopped. The green button on the board carries on.")

    async def end(self, interaction: Interaction) -> None:
        """End this channel's game. For the host, the umpire or a moderator."""
        async with answering(interaction) as call:
            await with_one_of(call, await _games_meant(call), leaving.ask_to_end, Do.ASK_END)


async def _games_meant(call: Call) -> list[str]:
    """The person's bouts here, and the channel's game unless they only watch it while they fight."""
    await call.think()
    bouts = await call.service.channels.bouts_in(call.place.channel, call.actor.id)
    main = await call.service.channels.game_in(call.place.channel)
    if not bouts:
        await call.find_game()
        return [call.game_id]
    theirs = [each.game for each in await call.service.people.memberships(call.actor.id) if each.open]
    return [main, *bouts] if main and (main in theirs or call.actor.moderator) else bouts
