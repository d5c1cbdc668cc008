"""Every game that can be played. A new one is registered here."""

import copyreg
from typing import Any

from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.games.farmers.kit import FARMERS
from cavegame.games.steven.kit import STEVEN
from cavegame.kit import Kit, Kits

KITS: Kits = {kit.rules.name: kit for kit in (CAVEMAN, FARMERS, STEVEN, DUEL)}

SIDE_BOUT = "rps"
"""The ruleset and scenario of a bout on the side, which has no lobby and claims no channel."""

USUAL_SCENARIOS = {"caveman": "quarrel", "farmers": "festival", "steven": "romans-and-britons"}
"""What each of the other games' lobbies opens with."""

LOBBY_GAMES = list(USUAL_SCENARIOS)


def kit_named(name: str) -> Kit[Any]:
    return KITS[name]


# A kit goes to a worker process by its name, since its players are closures.
copyreg.pickle(Kit, lambda kit: (kit_named, (kit.rules.name,)))
