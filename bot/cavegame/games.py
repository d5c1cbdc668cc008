"""Every game that the bot can umpire. A new ruleset is registered here."""

from typing import Any

from cavegame.kit import Kit, Kits
from cavegame.players.farmers.levels import PLAYERS as FARMERS_PLAYERS
from cavegame.players.farmers.panel import FarmersPlanner
from cavegame.players.steven.levels import PLAYERS as STEVENS_PLAYERS
from cavegame.players.steven.planner import StevensPlanner
from cavegame.render.farmers.artist import FarmersArtist
from cavegame.render.steven.artist import StevensArtist
from cavegame.rules.farmers.game import Farmers
from cavegame.rules.steven.game import StevensRules

_KITS: list[Kit[Any]] = [
    Kit(Farmers(), FARMERS_PLAYERS, FarmersArtist(), FarmersPlanner()),
    Kit(StevensRules(), STEVENS_PLAYERS, StevensArtist(), StevensPlanner()),
]

KITS: Kits = {kit.rules.name: kit for kit in _KITS}
