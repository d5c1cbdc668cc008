"""What the ready plan and the stances do."""

import pytest

from cavegame.games.caveman.players.describe import after_moves
from cavegame.games.caveman.players.planner import CavemanPlanner
from cavegame.games.caveman.rules import plans
from cavegame.games.caveman.rules.morale import abandoned
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.games.caveman.rules.throwing import throw_range
from cavegame.rules.geometry import gap
from cavegame.rules.refusals import Refusal
from tests.games.caveman.rules.camp import Game, ash, beast, red, scenery

PLANNER = CavemanPlanner()
WOUNDED = {"health": Health.WOUNDED}


def planned(game, stance=None):
    """Red's orders by figure, and the field after their moves."""
    plan = PLANNER.plan(game.view, 0, stance)
    plans.check(game.field, 0, plan)
    return {order.figure: order for order in plan.orders}, after_moves(game.field, plan)


def hunt(missiles, **mammoth):
    hunters = [red(20, y, missiles=missiles) for y in (13, 16, 20, 23)]
    return Game(*hunters, beast("mammoth", 29, 18, **mammoth))


@pytest.mark.parametrize("stance", [None, "charge"])
def test_hunters_throw_at_a_big_beast_before_they_close(stance):
    orders, after = planned(hunt(missiles=3), stance)
    assert [(order.verb, order.targets) for order in orders.values()] == [("throw", (4,))] * 4
    assert not after.contacts(after.beast(4))


def test_hunters_with_nothing_left_to_throw_close_in_together():
    _, after = planned(hunt(missiles=0, hits=5))
    assert len(after.contacts(after.beast(4))) == 4


def test_hunters_all_throw_at_the_one_of_a_herd_that_is_hurt():
    hunters = [red(20, y, missiles=3) for y in (15, 18, 21)]
    orders, _ = planned(Game(*hunters, beast("mammoth", 30, 13), beast("mammoth", 30, 23, hits=3)))
    assert [order.targets for order in orders.values()] == [(4,)] * 3


def test_throws_are_shared_out_among_men():
    game = Game(red(20, 16, missiles=3), red(20, 20, missiles=3), ash(28, 16), ash(28, 20))
    orders, _ = planned(game, "hold")
    assert sorted(order.targets for order in orders.values()) == [(2,), (3,)]


@pytest.mark.parametrize("stance", [None, "charge", "throw", "hold", "back"])
def test_the_shaman_gets_out_of_an_enemys_reach_whatever_the_stance(stance):
    game = Game(red(20, 18, "shaman"), red(18, 22, missiles=3), ash(33, 18, missiles=3), totems=3)
    foe = game[2]
    _, after = planned(game, stance)
    assert gap(game[0].base, foe.base) < reach(foe) + throw_range(foe) < gap(after.piece(0).base, foe.base)


@pytest.mark.parametrize(("totems", "verb"), [(2, "dance"), (3, "")])
def test_a_safe_shaman_dances_when_totems_are_short(totems, verb):
    orders, _ = planned(Game(red(5, 18, "shaman"), red(9, 18), ash(45, 18), totems=totems))
    assert orders[0].verb == verb


@pytest.mark.parametrize("stance", [None, "throw", "hold", "back"])
def test_someone_goes_to_a_wounded_friend_who_would_be_abandoned(stance):
    game = Game(red(20, 10, **WOUNDED), red(20, 19), ash(28, 10))
    _, after = planned(game, stance)
    assert abandoned(game.field, game[0])
    assert not abandoned(after, after.piece(0))


@pytest.mark.parametrize(("lugs", "verb"), [(3, "heal"), (2, "")])
def test_the_healer_treats_the_wounded_unless_one_death_would_break_the_clan(lugs, verb):
    others = [red(5, 22 + 4 * index) for index in range(lugs)]
    orders, _ = planned(Game(red(10, 10, **WOUNDED), red(10, 16, "healer"), *others, ash(45, 18)))
    assert orders[1].verb == verb


def test_the_ready_plan_charges_an_archer_but_not_a_hero():
    for role, fights in (("archer", True), ("hero", False)):
        _, after = planned(Game(red(20, 18), ash(28, 18, role)))
        assert bool(after.contacts(after.piece(0))) == fights


def test_each_stance_does_what_it_says():
    game = Game(red(20, 18, missiles=3), ash(30, 18))
    done = {stance: planned(game, stance) for stance in ("charge", "throw", "hold", "back")}
    gaps = {stance: gap(after.piece(0).base, game[1].base) for stance, (_, after) in done.items()}
    assert gaps["charge"] < 1 <= gaps["throw"] <= gaps["hold"] == 7 < gaps["back"]
    assert done["throw"][0][0].targets == done["hold"][0][0].targets == (1,)


def test_the_objective_is_a_stance_only_where_there_is_one():
    pieces = red(12, 30), ash(45, 5)
    game = Game(*pieces, ground=[scenery("fire", 26, 30)], objective=Hold("fire"))
    assert PLANNER.stances(game.view, 0)[-1].label == "Take fire"
    assert "objective" not in [option.key for option in PLANNER.stances(Game(*pieces).view, 0)]
    assert gap(planned(game, "objective")[1].piece(0).base, game.field.scenery[0].base) <= 6


def test_an_unknown_stance_is_refused():
    with pytest.raises(Refusal, match="No caveman knows that stance"):
        PLANNER.plan(hunt(3).view, 0, "sulk")
