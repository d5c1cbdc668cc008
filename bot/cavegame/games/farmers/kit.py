"""Farmers and Hunter-Gatherers, as the engine takes it."""

from cavegame.games.farmers.art.artist import FarmersArtist
from cavegame.games.farmers.narration.honours import FarmersAwards
from cavegame.games.farmers.narration.narrator import FarmersNarrator
from cavegame.games.farmers.players.levels import PLAYERS
from cavegame.games.farmers.players.planner import FarmersPlanner
from cavegame.games.farmers.rules.game import Farmers
from cavegame.games.farmers.touch.touch import FarmersTouch
from cavegame.kit import Kit

FARMERS = Kit(
    Farmers(),
    FarmersNarrator(),
    PLAYERS,
    FarmersArtist(),
    FarmersAwards(),
    FarmersPlanner(),
    touch=FarmersTouch(),
)
