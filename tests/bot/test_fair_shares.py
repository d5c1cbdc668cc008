"""What people see while slow work is done for them, or for someone else."""

import pytest

from cavegame.games.registry import KITS
from cavegame.tables.thinking import Thinker


async def test_someone_over_their_share_is_refused_and_nobody_else_is(cave):
    lane = cave.env.bot.slow_lane
    with lane.place_for(cave.ann.id), lane.place_for(cave.ann.id):
        told = await cave.slash(cave.ann, "experiment", games=1)
        assert told.private
        assert "2 things for you" in told.text
        chart = await cave.slash(cave.bob, "experiment", games=1, farmers="random", hunters="random")
    assert "How often do the farmers win?" in chart.text


async def test_the_board_says_that_the_computer_is_thinking_and_then_whose_move_it_is(cave, monkeypatch):
    async def dawdle(*_):
        pass

    with monkeypatch.context() as stalled:
        stalled.setattr(Thinker, "take_step", dawdle)
        await cave.open("steven", scenario="quick-battle", level="hard")
        while "Your move" in cave.board.text:
            await cave.step()
        assert "The computer is thinking" in cave.board.text
        assert "Give orders" not in cave.board.labels
    await cave.restart()
    assert "Your move" in cave.board.text


@pytest.mark.sweep
async def test_a_hard_game_is_played_to_its_end_with_no_call_and_no_stale_screen(cave, monkeypatch):
    players = KITS["caveman"].players
    monkeypatch.setitem(players, "hard", players["computer"])
    await cave.open("caveman", scenario="quarrel", level="hard")
    await cave.play()
    assert cave.pings(cave.ann) == 0
    assert not [seen for seen in cave.private(cave.ann) if seen.buttons or "thinking" in seen.text]
