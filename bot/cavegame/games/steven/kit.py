"""Steven's Rules, as the engine takes it."""

from cavegame.games.steven.art.artist import StevensArtist
from cavegame.games.steven.narration.narrator import StevensNarrator
from cavegame.games.steven.players.forecaster import StevensForecaster
from cavegame.games.steven.players.levels import PLAYERS
from cavegame.games.steven.players.planner import StevensPlanner
from cavegame.games.steven.rules.game import StevensRules
from cavegame.kit import Kit
from cavegame.narration.pips import PipsAwards

STEVEN = Kit(
    StevensRules(),
    StevensNarrator(),
    PLAYERS,
    StevensArtist(),
    PipsAwards(),
    StevensPlanner(),
    forecaster=StevensForecaster(),
)
