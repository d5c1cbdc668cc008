"""Balance and levels in the caveman game. docs/balance-caveman.md has the figures."""

from functools import cache

import pytest

from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

pytestmark = pytest.mark.sweep
SEED = 70_000


@cache
def tally(scenario, games, players=("computer",), seed=SEED):
    match = Match(catalogue.built_in(KITS, scenario), players, {})
    return match.totals(match.series(games, seed))


def from_both_sides(scenario, player, opponent):
    """How many of 400 games each of the two won."""
    as_red = tally(scenario, 200, (player, opponent)).wins
    as_ash = tally(scenario, 200, (opponent, player), SEED + 1).wins
    return as_red[0] + as_ash[1], as_red[1] + as_ash[0]


def test_in_the_default_war_people_fight_people_and_the_heroes_meet():
    played = tally("quarrel", 400)
    assert played.three_people_bouts >= 0.9
    assert played.heroes_met > 0.5
    assert played.median_plans >= 5
    assert 10 <= played.median_hands <= 35


@pytest.mark.parametrize(("scenario", "bouts"), [("clan-war", 0.75), ("quarrel", 0.9)])
def test_two_clans_come_to_blows_and_moving_first_decides_nothing(scenario, bouts):
    played = tally(scenario, 400)
    assert played.reached_melee >= bouts
    assert 0.42 <= played.first_mover_won <= 0.58


@pytest.mark.parametrize("scenario", ["quarrel", "water-hole", "cave-raid"])
def test_nobody_is_beaten_before_they_have_played(scenario):
    played = tally(scenario, 400)
    assert played.hit_before_first_plan <= 0.02
    assert played.over_by_round_2 <= 0.03


def test_most_clans_at_the_water_hole_show_a_hand():
    assert tally("water-hole", 400).sides_showing_a_hand >= 0.85


@pytest.mark.parametrize(
    ("scenario", "least", "most"),
    [("first-hunt", 0.7, 0.9), ("herd", 0.3, 0.7), ("one-million-bc", 0.3, 0.7)],
)
def test_hunters_win_their_share(scenario, least, most):
    assert least <= tally(scenario, 200).wins[0] / 200 <= most


@pytest.mark.parametrize(("scenario", "most"), [("cave-raid", 0.65), ("water-hole", 0.45)])
def test_no_side_is_favoured_and_few_games_are_drawn(scenario, most):
    played = tally(scenario, 400)
    assert max(played.wins) / 400 <= most
    assert played.draws / 400 <= 0.15


@pytest.mark.parametrize("stance", ["charge", "throw", "hold", "back", "objective"])
def test_no_fixed_stance_does_well_against_the_ready_plan_in_the_default_war(stance):
    won, lost = from_both_sides("quarrel", stance, "computer")
    assert won / (won + lost) <= 0.35


def test_a_clan_without_magic_loses_the_default_war():
    assert from_both_sides("quarrel", "computer", "no-magic")[0] / 400 >= 0.58


@pytest.mark.parametrize(
    ("opponent", "least"), [("random", 0.9), ("charge", 0.52), ("throw", 0.52), ("hold", 0.52)]
)
def test_the_computer_beats_chance_and_fixed_stances_in_the_articles_war(opponent, least):
    assert from_both_sides("clan-war", "computer", opponent)[0] / 400 >= least


@pytest.mark.parametrize(
    ("scenario", "worse", "better", "least"),
    [
        ("clan-war", "easy", "computer", 0.6),
        ("clan-war", "computer", "hard", 0.6),
        ("quarrel", "computer", "hard", 0.65),
    ],
)
def test_each_level_beats_the_one_below(scenario, worse, better, least):
    won, lost = from_both_sides(scenario, better, worse)
    assert won / (won + lost) >= least
