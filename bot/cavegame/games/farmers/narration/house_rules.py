"""The house rules, as a host is offered them."""

from cavegame.games.farmers.rules.field import FULL_TEAM
from cavegame.games.farmers.rules.scenario import HouseRules
from cavegame.narration.options import Option
from cavegame.narration.switches import Switch, numbers

_SIZES = numbers(1, FULL_TEAM)
_GAPS = (
    Option("share", "People share them", hint="Each person runs several pieces."),
    Option("computer", "The computer runs them", hint="Each person runs one piece."),
)


def switches(usual: HouseRules) -> tuple[Switch, ...]:
    return (
        Switch("farmers", "Farmers", "How many farmers start.", str(usual.farmers), _SIZES),
        Switch("hunters", "Hunter-gatherers", "How many hunter-gatherers start.", str(usual.hunters), _SIZES),
        Switch("gaps", "Spare pieces", "Who runs them when a team is short of people.", usual.gaps, _GAPS),
    )
