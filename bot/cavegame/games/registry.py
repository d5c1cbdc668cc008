"""Every game that the bot can umpire. A new ruleset is registered here."""

from typing import Any

from cavegame.games.caveman.art.artist import CavemanArtist
from cavegame.games.caveman.art.duel import DuelArtist
from cavegame.games.caveman.players.duel import PLAYERS as DUEL_PLAYERS
from cavegame.games.caveman.players.levels import PLAYERS as CAVEMAN_PLAYERS
from cavegame.games.caveman.players.planner import CavemanPlanner
from cavegame.games.caveman.rules.duel import Duel
from cavegame.games.caveman.rules.game import Caveman
from cavegame.games.farmers.art.artist import FarmersArtist
from cavegame.games.farmers.players.levels import PLAYERS as FARMERS_PLAYERS
from cavegame.games.farmers.players.planner import FarmersPlanner
from cavegame.games.farmers.rules.game import Farmers
from cavegame.games.steven.art.artist import StevensArtist
from cavegame.games.steven.players.levels import PLAYERS as STEVENS_PLAYERS
from cavegame.games.steven.players.planner import StevensPlanner
from cavegame.games.steven.rules.game import StevensRules
from cavegame.kit import Kit, Kits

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
