"""Balance and levels in Farmers and Steven's Rules. docs/balance-farmers-steven.md has the figures."""

import math
from itertools import pairwise

import pytest

from cavegame.games.farmers.experiment import Experiment
from cavegame.games.registry import KITS
from cavegame.rules.geometry import HEIGHT, WIDTH
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

SEED = 1971
LEVELS = ("easy", "computer", "hard")


def farmers_share(farmers, hunters, games, sizes=(10, 10)):
    return Experiment(farmers=farmers, hunters=hunters, games=games, seed=7).cell(*sizes).farmer_wins / games


def wins(scenario, players, games, seed=SEED):
    match = Match(catalogue.built_in(KITS, scenario), players, {})
    return match.totals(match.series(games, seed)).wins


def share_from_both_sides(player, opponent, games):
    as_romans = wins("romans-and-britons", [player, opponent], games // 2)
    as_britons = wins("romans-and-britons", [opponent, player], games // 2, SEED + 1)
    return (as_romans[0] + as_britons[1]) / sum(as_romans + as_britons)


@pytest.mark.parametrize(
    ("sizes", "share"), [((1, 1), 0.09), ((5, 5), 0.01), ((10, 10), 0.01), ((10, 5), 0.09)]
)
def test_random_farmers_and_hunters_agree_with_an_independent_model(sizes, share, sweep):
    games, rounding = 2000 if sweep else 150, 0.005
    error = 3 * math.sqrt(share * (1 - share) / games)
    assert farmers_share("random", "random", games, sizes) == pytest.approx(share, abs=error + rounding)


def test_the_computer_plays_farmers_and_hunters_better_than_chance():
    level = farmers_share("computer", "computer", 150)
    assert farmers_share("random", "computer", 150) < level - 0.1
    assert farmers_share("computer", "random", 150) > level + 0.1


@pytest.mark.sweep
def test_each_level_of_farmers_wins_five_points_more_than_the_one_below():
    shares = [farmers_share(level, "computer", 800) for level in LEVELS]
    assert all(better - worse >= 0.05 for worse, better in pairwise(shares))


@pytest.mark.sweep
def test_each_level_of_hunters_wins_five_points_more_than_the_one_below():
    shares = [farmers_share("computer", level, 800) for level in LEVELS]
    assert all(worse - better >= 0.05 for worse, better in pairwise(shares))


@pytest.mark.parametrize("scenario", catalogue.names("steven"))
def test_a_stevens_table_is_the_same_from_either_end(scenario):
    battle = catalogue.built_in(KITS, scenario).scenario

    def seen_by(side, place):
        army = battle.armies[side]
        toys = {(place(*toy.at), toy.size) for toy in battle.scenery}
        return toys, {place(*at) for at in army.foot}, {place(*at) for at in army.horse}

    mirrored = seen_by(1, lambda x, y: (WIDTH - x, y))
    turned = seen_by(1, lambda x, y: (WIDTH - x, HEIGHT - y))
    assert seen_by(0, lambda x, y: (x, y)) in (mirrored, turned)


@pytest.mark.sweep
@pytest.mark.parametrize("scenario", catalogue.names("steven"))
def test_neither_of_stevens_armies_wins_more_than_three_games_in_five(scenario):
    won = wins(scenario, ["computer"], 1000)
    assert max(won) <= 0.6 * sum(won)


@pytest.mark.parametrize(
    ("worse", "better"), [("easy", "computer"), pytest.param("computer", "hard", marks=pytest.mark.sweep)]
)
def test_each_of_stevens_levels_wins_three_games_in_five_against_the_one_below(worse, better, sweep):
    assert share_from_both_sides(better, worse, 600 if sweep else 60) >= 0.6
