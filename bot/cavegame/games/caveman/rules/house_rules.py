"""Reading the house rules that a host has set, and the keys of what each seat chooses for itself."""

import msgspec

from cavegame.games.caveman.rules.scenario import HouseRules
from cavegame.rules.settings import OFF, ON, Settings

USUAL = "usual"
"""The value that leaves a number as the scenario has it."""
PICTOGRAPH, HAND_SIZE = "pictograph", "hand"


def agreed(settings: Settings) -> HouseRules:
    special = {ON: True, OFF: False, USUAL: None}
    values = {
        key: int(value) if value.isdigit() else special.get(value, value) for key, value in settings.items()
    }
    return msgspec.convert(values, HouseRules)
