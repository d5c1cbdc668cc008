"""Every order in a plan is carried out, or else the story says why not."""

from collections import Counter
from random import Random

import pytest

from cavegame.games.steven.art.artist import StevensArtist
from cavegame.games.steven.players.planner import StevensPlanner
from cavegame.games.steven.rules.facts import Marched, ShotAt, ShotLost
from cavegame.render.scene import Focus
from cavegame.rules.prompts import Form, Plan
from tests.games.steven.rules.toybox import RULES, answer, battle, go, play, shoot, told

PLANNER = StevensPlanner()
ARMIES = ("8,8 8,11 8,14 8,17 h4,10 h4,15", "30,8 30,11 30,14 30,17 h34,10 h34,15")


def failures(seats, seed, stances, together):
    """The reasons for which orders failed in a battle's first turns. Each failure must have been told."""
    rng, reasons = Random(seed), Counter()
    state = battle(*ARMIES, bricks=[(19, 8 + seed)], sides=(0, 1) * seats, last_man=True)
    state.dice.seed = str(seed)
    while state.table.round < 4 and (prompts := RULES.prompts(state)):
        if prompts[0].form is Form.CHOICE:
            state, _ = answer(state, prompts[0].default)
            continue
        start, orders = state, []
        for prompt in rng.sample(prompts, len(prompts)):
            view = RULES.view(rng.choice((start, state)) if together else state, prompt.seat)
            plan = PLANNER.plan(view, prompt.seat, rng.choice(stances))
            orders += plan.orders
            state, events = RULES.apply(state, prompt.seat, prompt.id, plan)
        facts = [event.fact for event in events]
        fired = [(shot.man, f.target) for f in facts if isinstance(f, ShotAt) for shot in f.shots]
        lost = [((man, f.target), f.why) for f in facts if isinstance(f, ShotLost) for man in f.men]
        for order in orders:
            man = order.figure
            short = state.table.men[man].at != (order.to or start.table.men[man].at)
            assert short == (man in told(events, Marched).stopped_short)
            reasons.update(["short"] if short else [])
            for target in order.targets:
                why = [why or "down" for shot, why in lost if shot == (man, target)]
                assert fired.count((man, target)) + len(why) == 1
                reasons.update(why)
    return reasons


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_ready_plans_fit_together_whenever_the_panels_were_opened(seats):
    assert {why for seed in range(3) for why in failures(seats, seed, [None], together=True)} <= {"down"}


@pytest.mark.parametrize("seats", [1, 3])
def test_a_plan_keeps_off_the_spots_that_team_mates_have_chosen(seats):
    stances = ["charge", "throw", "cover", None]
    assert not any(failures(seats, seed, stances, together=False)["short"] for seed in range(4))


def test_an_order_that_fails_is_told_with_its_reason():
    reasons = {why for seed in range(8) for why in failures(3, seed, ["charge", "throw"], together=True)}
    assert reasons >= {"short", "target-fighting", "down"}


def test_a_plan_shows_team_mates_orders_and_warns_of_what_they_spoil():
    state, _ = play(battle("14,10 14,14", "22,10", sides=(0, 0, 1)), go(0, 19, 10))
    view, plan = RULES.view(state, 1), Plan((shoot(1, 2, to=(17, 11)),))
    assert PLANNER.describe(view, 1, plan)[1:] == [
        "Look out! A friend wants the same spot as Roman 2. Someone will stop short.",
        "Look out! A friend will fight Briton 1, so Roman 2 can't shoot at him.",
        "Your friends have a plan too. Roman 1 moves. Roman 1 fights Briton 1.",
    ]
    scene = StevensArtist().board(view, ["Ann", "Bob", "Cat"], Focus(1, plan))
    assert [move.end for move in scene.moves] == [(19, 10), (17, 11)]
    assert not any(order.targets for order in PLANNER.plan(view, 1, "hold").orders)


def test_the_enemy_and_onlookers_see_no_given_orders():
    start = battle("14,10 14,14", "22,10", sides=(0, 0, 1))
    state, _ = play(start, go(0, 19, 10))
    assert RULES.view(state, 2) == RULES.view(state, None) == start.table
