"""What a scenario file can set, and the house rules that a host can change."""

from typing import Annotated, Literal

from msgspec import Meta

from cavegame.games.farmers.rules.field import FULL_TEAM
from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Value

TeamSize = Annotated[int, Meta(ge=1, le=FULL_TEAM)]
SIZE_KEYS = ("farmers", "hunters")
"""The switch that sets the size of each side."""


class HouseRules(Value, frozen=True):
    farmers: TeamSize = FULL_TEAM
    hunters: TeamSize = FULL_TEAM
    gaps: Literal["share", "computer"] = "share"


class Festival(Scenario, frozen=True, kw_only=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 10
    house_rules: HouseRules = HouseRules()
