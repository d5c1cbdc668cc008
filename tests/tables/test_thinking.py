"""The computer plays on in steps, and nobody waits behind it."""

import asyncio
import math
from functools import partial
from threading import Event

import pytest

from cavegame.games.registry import KITS
from cavegame.rules.prompts import SECRET_PICKS, Form, Plan
from cavegame.tables import cheers, clocks, ending, lobby, play, private_screens, seats, thinking
from cavegame.tables.denials import Denied
from cavegame.tables.snapshot import Stage
from tests.tables.room import Room
from tests.tables.table import ANN, Table


@pytest.fixture(autouse=True)
def quick_wits(monkeypatch):
    """The hard player's strength is tested elsewhere."""
    monkeypatch.setattr(lobby, "new_seed", lambda: "thinking")
    for name in ("caveman", "steven"):
        monkeypatch.setitem(KITS[name].players, "hard", KITS[name].players["computer"])


def drop_out(game):
    for seat in game.table.seats:
        seat.minded = seat.person is not None


def plans(game):
    return sum(isinstance(entry.action, Plan) for entry in game.entries)


def take_step(table):
    table.commit(partial(thinking.step, thought=thinking.think(table.game.table, KITS)))


@pytest.mark.parametrize("level", ["computer", "hard"])
@pytest.mark.parametrize("scenario", ["clan-war", "quick-battle", "festival"])
def test_a_game_played_out_in_steps_is_the_same_game_and_each_step_is_bounded(monkeypatch, scenario, level):
    whole, stepped = Table(scenario, level=level), Table(scenario, level=level)
    with monkeypatch.context() as unbounded:
        unbounded.setattr(play, "PLANS_AT_ONCE", math.inf)
        unbounded.setattr(play, "takes_thought", lambda *_: False)
        whole.commit(drop_out)
    assert whole.game.table.stage is Stage.OVER

    monkeypatch.setattr(play, "PLANS_AT_ONCE", 2)
    stepped.commit(drop_out)
    assert stepped.game.table.stage is Stage.PLAYING
    while stepped.game.table.stage is Stage.PLAYING:
        assert plans(stepped.game) <= 2
        assert clocks.next_wake(stepped.game) == stepped.now
        assert not stepped.game.table.clocks
        assert not stepped.game.awaited_people()
        take_step(stepped)
    assert stepped.log == whole.log


@pytest.mark.parametrize("scenario", ["quarrel", "festival"])
def test_no_commit_leaves_the_computer_a_secret_move_to_make_after_a_persons(monkeypatch, scenario):
    monkeypatch.setattr(play, "PLANS_AT_ONCE", 1)
    table, met = Table(scenario, level="hard"), 0
    table.change = table.commit
    while (game := table.game).table.stage is Stage.PLAYING:
        secret = [prompt for prompt in game.prompts if prompt.form in (*SECRET_PICKS, Form.PAD)]
        if any(prompt.seat in game.seats_of(ANN.id) for prompt in secret):
            met += 1
            assert not [p for p in secret if p.waiting and p.seat not in game.seats_of(ANN.id)]
        take_step(table) if game.owed() else table.move(ANN)
    assert met


@pytest.fixture
def waiting():
    """Ann has moved, and the hard computer has not."""
    table = Table("quick-battle", level="hard")
    table.change = table.commit
    while not table.game.owed():
        table.move(ANN)
    return table


def test_a_pause_stops_the_computer_and_carrying_on_wakes_it(waiting):
    thought = thinking.think(waiting.game.table, KITS)
    waiting.do(ANN, clocks.pause)
    waiting.commit(partial(thinking.step, thought=thought))
    assert not waiting.game.entries
    assert clocks.next_wake(waiting.game) > waiting.now
    waiting.do(ANN, seats.resume)
    assert (plans(waiting.game), clocks.next_wake(waiting.game)) == (0, waiting.now)


@pytest.mark.parametrize("command", [ending.end, seats.leave])
def test_a_game_can_be_ended_under_a_thought(waiting, command):
    thought = thinking.think(waiting.game.table, KITS)
    waiting.do(ANN, command, warned=True)
    waiting.commit(partial(thinking.step, thought=thought))
    assert (waiting.game.table.stage, waiting.game.entries) == (Stage.OVER, [])
    assert clocks.next_wake(waiting.game) is None


def test_a_thought_about_another_board_is_dropped(waiting):
    thought = thinking.think(waiting.game.table, KITS)
    waiting.commit(partial(thinking.step, thought=thought._replace(state=b"{}")))
    assert not waiting.game.entries
    assert clocks.is_time_to_think(waiting.game)


def test_whoever_asks_to_move_is_told_of_the_computer(waiting):
    with pytest.raises(Denied, match="waiting for the computer"):
        waiting.do(ANN, private_screens.sit_down)


async def until(condition):
    for _ in range(3000):
        if condition():
            return
        await asyncio.sleep(0.01)
    raise AssertionError("the computer did not play on")


async def leave_it_to_the_computer(room):
    await room.open("quick-battle", level="hard")
    while room.table.thinking is None:
        await room.step(room.ann)


async def test_a_press_in_the_same_game_is_committed_while_the_computer_thinks(room, monkeypatch):
    begun, may_finish, think = Event(), Event(), thinking.think

    def ponder(*args):
        begun.set()
        assert may_finish.wait(30)
        return think(*args)

    monkeypatch.setattr(thinking, "think", ponder)
    await leave_it_to_the_computer(room)
    await until(begun.is_set)
    await room.do(room.cat, cheers.cheer, 0)
    assert room.table.cheers == {0: 1}
    assert room.table.thinking is not None
    may_finish.set()
    await until(lambda: room.table.awaited_people == [room.ann.id])


async def test_the_computer_plays_on_after_a_restart(tmp_path):
    before, after = Room(str(tmp_path / "room.db")), Room(str(tmp_path / "room.db"))
    await before.service.open()
    await before.service.timekeeper.stop()
    await leave_it_to_the_computer(before)
    await before.service.close()

    await after.service.open()
    try:
        await until(lambda: after.wall.views and after.table.awaited_people == [before.ann.id])
    finally:
        await after.service.close()
