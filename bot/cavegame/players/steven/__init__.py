"""The order panel's planner and the computer players for Steven's Rules."""

from cavegame.players.steven.levels import PLAYERS
from cavegame.players.steven.planner import StevensPlanner

__all__ = ["PLAYERS", "StevensPlanner"]
