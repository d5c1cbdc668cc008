"""The rulebook."""

from contextlib import suppress
from typing import ClassVar

from discord import Interaction, app_commands

from cavegame import rulebook
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.controls.press import Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.rules import rules_screen

_MOST_OTHERS = 5


async def _search(call: Call, topic: str) -> list[rulebook.Page]:
    """The pages that match, favouring the game in the channel, or else the one that it played last."""
    channel, playing = call.place.channel, ""
    call.game_id = (
        await call.service.channels.game_in(channel) or await call.service.channels.last_played(channel) or ""
    )
    if call.game_id:
        # The rules can be read even where the game cannot.
        with suppress(Refusal):
            playing = (await call.table()).ruleset
    return rulebook.search(topic, playing)


async def _turn_to(press: Press) -> None:
    if press.game_id:
        # The button is on a private board, which must not be replaced.
        await press.think()
    await press.show(rules_screen(_answers(rulebook.search(press.choice), press.choice)[0]))


def _answers(found: list[rulebook.Page], topic: str) -> list[rulebook.Page]:
    if not found:
        raise Refusal(
            f"The rulebook says nothing about {topic!r}. Use /cavegame rules alone to leaf through it."
        )
    return found


class RulesCog(Cog):
    controls: ClassVar[Controls] = {Do.RULES: _turn_to}

    async def cog_load(self) -> None:
        self.offer("rules", self.rules)

    async def _suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        # A key such as "moving" would be read as a word, and find the page of the channel's game.
        headings = map(rulebook.heading, await _search(Call(interaction), typed))
        return choices(Option(heading, heading) for heading in headings)

    @app_commands.describe(topic="A question, a page, or a word to search for.")
    @app_commands.autocomplete(topic=_suggest)
    async def rules(self, interaction: Interaction, topic: app_commands.Range[str, 0, 100] = "") -> None:
        """Read the rules, in short pages."""
        async with answering(interaction) as call:
            await call.think()
            best, *others = _answers(await _search(call, topic), topic)
            await call.show(rules_screen(best, others[:_MOST_OTHERS] if topic.strip() else ()))
