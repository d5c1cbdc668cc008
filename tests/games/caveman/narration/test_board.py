from msgspec.structs import replace

from cavegame.games.caveman.narration.board import in_words, status
from cavegame.games.caveman.narration.endings import goal
from cavegame.games.caveman.rules.morale import tally
from cavegame.games.caveman.rules.pieces import Health, Role
from tests.games.caveman.art.boards import beast, crowd, man, view_of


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
    assert "Red: 1 standing, 1 wounded, 0 lost" in status(view)[1]


def test_the_most_crowded_board_has_five_lines_of_status():
    view = crowd(1, huddle=(24, 18))
    assert len(status(view)) == 5
    assert status(view)[0] == goal(view.field)
