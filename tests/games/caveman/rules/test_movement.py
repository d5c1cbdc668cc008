import pytest

from cavegame.games.caveman.rules.facts.refusals import (
    Blocked,
    NotYourFigure,
    Objection,
    Slowed,
    TooFar,
)
from cavegame.games.caveman.rules.movement import contact_spots, hindrance, spots
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import BLACK, OCHRE
from cavegame.rules.geometry import Obstacle, Point, in_contact, overlap
from tests.games.caveman.rules.camp import BACK, Game, ash, beast, order, red, refused, scenery, throw

FAR = ash(45, 33)


@pytest.mark.parametrize(
    ("role", "hand", "run"), [("lug", 8, 8), ("hero", 8, 8), ("dog", 8, 8), ("lug", 6, 6), ("lug", 10, 10)]
)
def test_a_run_is_the_owners_hand_span(role, hand, run):
    game = Game(red(10, 10, role, hand=hand), FAR)
    with refused(TooFar(0, run)):
        game.go(order(0, (11 + run, 10)))
    assert game.go(order(0, (10 + run, 10)))[0].at == (10 + run, 10)


def test_a_figure_walks_and_throws_or_runs_and_does_not(script):
    game = Game(red(10, 10, missiles=3), ash(25, 10))
    with refused(Objection.THROW_AFTER_RUN):
        game.go(throw(0, 1, to=(17, 10)))
    script(BLACK)
    assert game.go(throw(0, 1, to=(16, 10)))[0].missiles == 2


@pytest.mark.parametrize(("role", "house_rule"), [("hero", False), ("lug", True)])
def test_a_hero_runs_and_throws_and_so_does_anyone_by_house_rule(script, role, house_rule):
    script(BLACK)
    game = Game(red(10, 10, role, missiles=3), ash(25, 10), run_and_throw=house_rule)
    assert game.go(throw(0, 1, to=(18, 10)))[0].missiles == 2


@pytest.mark.parametrize("between", [red(14, 10), ash(14, 10, health=Health.WOUNDED), ash(14, 10, "child")])
def test_a_move_passes_friends_children_and_the_fallen_but_cannot_end_on_them(between):
    game = Game(red(10, 10), between, FAR)
    with refused(Blocked(0, Obstacle.TAKEN)):
        game.go(order(0, (16, 10)))
    assert game.go(order(0, (18, 10)))[0].at == (18, 10)


@pytest.mark.parametrize("between", [ash(14, 12), beast("buffalo", 14, 13)])
def test_no_move_passes_a_standing_enemy_or_beast(between):
    with refused(Blocked(0, Obstacle.ENEMY)):
        Game(red(10, 10), FAR, between).go(order(0, (18, 10)))


def test_the_dead_take_up_no_room():
    game = Game(red(10, 10), ash(14, 10, health=Health.DEAD), FAR)
    assert game.go(order(0, (14, 10)))[0].at == (14, 10)


def test_the_edges_are_walls():
    with refused(Blocked(0, Obstacle.EDGE)):
        Game(red(4, 10), FAR).go(order(0, (1, 10)))


def test_moves_are_made_in_the_plans_sequence():
    game = Game(red(10, 10), red(14, 10), FAR)
    with refused(Blocked(0, Obstacle.TAKEN)):
        game.go(order(0, (14, 10)), order(1, (18, 10)))
    assert game.go(order(1, (18, 10)), order(0, (14, 10)))[0].at == (14, 10)


def test_two_seats_that_want_one_spot_end_up_side_by_side():
    game = Game(red(10, 10), red(10, 16, seat=2), FAR)
    game.go(order(0, (14, 13)))
    assert game[0].at == (10, 10)
    game.go(order(1, (14, 13)))
    assert game[0].at == (14, 13)
    assert in_contact(game[0].base, game[1].base)
    assert not overlap(game[0].base, game[1].base)


@pytest.mark.parametrize("kind", ["rough", "water", "low-crag", "high-crag"])
def test_a_move_stops_at_the_edge_of_rough_ground_and_crosses_it_a_little_finger_at_a_time(kind):
    game = Game(red(10, 10), FAR, ground=[scenery(kind, 19, 10, 4)])
    with refused(Slowed(0, kind)):
        game.go(order(0, (16, 10)))
    game.go(order(0, (15, 10))).go().go(order(0, (18, 10))).go()
    with refused(Slowed(0, kind)):
        game.go(order(0, (22, 10)))


def test_woods_do_not_slow():
    game = Game(red(10, 10), FAR, ground=[scenery("trees", 14, 10)])
    assert game.go(order(0, (16, 10)))[0].at == (16, 10)


def test_jumping_off_a_high_crag_takes_the_casualty_fall(script):
    script(BACK)
    game = Game(red(10, 10), FAR, ground=[scenery("high-crag", 10, 10)])
    game.go(order(0, (16, 10), extras=("jump",)))
    assert (game[0].at, game[0].health) == ((16, 10), Health.WOUNDED)


@pytest.mark.parametrize(("kind", "to", "extras"), [("low-crag", 16, ("jump",)), ("high-crag", 13, ())])
def test_jumping_off_a_low_crag_and_climbing_down_a_high_one_are_safe(kind, to, extras):
    game = Game(red(10, 10), FAR, ground=[scenery(kind, 10, 10)]).go(order(0, (to, 10), extras=extras))
    assert game[0].at == (to, 10)
    assert game.state.dice.rolled == 0


@pytest.mark.parametrize(("last", "health"), [(BLACK, Health.WOUNDED), (OCHRE, Health.STANDING)])
def test_a_run_that_ends_against_scenery_wounds_on_four_black_rocks(script, last, health):
    script(BLACK, BLACK, BLACK, last)
    game = Game(red(10, 10), FAR, ground=[scenery("boulders", 21, 10)])
    assert game.go(order(0, (17, 10)))[0].health is health


def test_a_walk_never_knocks_a_figure_over():
    game = Game(red(11, 10), FAR, ground=[scenery("boulders", 21, 10)]).go(order(0, (17, 10)))
    assert game.state.dice.rolled == 0


def test_the_spots_on_offer_are_exactly_the_legal_ones():
    game = Game(red(4, 10), red(7, 7), ash(9, 12), ground=[scenery("rough", 4, 16, 3)])
    square = [Point(4 + dx, 10 + dy) for dx in range(-8, 9) for dy in range(-8, 9) if dx * dx + dy * dy <= 64]
    legal = {spot for spot in square if not hindrance(game.field, game[0], spot)}
    assert set(spots(game.field, game[0], (20, 20), 8)) == legal
    touching = {spot for spot in legal if in_contact(red(*spot).base, game[2].base)}
    assert set(contact_spots(game.field, game[0], game[2], 8)) == touching != set()


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ([order(2)], NotYourFigure(2)),
        ([order(99)], NotYourFigure(99)),
        ([order(0), order(0)], NotYourFigure(0)),
        ([order(0, None, "juggle")], Objection.UNKNOWN_ORDER),
        ([order(0, extras=("fly",))], Objection.UNKNOWN_ORDER),
        ([throw(0)], Objection.UNKNOWN_ORDER),
        ([throw(0, -1)], Objection.UNKNOWN_TARGET),
        ([order(0, (10**400, 1))], Blocked(0, Obstacle.EDGE)),
        ([order(0, (12, 10), extras=("jump",))], Objection.NO_CRAG),
        ([order(0, None, "dance")], Objection.CANNOT_DANCE),
        ([order(0, None, "heal", 1)], Objection.CANNOT_HEAL),
        ([order(0, extras=("chant",))], Objection.CANNOT_CHANT),
    ],
)
def test_a_senseless_plan_is_refused_with_its_reason(orders, reason):
    with refused(reason):
        Game(red(10, 10), red(10, 13, health=Health.WOUNDED), FAR).go(*orders)
