"""The plans that a panel offers."""

from itertools import combinations
from unittest.mock import Mock

import pytest

from cavegame.games.registry import KITS
from cavegame.players.forecaster import Posture
from cavegame.players.shortlist import READY, Shortlist, alike
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Form
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from tests.players.forecasts import positions


def shortlist(kit, state, seat, planner=None):
    view = kit.rules.view(state, seat)
    return Shortlist(planner or kit.planner, kit.forecaster, view, seat, view)


def opened(scenario):
    match = Match(catalogue.built_in(KITS, scenario), ["computer"], {})
    return match, match.playable.kit


@pytest.mark.parametrize("scenario", ["quarrel", "first-hunt", "romans-and-britons"])
def test_two_or_three_legal_plans_that_differ_with_the_ready_plan_first(scenario):
    (match, kit), counts = opened(scenario), set()
    for state, prompt in positions(match, "offers"):
        view, offers = kit.rules.view(state, prompt.seat), shortlist(kit, state, prompt.seat).offers()
        assert (offers[0].stance, offers[0].plan) == (READY, kit.planner.plan(view, prompt.seat))
        postures = [kit.forecaster.postures(view, prompt.seat, offer.plan) for offer in offers]
        assert not any(alike(later, earlier) for earlier, later in combinations(postures, 2))
        for offer in offers:
            kit.rules.apply(state, prompt.seat, prompt.id, offer.plan)
        counts.add(len(offers))
    assert 3 in counts
    assert counts <= {2, 3}


def test_swapping_places_or_shuffling_about_makes_no_new_plan_but_fighting_does():
    line = [Posture(Point(10, y), "throw") for y in (5, 15, 25)]
    assert alike(line, [Posture(Point(12, y), "throw") for y in (25, 15, 5)])
    assert not alike(line, [Posture(Point(18, y), "throw") for y in (5, 15, 25)])
    assert not alike(line, [Posture(each.at, "fight") for each in line])


def test_a_position_is_worked_out_once_and_a_new_one_afresh():
    match, kit = opened("quarrel")
    planner, turns = Mock(wraps=kit.planner), positions(match, "once")
    state, prompt = next(turns)
    offers = shortlist(kit, state, prompt.seat, planner).offers()
    planner.reset_mock()
    again = shortlist(kit, kit.rules.load(kit.rules.save(state), kit.rules.format), prompt.seat, planner)
    assert (again.offers(), again.plan(offers[1].stance.key)) == (offers, offers[1].plan)
    assert not planner.plan.called
    later = next(later for later, asked in turns if asked.seat == prompt.seat)
    assert shortlist(kit, later, prompt.seat, planner).offers() != offers


def test_farmers_foretells_nothing_since_the_other_team_moves_in_secret():
    match, kit = opened("festival")
    state, _ = match.opening("farmers")
    seat = next(each.seat for each in kit.rules.prompts(state) if each.form in (Form.ORDERS, Form.PAD))
    assert shortlist(kit, state, seat).offers() == ()
