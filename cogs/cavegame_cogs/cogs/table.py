"""The commands of any game in progress."""

from discord import Interaction, app_commands

from cavegame.tables import clocks, play, seats
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.board import show_words
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.parts import Button, Row, Screen, Tone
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
                await call.note("The board is just below.")

    async def leave(self, interaction: Interaction) -> None:
        """Give up your seat. The computer takes it, and the game goes on."""
        async with answering(interaction) as call:
            await call.find_game()
            if (await call.view()).is_last_player:
                await _confirm_end(call, "You are the last player, so leaving ends the game.")
            else:
                await call.do(seats.leave)
                await call.note("You have left the game. Mind the mammoths on your way out.")

    async def pause(self, interaction: Interaction) -> None:
        """Stop the clock until someone carries on."""
        async with answering(interaction) as call:
            await call.find_game()
            await call.do(clocks.pause)
            await call.note("⏸️ The clock is stopped. The green button on the board carries on.")

    async def end(self, interaction: Interaction) -> None:
        """End this channel's game. For the host, the umpire or a moderator."""
        async with answering(interaction) as call:
            await call.find_game()
            await call.check(seats.check_end)
            await _confirm_end(call, "End the game for everyone?")


async def _confirm_end(call: Call, question: str) -> None:
    confirm = Button(Do.END.id(call.game_id), "End the game", tone=Tone.DANGER)
    await call.show(
        Screen.of(f"**{question}** It cannot be undone. To play on, ignore this.", Row((confirm,)))
    )
