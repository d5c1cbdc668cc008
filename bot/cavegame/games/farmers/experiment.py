"""How the farmers' chances move with the size of each team, found by playing the real rules."""

import csv
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from typing import NamedTuple, TextIO

from cavegame.games.farmers import kit
from cavegame.games.farmers.art.chart import chart_scene, with_tallies
from cavegame.games.farmers.rules.field import FARMERS, FULL_TEAM
from cavegame.games.farmers.rules.scenario import SIZE_KEYS
from cavegame.games.farmers.rules.state import View
from cavegame.render.scene import Scene
from cavegame.rules.refusals import Refusal
from cavegame.rules.settings import Settings
from cavegame.rules.values import Value
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from cavegame.tables.fair_turns import Asker
from cavegame.tables.slow_lane import SlowLane
from cavegame.tables.table_view import TableView

SIZES = tuple(product(range(1, FULL_TEAM + 1), repeat=2))
"""Each number of farmers against each number of hunter-gatherers."""
SCENARIO = "festival"
_GAMES_A_STEP = 20


class Cell(NamedTuple):
    farmers: int
    hunters: int
    farmer_wins: int


class Experiment(Value, frozen=True, kw_only=True):
    """Raises `Refusal` for an unknown player. The same experiment always gives the same results."""

    farmers: str = "computer"
    hunters: str = "computer"
    games: int = 100
    """For each pair of sizes."""
    seed: int = 0

    def __post_init__(self) -> None:
        self._match(1, 1)  # Checks the players' names.
        if self.games < 1:
            raise Refusal("The experiment needs at least one game for each pair of team sizes.")

    def cells(self) -> Iterator[Cell]:
        """One for each of `SIZES`, played only when it is asked for, so a caller can show progress."""
        return (self.cell(farmers, hunters) for farmers, hunters in SIZES)

    def cell(self, farmers: int, hunters: int) -> Cell:
        return Cell(farmers, hunters, self._wins(farmers, hunters, range(self.games)))

    async def cell_in(self, lane: SlowLane, asker: Asker, farmers: int, hunters: int) -> Cell:
        """The same cell, played a few games at a time in the slow lane."""
        wins, numbers = 0, range(self.games)
        for first in numbers[::_GAMES_A_STEP]:
            wins += await lane.run(
                asker, self._wins, farmers, hunters, numbers[first : first + _GAMES_A_STEP]
            )
        return Cell(farmers, hunters, wins)

    def _wins(self, farmers: int, hunters: int, numbers: range) -> int:
        results = self._match(farmers, hunters).series(numbers.stop, self.seed, numbers.start)
        return sum(result.winner == FARMERS for result in results)

    def _match(self, farmers: int, hunters: int) -> Match:
        sizes = {"farmers": str(farmers), "hunters": str(hunters)}
        festival = catalogue.built_in({kit.FARMERS.rules.name: kit.FARMERS}, SCENARIO)
        return Match(festival, (self.farmers, self.hunters), sizes)


class Results(Value, frozen=True):
    experiment: Experiment
    cells: tuple[Cell, ...]
    """The chart leaves blank any that are still to be played."""

    def chart(self) -> Scene:
        run = self.experiment
        return chart_scene(self.cells, run.games, run.farmers, run.hunters)

    def write_csv(self, file: TextIO) -> None:
        """A row for each cell. Open the file with `newline=""`."""
        run, writer = self.experiment, csv.writer(file)
        writer.writerow([*Cell._fields, "games", "farmer_win_rate", "farmer_player", "hunter_player"])
        for cell in self.cells:
            writer.writerow(
                [*cell, run.games, round(cell.farmer_wins / run.games, 4), run.farmers, run.hunters]
            )


class Sizes(NamedTuple):
    farmers: int
    hunters: int

    @classmethod
    def of(cls, settings: Settings) -> "Sizes":
        return cls(*(int(settings[key]) for key in SIZE_KEYS))


class Trial(NamedTuple):
    """A game of the experiment that people played to its end."""

    sizes: Sizes
    farmers_won: bool
    rounds: int
    left: Sizes
    computer_seats: int


def trial(table: TableView) -> Trial | None:
    if table.scenario_name != SCENARIO or not isinstance(table.board, View):
        return None
    board, sizes = table.board.board, Sizes(*(side.seats for side in table.sides))
    if board.outcome is None:
        return None
    computers = sum(seat.person is None or seat.minded for seat in table.seats)
    return Trial(sizes, board.outcome.winner == FARMERS, board.round, Sizes(*board.strengths), computers)


KNOWN = Experiment(games=400)
"""Its results come in the box, so that no class has to wait for them."""


@cache
def known_odds() -> dict[Sizes, Cell]:
    rows = csv.DictReader((files("cavegame_data") / "odds.csv").read_text("utf-8").splitlines())
    cells = (Cell(*(int(row[name]) for name in Cell._fields)) for row in rows)
    return {Sizes(cell.farmers, cell.hunters): cell for cell in cells}


class Tally(NamedTuple):
    sizes: Sizes
    farmer_wins: int
    games: int

    @property
    def computer_share(self) -> float:
        """Of its own games at these sizes, how many the farmers won."""
        return known_odds()[self.sizes].farmer_wins / KNOWN.games


def pooled(trials: Sequence[Trial]) -> list[Tally]:
    wins: dict[Sizes, list[bool]] = {}
    for each in trials:
        wins.setdefault(each.sizes, []).append(each.farmers_won)
    return [Tally(sizes, sum(won), len(won)) for sizes, won in wins.items()]


def class_chart(tallies: Sequence[Tally]) -> Scene:
    chart = chart_scene(known_odds().values(), KNOWN.games, KNOWN.farmers, KNOWN.hunters)
    return with_tallies(chart, tuple((*each.sizes, each.farmer_wins, each.games) for each in tallies))
