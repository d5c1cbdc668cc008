"""A server's standings."""

from typing import ClassVar

from discord import Interaction, app_commands

from cavegame.club.ratings import Standings
from cavegame.games.registry import KITS
from cavegame.rules.refusals import Refusal
from cavegame_cogs.cogs.base import Cog, choices
from cavegame_cogs.controls.press import NOT_UNDERSTOOD, Controls, Press
from cavegame_cogs.interaction import Call, answering
from cavegame_cogs.screens.ids import Do
from cavegame_cogs.screens.standings import GAMES, posted_screen, standings_screen


def _server(call: Call, ruleset: str) -> int:
    if call.place.guild is None:
        raise Refusal("Each server has its own standings, so ask for them in one.")
    if ruleset and ruleset not in KITS:
        raise Refusal(NOT_UNDERSTOOD)
    return call.place.guild


async def _read(call: Call, server: int, ruleset: str, page: int) -> Standings:
    return await call.bot.club.ratings.standings(call.actor.id, server, ruleset, page)


async def show_standings(call: Call, ruleset: str = "", page: int = 0) -> None:
    await call.prepare_screen()
    await call.show(standings_screen(await _read(call, _server(call, ruleset), ruleset, page)))


async def _post(press: Press) -> None:
    server = _server(press, press.detail)
    press.require_voice("Try in another.")
    press.bot.standings.admit(press.actor.id, press.service.now())
    await press.think(public=True)
    await press.show(posted_screen(await _read(press, server, press.detail, press.prompt)))


class LeagueCog(Cog):
    controls: ClassVar[Controls] = {
        Do.STANDINGS: lambda press: show_standings(press, press.choice, press.prompt),
        Do.POST_STANDINGS: _post,
    }

    async def cog_load(self) -> None:
        self.offer("league standings", self.standings)
        self.bot.club.ratings.catch_up()

    @app_commands.describe(game="Which game.")
    @app_commands.choices(game=choices(GAMES))
    async def standings(self, interaction: Interaction, game: str = "") -> None:
        """Who is best in this server."""
        async with answering(interaction) as call:
            await show_standings(call, game)
