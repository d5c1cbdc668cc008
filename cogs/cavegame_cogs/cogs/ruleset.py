"""The command that opens a lobby, made from a ruleset's own scenarios and house rules."""

from typing import ClassVar

from discord import Interaction, app_commands

from cavegame.games.registry import KITS, USUAL_SCENARIOS
from cavegame.narration.switches import Switch
from cavegame.scenarios import catalogue
from cavegame.tables import lobby
from cavegame_cogs.cogs.base import Cog, choices, with_options
from cavegame_cogs.interaction import answering
from cavegame_cogs.opening import open_lobby
from cavegame_cogs.screens.lobby import hint


class RulesetCog(Cog):
    ruleset: ClassVar[str]
    about: ClassVar[str]

    async def cog_load(self) -> None:
        async def command(interaction: Interaction, **chosen: str | None) -> None:
            async with answering(interaction) as call:
                given = {key: value for key, value in chosen.items() if value is not None}
                await open_lobby(
                    call, self.ruleset, given.pop("scenario", USUAL_SCENARIOS[self.ruleset]), given
                )

        switches = (lobby.PACE, lobby.LEVEL, *self._switches())
        hints = {"scenario": "What to play.", **{switch.key: hint(switch) for switch in switches}}
        with_options(command, hints, {switch.key: switch.options for switch in switches})
        self.offer(self.ruleset, command, self.about).autocomplete("scenario")(self._suggest)

    def _switches(self) -> list[Switch]:
        """Every house rule of any built-in scenario, with its widest choice of values."""
        found: dict[str, Switch] = {}
        for name in catalogue.names(self.ruleset):
            for switch in KITS[self.ruleset].narrator.switches(catalogue.built_in(KITS, name).scenario):
                found[switch.key] = max(found.get(switch.key, switch), switch, key=lambda s: len(s.options))
        return list(found.values())

    async def _suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return choices(await self.bot.library.options(interaction.guild_id, self.ruleset), typed)
