"""Every game that can be played. A new one is registered here."""

from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.games.farmers.kit import FARMERS
from cavegame.games.steven.kit import STEVEN
from cavegame.kit import Kits

KITS: Kits = {kit.rules.name: kit for kit in (CAVEMAN, FARMERS, STEVEN, DUEL)}

SIDE_BOUT = "rps"
"""The ruleset and scenario of a bout on the side, which has no lobby and claims no channel."""

LOBBY_GAMES = [name for name in KITS if name != SIDE_BOUT]
