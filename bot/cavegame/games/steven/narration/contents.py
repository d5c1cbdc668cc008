"""What a scenario holds, for whoever has just written it."""

from collections import Counter

from cavegame.games.steven.rules.scenario import StevensScenario
from cavegame.narration.words import counted, listed


def contents(battle: StevensScenario) -> list[str]:
    lines = [f"It lasts {counted(battle.rounds, 'round')} at most."]
    for army in battle.armies:
        lines.append(
            f"{army.name}: {len(army.foot) or 'none'} on foot and {counted(len(army.horse), 'rider')}."
        )
    if toys := Counter(toy.kind for toy in battle.scenery):
        lines.append(f"Toys to hide behind: {listed(f'{kind} ×{count}' for kind, count in toys.items())}.")
    return lines
