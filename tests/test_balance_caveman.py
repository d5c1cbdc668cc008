"""Balance and levels in the caveman game. docs/balance-caveman.md has the figures."""

import pytest

from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue
from cavegame.simulate import Match

SEED = 50_000


def tally(scenario, games, players=("computer",), seed=SEED):
    match = Match(catalogue.built_in(KITS, scenario), players, {})
    return match.totals(match.series(games, seed))


def from_both_sides(player, opponent, games):
    """The games of clan-war that each of the two won."""
    as_red = tally("clan-war", games // 2, [player, opponent]).wins
    as_ash = tally("clan-war", games // 2, [opponent, player], SEED + 1).wins
    return as_red[0] + as_ash[1], as_red[1] + as_ash[0]


@pytest.mark.sweep
@pytest.mark.parametrize(("scenario", "bouts"), [("clan-war", 0.75), ("quarrel", 0.9)])
def test_two_clans_come_to_blows_and_moving_first_decides_nothing(scenario, bouts):
    played = tally(scenario, 400)
    assert played.reached_melee >= bouts
    assert 0.42 <= played.first_mover_won <= 0.58


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("scenario", "least", "most"),
    [("first-hunt", 0.7, 0.9), ("herd", 0.3, 0.7), ("one-million-bc", 0.3, 0.7)],
)
def test_hunters_win_their_share(scenario, least, most):
    assert least <= tally(scenario, 200).wins[0] / 200 <= most


@pytest.mark.sweep
@pytest.mark.parametrize(("scenario", "most"), [("cave-raid", 0.65), ("water-hole", 0.45)])
def test_no_side_is_favoured_and_few_games_are_drawn(scenario, most):
    played = tally(scenario, 200)
    assert max(played.wins) / 200 <= most
    assert played.draws / 200 <= 0.15


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("opponent", "least"), [("random", 0.9), ("charge", 0.52), ("throw", 0.52), ("hold", 0.52)]
)
def test_the_computer_beats_chance_and_every_fixed_stance(opponent, least):
    assert from_both_sides("computer", opponent, 400)[0] / 400 >= least


@pytest.mark.sweep
@pytest.mark.parametrize(("worse", "better"), [("easy", "computer"), ("computer", "hard")])
def test_each_level_wins_three_games_in_five_against_the_one_below(worse, better):
    won, lost = from_both_sides(better, worse, 400)
    assert won / (won + lost) >= 0.6
