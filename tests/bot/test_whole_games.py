"""Whole games through the real bot, by green buttons and hands alone."""

import pytest

from cavegame.games import KITS, LOBBY_GAMES
from cavegame.scenarios import catalogue

MOST_TAPS = {"clan-war": 30, "quarrel": 30, "festival": 36, "romans-and-britons": 42, "quick-battle": 42}
SCENARIOS = [(game, name) for game in LOBBY_GAMES for name in catalogue.names(game)]


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
async def test_green_buttons_finish_every_scenario_against_the_computer(cave, game, scenario):
    began = cave.env.now()
    await cave.open(game, scenario=scenario)
    await cave.play()

    assert cave.taps <= MOST_TAPS.get(scenario, 45)
    assert (cave.env.now() - began).total_seconds() < 1, "it waited on a timer"
    stored = await cave.game()
    assert KITS[game].rules.outcome(stored.state).text.split()[0] in cave.board.text
    assert stored.table.seed in cave.board.text
    assert len(cave.public) < 30
    assert [seen.id for seen in cave.public if seen.buttons] == [cave.board.id]
    assert not any(seen.buttons for seen in cave.private(cave.ann) + cave.dms(cave.ann))
    assert cave.pings(cave.ann) == 0, "she made every move herself"
