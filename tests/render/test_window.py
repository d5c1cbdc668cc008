from random import Random

from PIL import Image

from cavegame.render.frame import SIZE, TABLE
from cavegame.render.grounds import Surface
from cavegame.render.placement import Box
from cavegame.render.window import WHOLE, Window, window_on
from cavegame.rules.geometry import Disc, Point


def men(*spots):
    return [Disc(Point(*spot), 2) for spot in spots]


def test_a_window_holds_all_that_it_is_asked_to_and_stays_on_the_table():
    chance = Random(1)
    for _ in range(300):
        discs = men(*((chance.randint(2, 46), chance.randint(2, 34)) for _ in range(3)))
        box = window_on(discs).box
        assert TABLE.box.holds(box)
        assert all(box.holds(Box.around(TABLE.at(disc.at), (4 * TABLE.inch,) * 2)) for disc in discs)


def test_it_stays_put_while_figures_mill_about_in_the_middle():
    windows = {window_on(men((x, y), (24, 18))) for x in range(11, 38) for y in range(5, 32)}
    assert windows == {Window(9, 3, 30, 30)}


def test_it_moves_before_it_widens():
    assert window_on(men((2, 18), (24, 18))) == Window(0, 3, 30, 30)
    assert window_on(men((2, 18), (46, 18))) == WHOLE


def test_a_reach_beyond_the_table_asks_for_no_room():
    assert window_on([Disc(Point(2, 2), 12)]) == Window(0, 0, 30, 30)


def test_the_table_is_cut_out_pixel_for_pixel():
    table = Image.effect_noise(SIZE, 80).convert("RGB")
    picture = Window(12, 6, 30, 30).cut(table)
    Window(12, 6, 30, 30).clear_bands(picture, Surface.WALL)
    x, y = map(round, TABLE.at((12, 6)))
    assert picture.width == 750
    assert picture.crop((30, 86, 735, 791)).tobytes() == table.crop((x, y, x + 705, y + 705)).tobytes()
