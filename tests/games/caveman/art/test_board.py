from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from cavegame.games.caveman.art.artist import CavemanArtist
from cavegame.games.caveman.art.board import StrokeKind
from cavegame.games.caveman.art.clans import Pose
from cavegame.games.caveman.art.tags import Note, Number
from cavegame.games.caveman.rules.facts.endings import Ending, GameEnded
from cavegame.games.caveman.rules.orders import DANCE, THROW
from cavegame.games.caveman.rules.pieces import Ground, Health, Role, Scenery
from cavegame.games.caveman.rules.view import Mark, Trace
from cavegame.render.frame import SIZE, TABLE
from cavegame.render.placement import Box
from cavegame.render.scene import ALT_LIMIT, Focus
from cavegame.rules.facts import Worded
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.ruleset import Outcome
from tests.games.caveman.art.boards import BESTIARY, CARCASS, beast, crowd, man, view_of

RIVALS = [man(0, 0, 10, 6), man(1, 0, 10, 10), man(2, 1, 20, 6)]


def board(view, *orders, picked=(), names=("Ann", "Bo", "Cy", "Di")):
    return CavemanArtist().board(view, names, Focus(0, Plan(orders), picked) if orders or picked else None)


def notes(scene):
    return [tag.text for tag in scene.tags if isinstance(tag, Note)]


def changed(one, other):
    """The part of the whole table's picture in which two scenes differ."""
    return Box(*ImageChops.difference(one.in_hindsight().draw(), other.in_hindsight().draw()).getbbox())


@pytest.mark.parametrize("huddle", [None, (24, 18), (0, 0)])
def test_no_label_covers_another_on_the_most_crowded_board(huddle):
    scene = board(crowd(1, huddle))
    boxes = [
        Box.around(spot, tag.wish(scene.window).size)
        for tag, spot in zip(scene.tags, scene.tag_spots(), strict=True)
    ]
    assert len(boxes) == 4 * 18 + 4
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))
    assert len(scene.alt) <= ALT_LIMIT
    assert scene.in_hindsight().draw().size == SIZE


def test_a_figure_is_drawn_where_he_stands_and_leaves_nothing_behind():
    before, after = view_of(RIVALS), view_of([*RIVALS, man(3, 0, 12, 30, Role.DOG)])
    first = board(before).draw().tobytes()
    assert Box.around(TABLE.at((12, 30)), (130, 130)).holds(changed(board(before), board(after)))
    assert board(before).draw().tobytes() == first


def test_the_wounded_keep_their_numbers_and_the_dead_lose_them():
    fallen = [man(0, 0, 15, 5, health=Health.WOUNDED), man(1, 0, 15, 9, health=Health.DEAD)]
    scene = board(view_of([*fallen, man(2, 1, 30, 9, health=Health.GONE)]))
    assert [piece.token.pose for piece in scene.pieces] == [Pose.DEAD, Pose.WOUNDED]
    assert [tag.text for tag in scene.tags if isinstance(tag, Number)] == ["1"]


def test_men_in_contact_face_each_other_and_fight():
    scene = board(view_of([man(0, 0, 30, 6), man(1, 1, 27, 6, Role.HERO)]))
    assert [(p.token.pose, p.token.left) for p in scene.pieces] == [
        (Pose.FIGHTING, True),
        (Pose.FIGHTING, False),
    ]
    assert scene.contacts == ((28.5, 6),)


def test_a_beast_shows_the_hits_left_allowing_for_the_men_around_it():
    hunters = [man(0, 0, 15, 10), man(1, 0, 25, 10)]
    assert notes(board(view_of(hunters, [beast(2, "mammoth", 20, 10, hits=3)]))) == ["♥6 while mobbed"]


def test_a_made_up_beast_borrows_a_likeness():
    monster = beast(3, "dragon", 36, 28, species=replace(BESTIARY["tyrannosaurus"], name="dragon"))
    scene = board(view_of(RIVALS, [monster]))
    assert scene.pieces[-1].token.kind == "tyrannosaurus"
    assert "dragon" in scene.alt


def test_the_trail_shows_moves_and_hits_but_gives_way_to_a_plan():
    trail = (
        Mark(Trace.MOVE, 2, Point(26, 6), Point(20, 6), 1),
        Mark(Trace.HIT, 2, Point(20, 6), Point(10, 6), 1),
    )
    view = view_of(RIVALS, trail=trail)
    assert [stroke.line for stroke in board(view).strokes] == [StrokeKind.MOVED, StrokeKind.HIT]
    assert [stroke.line for stroke in board(view, Order(0, Point(12, 3))).strokes] == [StrokeKind.MOVE]


def test_a_target_bears_the_odds_that_any_throw_hits_it():
    throws = [Order(0, verb=THROW, targets=(2,)), Order(1, Point(14, 10), THROW, (2,))]
    assert notes(board(view_of(RIVALS), throws[0])) == ["50%"]
    assert notes(board(view_of(RIVALS), *throws)) == ["75%"]
    assert "Your plan: 1 throws at Ash 3. 2 to D3, throws at Ash 3." in board(view_of(RIVALS), *throws).alt


def test_a_volley_at_a_beast_shows_the_hits_to_expect():
    hunters = [man(id, 0, 10, 4 + 3 * id) for id in range(4)]
    throws = [Order(id, verb=THROW, targets=(4,)) for id in range(4)]
    assert notes(board(view_of(hunters, [beast(4, "mammoth", 20, 9)]), *throws)) == ["♥10", "~2 hits"]


def test_cover_halves_the_odds_shown():
    view = view_of(RIVALS, scenery=[CARCASS, Scenery(Ground.BOULDERS, "rocks", Point(15, 6))])
    assert notes(board(view, Order(0, verb=THROW, targets=(2,)))) == ["25%"]


def test_a_picked_figure_shows_his_walk_his_run_and_his_throw():
    scene = board(view_of(RIVALS), Order(1, Point(12, 12)), picked=(1,))
    assert [reach.owner for reach in scene.tags[-3:]] == [((10, 10), 8), ((10, 10), 6), ((12, 12), 9.5)]
    assert notes(scene) == ["run", "walk", "throw"]
    assert changed(scene, replace(scene, tags=scene.tags[:-3])).right == pytest.approx(
        TABLE.at((21.5, 0))[0], abs=10
    )


def test_a_shaman_dances_in_the_plan():
    scene = board(view_of([man(0, 0, 5, 5, Role.SHAMAN)]), Order(0, verb=DANCE))
    assert (scene.pieces[0].token.pose, notes(scene)) == (Pose.DANCING, ["dance"])


def test_a_name_that_the_font_cannot_draw_becomes_a_seat_label():
    header = board(view_of(RIVALS), names=("山田", "Zoë")).header
    assert [standing.players for standing in header.standings] == ["Player 1", "Zoë"]


@pytest.mark.parametrize(("winner", "headline"), [(1, "Ash wins!"), (None, "A draw")])
def test_a_finished_game_has_a_banner_at_the_emptier_end(winner, headline):
    scene = board(view_of(RIVALS, outcome=Outcome(winner, GameEnded(winner, Ending.NIGHTFALL))))
    assert scene.banner.headline == headline
    assert scene.banner.text.startswith("Night falls")
    assert scene.banner.text in scene.alt
    assert changed(scene, replace(scene, banner=None)).top > TABLE.at((0, 18))[1]


@pytest.mark.parametrize(
    ("why", "text"),
    [
        (GameEnded(0, Ending.RIVALS_BROKE), "Nobody else is left to argue. “HA! HA! HA!”"),
        (Worded("Red wins! As it was told then."), "As it was told then."),
    ],
)
def test_the_banner_names_the_winner_once(why, text):
    banner = board(view_of(RIVALS, outcome=Outcome(0, why))).banner
    assert (banner.headline, banner.text) == ("Red wins!", text)
