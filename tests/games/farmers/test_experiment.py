import csv
from io import StringIO
from itertools import product

import pytest

from cavegame.games.farmers.experiment import Cell, Experiment, Results
from cavegame.rules.refusals import Refusal


def test_every_pair_of_team_sizes_is_played_and_a_seed_repeats():
    first, again, other = (list(Experiment(games=1, seed=seed).cells()) for seed in (1, 1, 2))
    assert [cell[:2] for cell in first] == list(product(range(1, 11), repeat=2))
    assert first == again != other


def test_cells_are_played_only_as_they_are_asked_for(monkeypatch):
    played = []
    monkeypatch.setattr(Experiment, "cell", lambda self, *sizes: played.append(sizes))
    next(Experiment().cells())
    assert played == [(1, 1)]


def test_the_odds_are_stacked_towards_the_bigger_team():
    experiment = Experiment(games=30)
    assert experiment.cell(2, 10).farmer_wins < 5
    assert experiment.cell(10, 2).farmer_wins > 20


@pytest.mark.parametrize(("keys", "reason"), [({"hunters": "hrad"}, "mean hard"), ({"games": 0}, "one game")])
def test_a_bad_experiment_is_refused_before_it_starts(keys, reason):
    with pytest.raises(Refusal, match=reason):
        Experiment(**keys)


def test_the_csv_and_the_chart_say_how_the_results_were_got():
    results, file = Results(Experiment(farmers="hard", games=8), (Cell(10, 5, 6),)), StringIO()
    results.write_csv(file)
    assert list(csv.reader(file.getvalue().splitlines())) == [
        ["farmers", "hunters", "farmer_wins", "games", "farmer_win_rate", "farmer_player", "hunter_player"],
        ["10", "5", "6", "8", "0.75", "hard", "computer"],
    ]
    assert "Farmers: hard. Hunter-gatherers: computer. 8 games" in results.chart().alt
