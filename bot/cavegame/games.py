"""Every game that the bot can umpire. A new ruleset is registered here."""

from typing import Any

from cavegame.kit import Kit, Kits

_KITS: list[Kit[Any]] = []

KITS: Kits = {kit.rules.name: kit for kit in _KITS}
