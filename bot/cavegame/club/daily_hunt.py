"""The days, and the table that is laid for each."""

from collections.abc import Sequence
from functools import cached_property

import msgspec

from cavegame.club import daily_score
from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules.scenario import CavemanScenario
from cavegame.games.caveman.toys.surprise import Kind, surprise
from cavegame.kit import COMPUTER
from cavegame.render.scene import Scene
from cavegame.rules.dice import draw
from cavegame.scenarios.catalogue import Playable
from cavegame.simulate import Match
from cavegame.store.daily import Laid
from cavegame.tables.clocks import DAY, HOUR

DAILY, PRACTICE = "daily", "daily-practice"
"""The kinds of occasion: a first try, and any other."""
SEEDS_TRIED = 6
GOOD_LENGTHS = range(3, 7)
"""In rounds: long enough to need a plan, and short enough for five minutes."""


def day_at(moment: float) -> int:
    """Days are UTC's, counted from 1970."""
    return int(moment // DAY)


def begins(day: int) -> float:
    return day * DAY


def closes(day: int) -> float:
    """Someone who sets out just before midnight has time to finish."""
    return begins(day + 1) + HOUR


def last_closed(moment: float) -> int:
    return day_at(moment - HOUR) - 1


def lay(day: int, seeds: Sequence[str]) -> Laid:
    """The first of these hunts that the computer wins in good time, or else the one that it plays best."""
    tried = []
    for seed in seeds:
        scenario = surprise(str(draw(seed, "table")), Kind.HUNT)
        state, _, _ = Match(Playable(DAILY, CAVEMAN, scenario), [COMPUTER], {}).play_out(seed)
        end = CAVEMAN.rules.view(state, None)
        tried.append(Laid(day, seed, msgspec.json.encode(scenario), daily_score.score(end)))
        if daily_score.is_won(end) and end.round in GOOD_LENGTHS:
            return tried[-1]
    return max(tried, key=lambda laid: laid.par)


class Hunt:
    """A day's, as it was laid. It is stored whole, so that an upgrade at noon changes nobody's table."""

    def __init__(self, laid: Laid) -> None:
        self.seed, self.par = laid.seed, laid.par
        self.playable = Playable(DAILY, CAVEMAN, msgspec.json.decode(laid.scenario, type=CavemanScenario))

    @cached_property
    def scene(self) -> Scene:
        state, _ = Match(self.playable, [COMPUTER], {}).opening("preview")
        return CAVEMAN.artist.board(CAVEMAN.rules.view(state, None), ["You"])
