"""What a scenario file can set, and the house rules that a host can change."""

from typing import Annotated, Literal

from msgspec import Meta

from cavegame.games.farmers.rules.field import FULL_TEAM
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, numbers
from cavegame.rules.ruleset import Scenario
from cavegame.rules.values import Value

TeamSize = Annotated[int, Meta(ge=1, le=FULL_TEAM)]
SIZE_KEYS = ("farmers", "hunters")
"""The switch that sets the size of each side."""


class HouseRules(Value, frozen=True):
    farmers: TeamSize = FULL_TEAM
    hunters: TeamSize = FULL_TEAM
    gaps: Literal["share", "computer"] = "share"

    def switches(self) -> tuple[Switch, ...]:
        sizes = numbers(1, FULL_TEAM)
        gaps = (
            Option("share", "People share them", hint="Each person runs several pieces."),
            Option("computer", "The computer runs them", hint="Each person runs one piece."),
        )
        return (
            Switch("farmers", "Farmers", "How many farmers start.", str(self.farmers), sizes),
            Switch(
                "hunters", "Hunter-gatherers", "How many hunter-gatherers start.", str(self.hunters), sizes
            ),
            Switch("gaps", "Spare pieces", "Who runs them when a team is short of people.", self.gaps, gaps),
        )


class Festival(Scenario, frozen=True, kw_only=True):
    rounds: Annotated[int, Meta(ge=1, le=20)] = 10
    house_rules: HouseRules = HouseRules()
