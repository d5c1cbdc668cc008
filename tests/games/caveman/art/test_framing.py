from cavegame.games.caveman.art.artist import CavemanArtist
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.view import Mark, Trace
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.placement import Box
from cavegame.render.scene import Focus
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from tests.games.caveman.art.boards import beast, man, view_of

BRAWL = [man(0, 0, 22, 18), man(1, 0, 12, 18), man(2, 1, 30, 18)]
HURT = man(3, 0, 46, 18, health=Health.WOUNDED)


def board(view, focus=None):
    return CavemanArtist().board(view, ["Ann", "Bo"], focus)


def shows(scene, x, y):
    return scene.window.box.holds(Box.around(TABLE.at((x, y)), (0, 0)))


def test_a_brawl_is_shown_close_but_a_replay_keeps_the_whole_table():
    scene = board(view_of(BRAWL))
    assert (scene.draw().width, scene.in_hindsight().draw().size) == (750, SIZE)


def test_a_far_beast_a_far_throw_and_the_objective_are_kept_in_view():
    assert shows(board(view_of(BRAWL, [beast(3, "mammoth", 42, 18)])), 46, 18)
    hit = Mark(Trace.HIT, 2, Point(30, 18), HURT.at, 1)
    assert shows(board(view_of([*BRAWL, HURT], trail=(hit,))), *HURT.at)
    assert shows(board(view_of([man(0, 0, 2, 2), man(1, 1, 6, 2)])), 31, 18)


def test_a_man_left_lying_far_off_shows_only_on_his_own_clans_plan():
    view = view_of([*BRAWL, HURT])
    assert [tag.text for tag in board(view).tags] == ["1", "2", "3"]
    assert shows(board(view, Focus(0, Plan())), *HURT.at)


def test_a_plan_shows_wherever_any_picked_figure_can_run():
    view = view_of([man(0, 0, 24, 18), *BRAWL[1:]])
    assert not shows(board(view, Focus(0, Plan(), (0,))), 4, 18)
    assert shows(board(view, Focus(0, Plan(), (0, 1))), 4, 18)


def test_numerals_keep_off_the_bodies_in_a_scrum():
    scrum = [man(id, id % 2, 19 + 3 * (id % 4), 15 + 3 * (id // 4)) for id in range(9)]
    scene = board(view_of(scrum))
    for tag, spot in zip(scene.tags, scene.tag_spots(), strict=True):
        assert not any(map(Box.around(spot, tag.wish(scene.window).size).meets, scene.bodies()))
