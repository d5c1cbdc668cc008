from cavegame.render.caveman.artist import CavemanArtist
from cavegame.rules.caveman.pieces import Health, Role
from tests.render.caveman.boards import beast, crowd, man, view_of

ARTIST = CavemanArtist()


def test_the_words_give_each_figures_square_missiles_and_plight():
    figures = [
        man(0, 0, 10, 10, Role.HERO, missiles=6),
        man(1, 1, 13, 10),
        man(2, 1, 34, 2, health=Health.WOUNDED),
        man(3, 1, 40, 30, health=Health.DEAD),
    ]
    lines = ARTIST.in_words(view_of(figures, [beast(4, "mammoth", 20, 30, hits=3)]))
    assert lines[2:] == [
        "Red: 1 hero C3 (6) v Ash 2.",
        "Ash: 2 lug D3 (3) v Red 1; 3 lug J1 wounded.",
        "Beasts: mammoth A at F8, grazing, 7 hits to kill.",
        "Ground: carcass G5, 4in wide.",
        "The ring is all within 6in of the carcass.",
    ]


def test_the_most_crowded_board_fits_a_message_in_words_and_five_lines_of_status():
    view = crowd(1, huddle=(24, 18))
    assert len("\n".join(ARTIST.in_words(view))) < 3500
    assert len(ARTIST.status(view)) == 5
    assert ARTIST.status(view)[0] == view.goal
