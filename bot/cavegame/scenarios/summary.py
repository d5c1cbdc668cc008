"""What a scenario holds, in a few lines of plain text."""

from cavegame.scenarios.catalogue import Playable


def summary(playable: Playable) -> list[str]:
    """Its title and game, its blurb, what is on the table, and its house rules."""
    narrator, scenario = playable.kit.narrator, playable.scenario
    lines = [f"{scenario.title} ({narrator.title})", scenario.blurb, *narrator.contents(scenario)]
    if switches := narrator.switches(scenario):
        settings = (f"{switch.label}: {switch.label_of(switch.default)}" for switch in switches)
        lines.append(f"House rules: {'; '.join(settings)}")
    return lines
