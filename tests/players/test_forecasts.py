"""Forecasts come true on average. docs/balance-caveman.md has the figures."""

import pytest

from tests.players.forecasts import GAMES, agreement, means, measure, within_one

QUICK = {"quarrel": 4, "herd": 12, "romans-and-britons": 5}


@pytest.mark.parametrize(
    ("scenario", "games", "error"),
    [
        *((scenario, games, 0.5) for scenario, games in QUICK.items()),
        *(pytest.param(scenario, games, 0.4, marks=pytest.mark.sweep) for scenario, games in GAMES.items()),
    ],
)
def test_as_many_fall_on_each_side_as_were_foretold(scenario, games, error):
    found = measure(scenario, games)
    gain, answer = found["felled"] or found["hits"], found["answer"]
    for pairs in filter(None, (gain, found["cost"], answer, found["worse"])):
        told, real = means(pairs)
        assert abs(told - real) <= error * max(1, real)
        assert within_one(pairs) >= 0.65
    # A forecast that always gave the average would pass so far.
    assert agreement(gain) >= 0.45
    assert agreement(answer) >= 0.3
