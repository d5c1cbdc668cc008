"""Every game that the bot can umpire. A new ruleset is registered here."""

from typing import Any

from cavegame.kit import Kit, Kits
from cavegame.players.farmers.levels import PLAYERS as FARMERS_PLAYERS
from cavegame.players.farmers.panel import FarmersPlanner
from cavegame.render.farmers.artist import FarmersArtist
from cavegame.rules.farmers.game import Farmers

_KITS: list[Kit[Any]] = [
    Kit(Farmers(), FARMERS_PLAYERS, FarmersArtist(), FarmersPlanner()),
]

KITS: Kits = {kit.rules.name: kit for kit in _KITS}
