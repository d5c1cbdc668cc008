"""No interaction goes unanswered, no game stalls, and nobody outside a game changes it."""

import pytest

from tests.bot.faults.monkey import Monkey

OPENINGS = [("caveman", "quarrel"), ("farmers", "festival"), ("steven", "quick-battle")]


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(3, 24))]
)
async def test_a_monkey_cannot_break_a_table(cave, sweep, seed):
    game, scenario = OPENINGS[seed % len(OPENINGS)]
    monkey = Monkey(cave, seed)
    await cave.open(game, cave.ann, cave.bob, scenario=scenario, start=seed % 2 == 0)
    for _ in range(200 if sweep else 70):
        await monkey.step()
    if sweep:
        await monkey.finish()
