import math

import pytest

from cavegame.games.steven.players.planner import StevensPlanner
from cavegame.games.steven.rules.orders import after_moves, check_plan
from cavegame.games.steven.rules.shooting import hiding
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from tests.games.steven.rules.toybox import battle, go, shoot

PLANNER = StevensPlanner()


def after(table, plan):
    check_plan(table, 0, plan)
    return after_moves(table, plan)


def test_the_ready_plan_sends_a_rider_at_a_footman_but_not_a_footman_at_a_rider():
    for roman, briton, fights in (("h10,10", "22,10", True), ("10,10", "h18,10", False)):
        table = battle(roman, briton).table
        moved = after(table, PLANNER.plan(table, 0))
        assert bool(moved.touching(moved.men[0])) == fights


def test_the_ready_plan_shoots_from_behind_something():
    table = battle("10,14", "30,10", bricks=[(16, 10)]).table
    plan = PLANNER.plan(table, 0)
    moved = after(table, plan)
    assert hiding(moved, moved.men[0])
    assert plan.orders[0].targets == (1,)


@pytest.mark.parametrize(("stance", "x"), [("charge", 26), ("throw", 23), ("hold", 20), ("back", 14)])
def test_each_stance_does_what_it_says(stance, x):
    table = battle("20,10", "43,10").table
    assert after(table, PLANNER.plan(table, 0, stance)).men[0].at == (x, 10)


def test_hiding_is_offered_only_where_there_is_something_to_hide_behind():
    bare, walled = (battle("10,14", "40,10", bricks=bricks).table for bricks in ([], [(16, 10)]))
    assert "cover" not in [option.key for option in PLANNER.stances(bare, 0)]
    moved = after(walled, PLANNER.plan(walled, 0, "cover"))
    assert hiding(moved, moved.men[0])


def test_bands_are_the_groups_and_then_each_man_with_his_job():
    table = battle("10,10 10,20 h4,4 h4,30", "30,10").table
    bands = PLANNER.bands(table, 0, Plan((shoot(0, 4, to=(14, 10)),)))
    assert [band.figures for band in bands] == [(0, 1, 2, 3), (0, 1), (2, 3), (0,), (1,), (2,), (3,)]
    assert bands[3].option.hint == "Goes to D3 and shoots at Briton 1"


def test_only_what_a_man_can_do_is_offered():
    table = battle("10,10", "18,10 30,10 46,30").table
    assert [verb.option.key for verb in PLANNER.verbs(table, 0, Plan(), (0,))] == [
        "go",
        "shoot",
        "fight",
        "back",
        "stay",
    ]
    for verb, names in (("fight", ["Briton 1"]), ("shoot", ["Briton 1", "Briton 2"])):
        assert [option.label for option in PLANNER.targets(table, 0, Plan(), (0,), verb)] == names
    with pytest.raises(Refusal, match="Pick someone closer"):
        PLANNER.amend(table, 0, Plan(), (0,), "fight", "man3")


def test_a_man_sent_too_far_goes_as_far_as_he_can_and_the_rest_keep_their_orders():
    table = battle("10,10 10,20", "44,30").table
    plan = PLANNER.amend(table, 0, Plan((go(1, 12, 22),)), (0,), "go", Point(40, 10))
    assert [man.at for man in after(table, plan).army(0)] == [(16, 10), (12, 22)]


def test_a_new_target_keeps_the_move_already_given():
    table = battle("10,10", "25,10 28,16").table
    plan = PLANNER.amend(table, 0, Plan((shoot(0, 1, to=(13, 12)),)), (0,), "shoot", "man2")
    assert plan == Plan((shoot(0, 2, to=(13, 12)),))


def test_a_band_sent_to_one_spot_gathers_round_it():
    table = battle("10,10 10,14 10,18", "44,30").table
    plan = PLANNER.amend(table, 0, Plan(), (0, 1, 2), "go", Point(14, 14))
    assert all(math.dist(man.at, (14, 14)) <= 3.2 for man in after(table, plan).army(0))


@pytest.mark.parametrize(
    ("romans", "britons", "orders", "words"),
    [
        ("10,10", "25,10", [shoot(0, 1)], "Roman 1 shoots at Briton 1. He falls 1 time in 6."),
        ("10,10", "h18,10", [go(0, 14, 10)], "You win 3 times in 10, and lose 6 times in 10. Look out!"),
        ("16,10 24,10", "h20,10", [], "If they lose, they both fall."),
        ("20,10", "h16,10 h24,10", [], "Two riders always win, so he will fall."),
        ("10,10 10,20", "44,30", [go(0, 12, 10), go(1, 12, 20)], "All your men move. No one can shoot yet."),
    ],
)
def test_a_plan_is_told_with_its_odds_and_warnings(romans, britons, orders, words):
    assert words in " ".join(PLANNER.describe(battle(romans, britons).table, 0, Plan(tuple(orders))))
