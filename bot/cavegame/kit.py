"""One game's box: its rules, its words, its computer players and its pictures."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cavegame.narration.honours import Awards
from cavegame.narration.narrator import Narrator
from cavegame.players.course import Gauge
from cavegame.players.forecaster import Forecaster
from cavegame.players.planner import Planner, Player
from cavegame.render.scene import Artist
from cavegame.rules.prompts import Prompt
from cavegame.rules.ruleset import Ruleset
from cavegame.touch.touch import Touch
from cavegame.touch.toy_art import ToyArt
from cavegame.toybox import Toybox

V = TypeVar("V")

COMPUTER = "computer"
"""The player that every kit has. It also gives the advice behind standing orders."""
HARD = "hard"
"""The player that also reads people's past hands, at a table."""


@dataclass(frozen=True)
class Kit(Generic[V]):
    rules: Ruleset[Any, Any, V]
    narrator: Narrator[Any, V]
    players: Mapping[str, Player[V]]
    artist: Artist[V]
    awards: Awards
    planner: Planner[V] | None = None
    """Needed by a game that asks for a `Plan`."""
    gauge: Gauge[V] | None = None
    """Needed for `simulate` to count hands and bouts."""
    forecaster: Forecaster[V] | None = None
    """Needed for the order panel to offer a few plans, each with how it is likely to go."""
    weighty: Callable[[V, Prompt], bool] | None = None
    """Whether a choice matters too much to be left to the sensible standing order."""
    toybox: Toybox[Any] | None = None
    """Needed for Surprise me, and for a host to set up the toys."""
    touch: Touch[V] | None = None
    """Needed for the touch table to show the board as pieces that can be moved."""
    toy_art: ToyArt[Any] | None = None
    """Needed, with a toybox, for the toys to be set up there by hand."""


Kits = Mapping[str, Kit[Any]]
"""By the name of the ruleset."""
