"""Every game that the bot can umpire. A new ruleset is registered here."""

from typing import Any

from cavegame.kit import Kit, Kits
from cavegame.players.caveman.levels import PLAYERS as CAVEMAN_PLAYERS
from cavegame.players.caveman.planner import CavemanPlanner
from cavegame.players.duel import PLAYERS as DUEL_PLAYERS
from cavegame.players.farmers.levels import PLAYERS as FARMERS_PLAYERS
from cavegame.players.farmers.panel import FarmersPlanner
from cavegame.players.steven.levels import PLAYERS as STEVENS_PLAYERS
from cavegame.players.steven.planner import StevensPlanner
from cavegame.render.caveman.artist import CavemanArtist
from cavegame.render.duel import DuelArtist
from cavegame.render.farmers.artist import FarmersArtist
from cavegame.render.steven.artist import StevensArtist
from cavegame.rules.caveman.game import Caveman
from cavegame.rules.duel import Duel
from cavegame.rules.farmers.game import Farmers
from cavegame.rules.steven.game import StevensRules

_KITS: list[Kit[Any]] = [
    Kit(Caveman(), CAVEMAN_PLAYERS, CavemanArtist(), CavemanPlanner()),
    Kit(Farmers(), FARMERS_PLAYERS, FarmersArtist(), FarmersPlanner()),
    Kit(StevensRules(), STEVENS_PLAYERS, StevensArtist(), StevensPlanner()),
    Kit(Duel(), DUEL_PLAYERS, DuelArtist()),
]

KITS: Kits = {kit.rules.name: kit for kit in _KITS}

SIDE_BOUT = "rps"
"""The ruleset and scenario of a bout on the side, which has no lobby and claims no channel."""
LOBBY_GAMES = [name for name in KITS if name != SIDE_BOUT]
