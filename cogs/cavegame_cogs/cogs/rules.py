"""The rulebook."""

from typing import ClassVar

from discord import Interaction, app_commands

from cavegame import rulebook
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.controls.press import Controls
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.rules import full_title, rules_screen


async def _show(call: Call, topic: str) -> None:
    found = rulebook.search(topic) if topic.strip() else rulebook.pages()
    if not found:
        raise Refusal(
            f"The rulebook says nothing about {topic!r}. Use /cavegame rules alone to leaf through it."
        )
    await call.show(rules_screen(found[0]))


class RulesCog(Cog):
    controls: ClassVar[Controls] = {Do.RULES: lambda press: _show(press, press.choice)}

    async def cog_load(self) -> None:
        self.offer("rules", self.rules)

    async def _suggest(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        pages = rulebook.search(typed) if typed.strip() else rulebook.pages()
        return choices(Option(page.key, full_title(page)) for page in pages)

    @app_commands.describe(topic="A page, or a word to search for.")
    @app_commands.autocomplete(topic=_suggest)
    async def rules(self, interaction: Interaction, topic: app_commands.Range[str, 0, 100] = "") -> None:
        """Read the rules, in short pages."""
        async with answering(interaction) as call:
            await _show(call, topic)
