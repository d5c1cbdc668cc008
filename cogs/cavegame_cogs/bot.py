"""The bot: it owns the service, the `/cavegame` group and the cogs."""

import logging

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cavegame.games.registry import KITS, LOBBY_GAMES
from cavegame.host_settings import HostSettings
from cavegame.rules.refusals import Refusal
from cavegame.store.database import Database
from cavegame.tables.scenario_library import ScenarioLibrary
from cavegame.tables.service import GameService
from cavegame.tables.snapshot import Place
from cavegame_cogs.cogs.caveman import CavemanCog
from cavegame_cogs.cogs.farmers import FarmersCog
from cavegame_cogs.cogs.gateway_events import GatewayEventsCog
from cavegame_cogs.cogs.me import MeCog
from cavegame_cogs.cogs.records import RecordsCog
from cavegame_cogs.cogs.rules import RulesCog
from cavegame_cogs.cogs.scenarios import ScenariosCog
from cavegame_cogs.cogs.steven import StevenCog
from cavegame_cogs.cogs.table import TableCog
from cavegame_cogs.cogs.talk import TalkCog
from cavegame_cogs.cogs.umpire import UmpireCog
from cavegame_cogs.controls.router import Router
from cavegame_cogs.interaction import Call
from cavegame_cogs.publishing.publisher import DiscordPublisher
from cavegame_cogs.publishing.sender import is_passing
from cavegame_cogs.slow_jobs import SlowJobs
from cavegame_cogs.throttle import Throttle

log = logging.getLogger(__name__)

_COGS = (
    CavemanCog,
    FarmersCog,
    StevenCog,
    TableCog,
    RecordsCog,
    TalkCog,
    UmpireCog,
    RulesCog,
    MeCog,
    ScenariosCog,
    GatewayEventsCog,
)


class _Tree(app_commands.CommandTree["Cavegame"]):
    async def interaction_check(self, interaction: Interaction["Cavegame"]) -> bool:
        try:
            if interaction.type is discord.InteractionType.application_command:
                interaction.client.throttle.admit(interaction.user.id)
        except Refusal as refusal:
            await Call(interaction).apologise(refusal)
            return False
        return True

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Commands answer their own errors, so this one never reached its command."""
        log.warning("a command did not match its options: %s", type(error).__name__)
        refusal = Refusal("I could not read that command's options. Pick them from the list, and try again.")
        await Call(interaction).apologise(refusal)


class Cavegame(commands.Bot):
    def __init__(self, settings: HostSettings, **options: object) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            # Messages are wanted only for their ids: to see the board deleted, or scrolled away.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,  # type: ignore[arg-type]
        )
        database = Database(settings.database)
        self.publisher = DiscordPublisher(self, database)
        self.service = GameService(
            database, KITS, self.publisher, lambda: discord.utils.utcnow().timestamp(), self._hears
        )
        self.shelf = ScenarioLibrary(database, {game: KITS[game] for game in LOBBY_GAMES})
        self.router, self.throttle, self.slow_jobs = Router(), Throttle(), SlowJobs()
        self.slash_group = app_commands.Group(
            name="cavegame", description="Three small tabletop games, with an umpire."
        )
        self._settings = settings

    def _hears(self, place: Place) -> bool:
        """By Discord's own formula. A DM belongs to shard 0."""
        count, ours = self._settings.shard_count, self._settings.shard_ids
        return not (count and ours) or ((place.guild or 0) >> 22) % count in ours

    async def setup_hook(self) -> None:
        await self.service.open()
        for cog in _COGS:
            await self.add_cog(cog(self))
        self.tree.add_command(self.slash_group)
        if 0 in (self._settings.shard_ids or (0,)):
            await self._register_commands()

    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
        except Exception as error:
            if not is_passing(error):
                raise
            log.warning("Discord did not take the slash commands, so it keeps those of the last start")

    async def on_interaction(self, interaction: Interaction) -> None:
        await self.router.route(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands."""

    async def close(self) -> None:
        await self.service.close()
        await super().close()


class ShardedCavegame(Cavegame, commands.AutoShardedBot):
    pass


def create_bot() -> commands.Bot:
    """A new, unstarted bot, set up from the environment and `.env`. It needs no token until it is started.

    Starting it creates or upgrades its tables, and registers its commands.
    """
    return bot_for(HostSettings.load())


def bot_for(settings: HostSettings) -> Cavegame:
    if settings.shard_count is None:
        return Cavegame(settings)
    return ShardedCavegame(settings, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
