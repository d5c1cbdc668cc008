from itertools import combinations
from typing import get_args

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from cavegame.games.steven.art.artist import StevensArtist
from cavegame.games.steven.art.backdrop import kitchen_table
from cavegame.games.steven.art.colours import PLASTICS
from cavegame.games.steven.art.soldiers import Posture, soldier
from cavegame.games.steven.rules.scenario import Look, Scenery, Toy
from cavegame.render.frame import SIZE
from cavegame.render.placement import Box
from cavegame.render.scene import ALT_LIMIT, Focus
from cavegame.rules.prompts import Plan
from tests.games.steven.rules.toybox import NARRATOR, battle, go, play, shoot

ARTIST = StevensArtist()
NAMES = ["Ada", "Ben"]


def differ(one, other):
    """How many pixels differ plainly, in greyscale."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[40:])


@pytest.mark.parametrize("look", get_args(Look))
def test_a_rider_is_far_wider_than_a_footman_and_the_sides_differ_in_greyscale(look):
    foot, horse = (soldier(look, 0, riding, False).getbbox() for riding in (False, True))
    assert horse[2] - horse[0] > 1.3 * (foot[2] - foot[0])
    red, blue = (soldier(look, side, False, False).convert("RGBA") for side in (0, 1))
    dark, light = (ImageStat.Stat(man.convert("L"), man.getchannel("A")).mean[0] for man in (red, blue))
    assert light - dark > 40


def test_every_toy_has_a_picture_of_its_own():
    tables = [kitchen_table((Scenery(kind=kind, at=(20, 20)),)) for kind in get_args(Toy)]
    assert all(differ(one, other) > 1000 for one, other in combinations(tables, 2))


def test_the_board_shows_the_last_turn_and_the_result(script):
    script(6)
    state, events = play(battle("10,10", "30,10"), shoot(0, 1, to=(14, 10)))
    scene = ARTIST.board(state.table, NAMES)
    assert [(move.start, move.end) for move in scene.moves] == [((10, 10), (14, 10))]
    assert [shot.hit for shot in scene.shots] == [True]
    assert [figure.pose for figure in scene.figures] == [Posture.STANDING, Posture.FALLEN]
    assert (scene.result, scene.winner, scene.draw().size) == ("The Romans win!", 0, SIZE)
    assert (
        "Briton 1 falls: Romans 6"
        in ARTIST.rolls(state.table, [NARRATOR.line(state.table, event) for event in events]).alt
    )


def test_a_private_picture_shows_the_plan_and_the_reach_of_those_picked():
    table, plan = battle("10,10 h10,20", "30,10 24,20").table, Plan((shoot(0, 2, to=(14, 10)), go(1, 20, 20)))
    scene = ARTIST.board(table, NAMES, Focus(0, plan, picked=(1,)))
    assert [figure.at for figure in scene.figures if figure.pose is Posture.PLANNED] == [(14, 10), (20, 20)]
    assert [(shot.start, shot.end) for shot in scene.shots] == [((14, 10), (30, 10))]
    assert (scene.walks, scene.clashes) == ((((10, 20), 12),), ((22, 20),))
    assert "Your plan moves 1 to D3 and 2 to F6." in scene.alt
    assert differ(scene.draw(), replace(scene, walks=(), ranges=()).draw()) > 5000


def test_the_picture_closes_in_on_a_fight_but_keeps_room_for_the_sticks():
    table = battle("20,16", "26,18").table
    assert ARTIST.board(table, NAMES).draw().width == 900
    assert ARTIST.board(table, NAMES, Focus(0, Plan(), picked=(0,))).window.left == 0


def test_a_name_that_the_font_lacks_becomes_a_seat_label():
    scene = ARTIST.board(battle("10,10 10,20", "30,10", sides=(0, 0, 1)).table, ["Zoë", "小明", "Ben"])
    assert [corner.players for corner in scene.corners] == [("Zoë", "Player 2"), ("Ben",)]


@pytest.mark.parametrize(("seats", "key"), [(1, 0), (4, 104)])
def test_in_the_biggest_crush_every_man_has_a_number_that_covers_no_other(seats, key):
    romans, britons = (
        " ".join(
            [f"{x + way * 3 * (n // 7)},{2 + 3 * (n % 7)}" for n in range(14)]
            + [f"h{x + way * 7},{2 + 4 * n}" for n in range(6)]
        )
        for x, way in ((20, -1), (23, 1))
    )
    scene = ARTIST.board(battle(romans, britons, sides=(0, 1) * seats).table, NAMES * seats)
    boxes = [Box.around(spot, man.sign_size(scene.window)) for man, spot in scene.numbers()]
    assert len(boxes) == 40
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))
    assert len(scene.alt) <= ALT_LIMIT
    assert scene.in_hindsight().draw().size == (SIZE[0], SIZE[1] + key)


def test_team_mates_men_wear_their_own_badges_with_a_key_underneath():
    table = battle("10,10 10,20 10,30", "30,10", sides=(0, 0, 1)).table
    scene = ARTIST.board(table, ["Ada", "Ben", "Cy"])
    badges = {(man.side, man.number): man.badge for man in scene.figures}
    assert badges == {(0, 1): 0, (0, 2): 1, (0, 3): 0, (1, 1): None}
    assert scene.in_hindsight().draw().height > SIZE[1]


def test_each_armys_fight_dice_bear_its_name_and_colour(script):
    script(4, 2)
    state, events = play(battle("17,10", "20,10"))
    strip = ARTIST.rolls(state.table, [NARRATOR.line(state.table, event) for event in events])
    assert strip.alt == "The dice. 4 beats 2: Romans 4; Britons 2."
    assert {plastic.body for plastic in PLASTICS} <= {colour for _, colour in strip.draw().getcolors(1 << 24)}
