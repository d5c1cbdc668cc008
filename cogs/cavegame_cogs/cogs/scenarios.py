"""A server's own scenarios."""

from io import BytesIO

import discord
from discord import Interaction, app_commands

from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame.narration.options import Option
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue, files
from cavegame_cogs.adding_a_scenario import added, moderated_guild
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.interaction import answering
from cavegame_cogs.screens.parts import Screen
from cavegame_cogs.screens.text import plain


class ScenariosCog(Cog):
    async def cog_load(self) -> None:
        self.offer_group("scenario", "This server's own scenarios.")
        self.offer("scenario add", self.add)
        self.offer("scenario list", self.list_all)
        self.offer("scenario download", self.download)
        self.offer("scenario remove", self.remove)

    async def _own(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return choices(
            (Option(name, name) for name in await self.bot.library.own_names(interaction.guild_id)), typed
        )

    async def _any(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        library, guild = self.bot.library, interaction.guild_id
        return choices([each for game in LOBBY_GAMES for each in await library.options(guild, game)], typed)

    @app_commands.describe(
        file="A TOML file. Download a built-in scenario to start from.",
        name="What to call it. Left out, it is the file's name.",
        replace="Replace a scenario of the same name.",
    )
    async def add(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: str = "",
        replace: bool = False,
    ) -> None:
        """Add a scenario to this server, and see its board. For moderators."""
        async with answering(interaction) as call:
            guild = moderated_guild(call)
            if file is None:
                raise Refusal("Attach a TOML file. /cavegame scenario download gives you one to start from.")
            files.check_size(file.size)
            with self.bot.slow_lane.place_for(call.actor.id):
                await call.think()
                await call.show(await added(call, guild, name or file.filename, await file.read(), replace))

    async def list_all(self, interaction: Interaction) -> None:
        """List the scenarios that this server can play."""
        async with answering(interaction) as call:
            await call.think()
            told = []
            for game in LOBBY_GAMES:
                own = await self.bot.library.own_names(call.place.guild, game)
                told += [f"### {KITS[game].narrator.title}", f"Built in: {', '.join(catalogue.names(game))}"]
                told += [f"**This server's own:** {', '.join(own)}"] if own else []
            await call.show(Screen.of(*told))

    @app_commands.describe(name="A built-in scenario, or one of this server's.")
    @app_commands.autocomplete(name=_any)
    async def download(self, interaction: Interaction, name: str = "clan-war") -> None:
        """Get a scenario's file, to read or to start your own from."""
        async with answering(interaction) as call:
            await call.think()
            name = await self.bot.library.find(call.place.guild, name)
            file = discord.File(
                BytesIO(await self.bot.library.source(call.place.guild, name)), f"{name}.toml"
            )
            await call.note(
                "Change it, rename it, and have a moderator use `/cavegame scenario add`.", [file]
            )

    @app_commands.describe(name="One of this server's own scenarios.")
    @app_commands.autocomplete(name=_own)
    async def remove(self, interaction: Interaction, name: str = "") -> None:
        """Remove one of this server's scenarios. Running games keep their own copy. For moderators."""
        async with answering(interaction) as call:
            guild = moderated_guild(call)
            await call.think()
            name = await self.bot.library.remove(guild, name)
            await call.note(f"Removed {plain(name)}. Games that are using it carry on.")
