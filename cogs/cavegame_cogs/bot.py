"""The bot: its cogs, and the routing of every interaction."""

import logging

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from cavegame.host_settings import HostSettings
from cavegame.rules.refusals import Refusal
from cavegame_cogs.client import Client
from cavegame_cogs.cogs.caveman import CavemanCog
from cavegame_cogs.cogs.clan import ClanCog
from cavegame_cogs.cogs.daily import DailyCog
from cavegame_cogs.cogs.farmers import FarmersCog
from cavegame_cogs.cogs.gateway_events import GatewayEventsCog
from cavegame_cogs.cogs.league import LeagueCog
from cavegame_cogs.cogs.me import MeCog
from cavegame_cogs.cogs.records import RecordsCog
from cavegame_cogs.cogs.rules import RulesCog
from cavegame_cogs.cogs.saga import SagaCog
from cavegame_cogs.cogs.scenarios import ScenariosCog
from cavegame_cogs.cogs.season import SeasonCog
from cavegame_cogs.cogs.steven import StevenCog
from cavegame_cogs.cogs.table import TableCog
from cavegame_cogs.cogs.talk import TalkCog
from cavegame_cogs.cogs.umpire import UmpireCog
from cavegame_cogs.controls.router import Router
from cavegame_cogs.interaction import Call
from cavegame_cogs.publishing.failures import is_passing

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
    ClanCog,
    DailyCog,
    SagaCog,
    ScenariosCog,
    LeagueCog,
    SeasonCog,
    GatewayEventsCog,
)


_SHARED_GROUPS = {"clan": "Your own clan.", "league": "This server's standings and seasons."}
"""Those to which more than one cog adds commands."""


class _Tree(app_commands.CommandTree[Client]):
    async def interaction_check(self, interaction: Interaction[Client]) -> bool:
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


class Cavegame(Client):
    def __init__(self, settings: HostSettings, **options: object) -> None:
        super().__init__(settings, tree_cls=_Tree, **options)
        self.router = Router(*(cog.controls for cog in _COGS))

    async def setup_hook(self) -> None:
        await self.service.open()
        for name, about in _SHARED_GROUPS.items():
            self.slash_group.add_command(app_commands.Group(name=name, description=about))
        for cog in _COGS:
            await self.add_cog(cog(self))
        self.tree.add_command(self.slash_group)
        if 0 in (self.settings.shard_ids or (0,)):
            await self._register_commands()

    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
        except Exception as error:
            if is_passing(error):
                log.warning("Discord did not take the slash commands, so it keeps those of the last start")
            elif isinstance(error, discord.HTTPException):
                raise Refusal(f"Discord refused the slash commands, and said: {error.text}") from None
            else:
                raise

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
