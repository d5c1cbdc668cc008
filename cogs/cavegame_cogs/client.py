"""What every cog and control can reach: the engine's services, and this front end's own."""

import discord
from discord import app_commands
from discord.ext import commands

from cavegame.app import App
from cavegame.host_settings import HostSettings
from cavegame.tables.throttle import Cooldown, Throttle
from cavegame_cogs.publishing.publisher import DiscordPublisher


class Client(commands.Bot):
    def __init__(self, settings: HostSettings, **options: object) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are wanted only for their ids: to see the board deleted, or scrolled away.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,  # type: ignore[arg-type]
        )
        app = self.app = App(settings.database, lambda: discord.utils.utcnow().timestamp())
        self.settings, self.service, self.library = settings, app.service, app.library
        self.club = app.club
        self.publisher = DiscordPublisher(self, app, settings)
        self.service.subscriptions.add(self.publisher)
        self.throttle, self.slow_lane = Throttle(), app.slow_lane
        self.cheers = Cooldown(3, 15, "You have cheered yourself hoarse. Try again in {seconds} seconds.")
        self.grunts = Cooldown(5, 30, "Let someone else get a grunt in. Try again in {seconds} seconds.")
        self.standings = Cooldown(4, 60, "Everyone has seen them. Try again in {seconds} seconds.")
        self.walls = Cooldown(2, 60, "The paint is still wet. Try again in {seconds} seconds.")
        self.boasts = Cooldown(2, 300, "They heard you the first time. Try again in {seconds} seconds.")
        self.slash_group = app_commands.Group(
            name="cavegame",
            description="Three small tabletop games, with an umpire.",
            # A board needs the bot itself in the channel, whatever the portal allows.
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        )
