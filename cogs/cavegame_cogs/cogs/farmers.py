"""Farmers and Hunter-Gatherers, and its classroom experiment."""

from discord import Interaction, app_commands

from cavegame.games.farmers.experiment import SIZES, Cell, Experiment, Results
from cavegame.games.registry import KITS
from cavegame.narration.options import Option
from cavegame_cogs.cogs.base import choices
from cavegame_cogs.cogs.ruleset import RulesetCog
from cavegame_cogs.interaction import answering
from cavegame_cogs.screens.parts import Picture, Screen
from cavegame_cogs.screens.text import plain, small

_PLAYERS = choices(Option(name, name) for name in KITS["farmers"].players if name != "hard")
"""The hard player thinks for too long to play thousands of games while a class waits."""
_CELLS_A_REPORT = 20


class FarmersCog(RulesetCog):
    ruleset = "farmers"
    about = "Play Farmers and Hunter-Gatherers: up to twenty people on a 5 x 5 field."

    async def cog_load(self) -> None:
        await super().cog_load()
        self.offer("experiment", self.experiment)

    @app_commands.describe(
        farmers="Who plays the farmers.",
        hunters="Who plays the hunter-gatherers.",
        games="How many games for each pair of team sizes. More is slower and surer.",
    )
    @app_commands.choices(farmers=_PLAYERS, hunters=_PLAYERS)
    async def experiment(
        self,
        interaction: Interaction,
        farmers: str = "computer",
        hunters: str = "computer",
        games: app_commands.Range[int, 1, 100] = 20,
    ) -> None:
        """Chart how the farmers' chances change with the size of each team."""
        async with answering(interaction) as call:
            experiment, lane = Experiment(farmers=farmers, hunters=hunters, games=games), self.bot.slow_lane
            with lane.place_for(call.actor.id):
                await call.think(public=True)
                cells: list[Cell] = []
                for farmers_team, hunters_team in SIZES:
                    if len(cells) % _CELLS_A_REPORT == 0:
                        await call.show(_progress(len(cells), games))
                    cells.append(await experiment.cell_in(lane, call.asker, farmers_team, hunters_team))
                await call.show(_findings(Results(experiment, tuple(cells))))


def _progress(done: int, games: int) -> Screen:
    tenths = 10 * done // len(SIZES)
    bar = "🌾" * tenths + "▫️" * (10 - tenths)
    return Screen.of(f"### The experiment\n{bar}\nPlayed {done * games:,} of {len(SIZES) * games:,} games…")


def _findings(results: Results) -> Screen:
    run, chart = results.experiment, results.chart()
    games = "1 game" if run.games == 1 else f"{run.games} games"
    method = f"{games} for each pair of sizes: {run.farmers} farmers, {run.hunters} hunters."
    return Screen.of("### How often do the farmers win?", Picture(chart, plain(chart.alt)), small(method))
