"""Talk at the table. The bot judges only what is said through this command, and reads no other message."""

from typing import ClassVar

from discord import Interaction, app_commands

from cavegame.games.caveman.narration.talk.judge import scolding
from cavegame.games.caveman.rules.scenario import Talk
from cavegame.rules.refusals import Refusal
from cavegame.tables import cheers
from cavegame_cogs.cogs.base import Cog
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.palette import palette_screen, saying
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import plain

LONGEST_GRUNT = 300


async def _talk_rule(call: Call) -> Talk:
    """The umpire may speak freely. Where no game sets the rule, it is the usual one."""
    call.game_id = await call.service.channels.game_in(call.place.channel) or ""
    if not call.game_id:
        return Talk.GENEROUS
    table = await call.table()
    if table.umpire and table.umpire.id == call.actor.id:
        return Talk.FREE
    return Talk(table.talk_rule or Talk.GENEROUS)


async def _say(call: Call, words: str) -> None:
    await call.think(public=True)
    await call.show(Screen.of(f"🗿 **{plain(call.actor.person.name)}:** {plain(words)}"))


async def _compose(press: Press) -> None:
    await press.show(palette_screen([*press.detail.split(), *press.values]))


async def _say_composed(press: Press) -> None:
    if not (words := saying(press.detail.split())):
        raise Refusal("Pick a grunt or a pictograph first.")
    press.bot.grunts.admit(press.actor.id, press.service.now())
    await _say(press, words)


async def _cheer(press: Press) -> None:
    press.bot.cheers.admit(press.actor.id, press.service.now())
    await press.do(cheers.cheer, press.prompt)


class TalkCog(Cog):
    controls: ClassVar[Controls] = {Do.GRUNT: _compose, Do.SAY: _say_composed, Do.CHEER: _cheer}

    async def cog_load(self) -> None:
        self.offer("grunt", self.grunt)

    @app_commands.describe(words="What to say. Left out, you get a palette of grunts and pictographs.")
    async def grunt(
        self, interaction: Interaction, words: app_commands.Range[str, 0, LONGEST_GRUNT] = ""
    ) -> None:
        """Say something in the game's own tongue."""
        async with answering(interaction) as call:
            if not words.strip():
                await call.show(palette_screen([]))
            elif scolded := scolding(words, await _talk_rule(call)):
                raise Refusal(scolded)
            else:
                await _say(call, words)
