"""What a scenario holds, in a few lines of plain text."""

from collections import Counter
from typing import Any

import msgspec

from cavegame.rules.ruleset import Scenario
from cavegame.scenarios.catalogue import Playable

_SAID_ELSEWHERE = {*Scenario.__struct_fields__, "house_rules"}


def summary(playable: Playable) -> list[str]:
    """Its title and game, its blurb, its sides, each of its own keys, and its house rules."""
    rules, narrator, scenario = playable.kit.rules, playable.kit.narrator, playable.scenario
    switches = narrator.switches(scenario)
    sides = rules.sides(scenario, {switch.key: switch.default for switch in switches})
    lines = [f"{scenario.title} ({narrator.title})", scenario.blurb]
    lines.append(f"Sides: {', '.join(side.name for side in sides)}")
    for key, value in msgspec.to_builtins(scenario).items():
        if key not in _SAID_ELSEWHERE and value:
            lines.append(f"{key.replace('_', ' ').capitalize()}: {_brief(value)}")
    if switches:
        settings = (f"{switch.label}: {switch.label_of(switch.default)}" for switch in switches)
        lines.append(f"House rules: {'; '.join(settings)}")
    return lines


def _brief(value: Any) -> str:
    """Things are named and counted. Where they stand is for the picture to show."""
    match value:
        case bool():
            return "yes"
        case dict() if all(isinstance(inner, dict) for inner in value.values()):
            return ", ".join(value)
        case dict():
            return ", ".join(f"{key} {_brief(inner)}" for key, inner in value.items() if _telling(inner))
        case [{"kind": _}, *_]:
            return ", ".join(f"{kind} ×{count}" for kind, count in Counter(i["kind"] for i in value).items())
        case [dict(), *_]:
            return "; ".join(map(_brief, value))
        case [*items]:
            return f"×{len(items)}"
    return str(value)


def _telling(value: Any) -> bool:
    """Neither empty, nor a place, nor a table within a table."""
    match value:
        case dict() | [int(), int()]:
            return False
    return bool(value)
