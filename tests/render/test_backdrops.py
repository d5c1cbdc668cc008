import asyncio
from types import SimpleNamespace

from PIL import Image, ImageChops

from cavegame.render.backdrops import changes, in_steps, keep_for_good
from cavegame.render.pieces import Piece, put
from cavegame.render.render_queue import RenderQueue


def painter(log, steps=0):
    @in_steps
    def paint(name):
        for _ in range(steps):
            log.append(name)
            yield
        log.append(name.upper())
        return (Piece(0, 0, Image.new("RGB", (1000, 1000))),)

    return paint


async def test_other_pictures_are_drawn_between_the_steps_of_a_backdrop():
    queue, log = RenderQueue(), []
    await asyncio.gather(queue.run(painter(log, 5), "a", owner=1), queue.run(log.append, "board", owner=2))
    assert log.index("board") < 2
    assert (log.count("a"), log[-1]) == (5, "A")


async def test_more_backdrops_than_there_is_room_for_are_all_finished():
    queue, log = RenderQueue(), []
    paint = painter(log, 3)
    await asyncio.gather(*(queue.run(paint, name, owner=name) for name in "abcd"))
    assert sorted(log) == sorted("aaaAbbbBcccCdddD")


def test_a_built_in_backdrop_outlasts_any_number_of_others():
    paint = painter(log := [])
    keep_for_good(SimpleNamespace(draw=lambda: paint("z")))
    for name in "abcdefza":
        paint(name)
    assert "".join(log) == "ZABCDEFA"


def test_the_changes_to_a_ground_give_the_painted_picture_back():
    bare = Image.new("RGB", (600, 100), "tan")
    painted = bare.copy()
    painted.paste("red", (230, 20, 260, 70))
    put(bare, pieces := changes(painted, bare))
    assert ImageChops.difference(bare, painted).getbbox() is None
    assert sum(piece.picture.width * piece.picture.height for piece in pieces) == 30 * 50
