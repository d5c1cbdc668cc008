"""The default war keeps its figures when two people play it by green buttons. It needs no pictures."""

from random import Random

import pytest

from cavegame.rules.events import TURN
from cavegame.rules.prompts import Plan
from cavegame.scenarios.catalogue import Playable
from cavegame.simulate import Match, Result
from cavegame.tables import lobby
from tests.bot.faults.scenes import game_of, log_of
from tests.tables.table import ANN, BOB, Table

GAMES = 80


def result_of(game, log):
    events = [event for entry in log for event in entry.events]
    plans = tuple(sum(e.seat == seat and isinstance(e.action, Plan) for e in log) for seat in range(2))
    first = next(event.side for event in events if event.kind == TURN)
    return Result(
        game.table.ending.winner, game.round, True, first, plans, game.kit.gauge(game.board, events)
    )


def judged(game, results):
    totals = Match(Playable("", game.kit, game.scenario), ["computer"], {}).totals(results)
    print(f"\n{totals}")
    assert totals.three_people_bouts >= 0.9
    assert totals.median_plans >= 5
    assert 10 <= totals.median_hands <= 35
    return totals


@pytest.mark.sweep
async def test_two_people_come_to_blows_by_green_buttons(afresh, monkeypatch):
    results, taps, messages = [], [], []
    for number in range(GAMES):
        monkeypatch.setattr(lobby, "new_seed", lambda number=number: f"two people {number}")
        async with afresh() as cave:
            cave.rng, pressed = Random(number), dict.fromkeys((cave.ann, cave.bob), 0)
            await cave.open("caveman", cave.ann, cave.bob)
            while not cave.over:
                member, before = next(each for each in pressed if cave.due(each)), cave.taps
                await cave.step(member)
                pressed[member] += cave.taps - before
            game = await game_of(cave)
            results.append(result_of(game, await log_of(cave)))
            taps += pressed.values()
            messages.append(len(cave.public))
    judged(game, results)
    print(f"most taps {max(taps)}, most public messages {max(messages)}")
    assert max(taps) <= 45
    assert max(messages) < 30


@pytest.mark.sweep
def test_the_same_commands_over_enough_games_to_judge_the_first_mover(monkeypatch):
    results = []
    for number in range(400):
        monkeypatch.setattr(lobby, "new_seed", lambda number=number: f"two people at the table {number}")
        table = Table("quarrel", BOB)
        table.finish(ANN, BOB)
        results.append(result_of(table.game, table.log))
    assert 0.42 <= judged(table.game, results).first_mover_won <= 0.58
