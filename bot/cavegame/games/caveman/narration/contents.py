"""What a scenario holds, for whoever has just written it."""

from collections import Counter

from cavegame.games.caveman.rules.pieces import Role
from cavegame.games.caveman.rules.scenario import FIRST_TOTEMS, CavemanScenario, Hold, Hunt, Objective, Raid
from cavegame.games.caveman.rules.setup import muster, sides
from cavegame.narration.words import counted, listed

_PLURALS = {Role.WOMAN: "women", Role.CHILD: "children"}


def contents(scenario: CavemanScenario) -> list[str]:
    rules, missiles = scenario.house_rules, scenario.missiles
    lines = [_goal(scenario.objective), f"It lasts {counted(scenario.rounds, 'round')} at most."]
    for party, side in zip(scenario.clans[: rules.clans], sides(scenario, rules), strict=False):
        figures = (_figures(role, count) for role, count in muster(party, rules).items() if count)
        lines.append(f"{side.name}: {listed(figures)}.")
    lines.append(
        f"Each grown-up has {counted(missiles.each, 'rock')}, a hero {counted(missiles.hero, 'rock')} "
        f"and an archer {counted(missiles.archer, 'arrow')}."
    )
    if scenario.totems < FIRST_TOTEMS:
        lines.append(f"A shaman starts with {counted(scenario.totems, 'totem')}.")
    if beasts := Counter(scenario.bestiary[lair.kind] for lair in scenario.beasts):
        kinds = (
            f"{kind.name} ×{count} ({counted(kind.hits, 'hit')} to kill)" for kind, count in beasts.items()
        )
        lines.append(f"Beasts: {listed(kinds)}.")
    if scenario.scenery:
        lines.append(f"Landmarks: {listed(scenery.name for scenery in scenario.scenery)}.")
    if scenario.tutorial:
        lines.append("Each rule is explained when it first comes up.")
    return lines


def _figures(role: Role, count: int) -> str:
    return f"{count} {_PLURALS[role]}" if count > 1 and role in _PLURALS else counted(count, role)


def _goal(objective: Objective) -> str:
    match objective:
        case Hunt(kills):
            return f"The clan wins by killing {counted(kills, 'beast')}."
        case Raid(place, _, points):
            return f"The raiders win by holding the {place} for {counted(points, 'round')}."
        case Hold(place, _, points):
            return f"A clan wins by holding the {place} for {counted(points, 'round')}."
    return "A clan wins by breaking the others."
