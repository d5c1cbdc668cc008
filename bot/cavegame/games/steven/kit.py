"""Steven's Rules, as the engine takes it."""

from cavegame.games.steven.art.artist import StevensArtist
from cavegame.games.steven.narration.honours import StevensAwards
from cavegame.games.steven.narration.narrator import StevensNarrator
from cavegame.games.steven.players.forecaster import StevensForecaster
from cavegame.games.steven.players.levels import PLAYERS
from cavegame.games.steven.players.planner import StevensPlanner
from cavegame.games.steven.rules.game import StevensRules
from cavegame.games.steven.touch.touch import StevensTouch
from cavegame.games.steven.touch.toy_art import StevensToyArt
from cavegame.games.steven.toys.toybox import StevensToybox
from cavegame.kit import Kit

STEVEN = Kit(
    StevensRules(),
    StevensNarrator(),
    PLAYERS,
    StevensArtist(),
    StevensAwards(),
    StevensPlanner(),
    forecaster=StevensForecaster(),
    toybox=StevensToybox(),
    touch=StevensTouch(),
    toy_art=StevensToyArt(),
)
