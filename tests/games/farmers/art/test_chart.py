from itertools import pairwise

from cavegame.games.farmers.art.chart import chart_scene


def test_the_chart_names_the_players_the_games_and_the_margin_of_luck():
    chart = chart_scene([(10, 5, 300)], 400, "hard", "random")
    assert "Farmers: hard. Hunter-gatherers: random. 400 games in each square." in chart.alt
    assert "10 against 5: 75%" in chart.alt
    assert "5 points" in chart.caution


def test_more_wins_are_always_darker_in_greyscale():
    def lightness(wins):
        grey = chart_scene([(2, 1, wins)], 10, "easy", "easy").draw().convert("L")
        return grey.getpixel((303, 826))

    assert all(a > b for a, b in pairwise(map(lightness, range(11))))
