import re

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.narration.board import in_words, status
from cavegame.games.caveman.narration.endings import goal
from cavegame.games.caveman.rules.morale import tally
from cavegame.games.caveman.rules.pieces import Health, Role
from tests.games.caveman.art.boards import beast, crowd, man, view_of
from tests.games.caveman.rules import camp
from tests.games.caveman.rules.camp import Game, ash, red


def test_the_words_give_each_figures_square_missiles_and_plight():
    figures = [
        man(0, 0, 10, 10, Role.HERO, missiles=6),
        man(1, 1, 13, 10),
        man(2, 1, 34, 2, health=Health.WOUNDED),
        man(3, 1, 40, 30, health=Health.DEAD),
    ]
    lines = in_words(view_of(figures, [beast(4, "mammoth", 20, 30, hits=3)]))
    assert lines[3:] == [
        "Beasts: mammoth A at F8, grazing, 7 hits to kill.",
        "Ground: carcass G5, 4in wide.",
        "The ring is all within 6in of the carcass.",
        "🔴 Red:",
        "Ug (1), hero, C3, 6 to throw, fighting Ash 2.",
        "⚪ Ash:",
        "Ug (2), lug, D3, 3 to throw, fighting Red 1.",
        "Ug (3), lug, J1, wounded.",
    ]


def test_the_words_give_the_distance_to_each_figures_nearest_foe():
    lines = in_words(view_of([man(0, 0, 10, 10), man(1, 1, 40, 10), man(2, 1, 22, 10)]))
    assert "Ug (1), lug, C3, 3 to throw, 9in from Ash 3." in lines


def test_the_status_accounts_for_the_wounded_who_are_not_yet_lost():
    figures = [man(0, 0, 10, 10), man(1, 0, 13, 10, health=Health.WOUNDED), man(2, 1, 40, 10)]
    view = view_of(figures)
    view = replace(view, tallies=tuple(tally(view.field, side) for side in (0, 1)))
    assert re.search(r"carcass, 1 standing, 1 wounded, \d totems, 1 loss from running$", status(view)[1])


def test_the_most_crowded_board_has_five_lines_of_status():
    view = crowd(1, huddle=(24, 18))
    assert len(status(view)) == 5
    assert status(view)[0] == goal(view.field)


@pytest.mark.parametrize(
    ("health", "fate"),
    [
        (Health.DEAD, "will run at the round's end"),
        (Health.WOUNDED, "will run at the round's end unless friends stand by 1 more of its wounded"),
    ],
)
def test_a_clan_at_its_break_point_is_told_when_it_will_run(health, fate):
    view = Game(red(5, 5), red(5, 30, health=health), ash(40, 5)).view
    scene = CAVEMAN.artist.board(view, ["Ann", "Bo"])
    assert status(view)[1].endswith(f"totems, {fate}")
    assert f"totems, {fate}." in scene.alt
    assert scene.header.goal == f"Red {fate}."


def test_losses_that_can_be_made_good_are_marked():
    view = Game(*(red(5 + 4 * at, 5) for at in range(4)), red(5, 30, health=Health.WOUNDED), ash(40, 5)).view
    assert re.search(r"4 standing, 1 wounded \(1 abandoned\), .* 1 loss from running$", status(view)[1])


def test_hits_that_depend_on_a_mob_say_so():
    view = Game(red(20, 13), red(20, 23), camp.beast("mammoth", 20, 18, hits=8)).view
    scene = CAVEMAN.artist.board(view, ["Ann"])
    assert status(view)[-1] == "🐾 Hits to kill: mammoth 1 (while 2 hunters touch it)"
    assert "1 hit to kill (while 2 hunters touch it)" in scene.alt
    assert scene.tags[-1].text == "♥1 while mobbed"


def test_team_mates_figures_are_told_apart_in_words_and_picture():
    view = Game(red(5, 5), red(5, 15, seat=2), ash(40, 5)).view
    lines = in_words(view, {0: "Ann", 1: "Bo", 2: "Cy"})[3:]
    assert lines[::2] == ["🔴 Red, ▲ Ann:", "🔴 Red, ■ Cy:", "⚪ Ash:"]
    assert [line[:6] for line in lines[1::2]] == ["Ug (0)", "Ug (1)", "Ug (2)"]
    scene = CAVEMAN.artist.board(view, ["Ann", "Bo", "Cy"])
    assert [tag.badge for tag in scene.tags] == [0, 1, None]
    assert [team.players for team in scene.teams] == [("Ann", "Cy"), ("Bo",)]
    assert scene.draw().height > replace(scene, teams=()).draw().height
