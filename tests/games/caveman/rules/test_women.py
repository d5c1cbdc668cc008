import pytest

from cavegame.games.caveman.rules.facts.refusals import (
    NotYourFigure,
    Objection,
)
from cavegame.games.caveman.rules.facts.turns import ChildWhined, Stride
from cavegame.games.caveman.rules.morale import tally
from cavegame.rules.dice import BLACK
from cavegame.rules.geometry import in_contact
from tests.games.caveman.rules.camp import Game, ash, beast, order, red, refused, throw


@pytest.mark.parametrize("role", ["woman", "healer"])
@pytest.mark.parametrize(
    ("deed", "objection"),
    [(throw(0, 1, to=(14, 14)), Objection.PEACEFUL_THROW), (order(0, (18, 14)), Objection.PEACEFUL_CHARGE)],
)
def test_women_neither_throw_nor_charge_until_an_enemy_has_come_near(role, deed, objection):
    game = Game(red(10, 14, role, missiles=3), ash(21, 12))
    with refused(objection):
        game.go(deed)


def test_women_are_roused_one_by_one_and_for_good():
    game = Game(red(26, 10), ash(10, 10, "woman"), ash(10, 14, "woman")).go(order(0, (21, 10)))
    assert [game[1].roused, game[2].roused] == [True, False]
    assert game.go().go(order(0, (29, 10)))[1].roused


def test_a_roused_woman_throws_twice_a_turn(script):
    script(BLACK, BLACK)
    assert Game(red(10, 10, "woman", missiles=3), ash(20, 10)).go(throw(0, 1, 1))[0].missiles == 1


@pytest.mark.parametrize(
    ("near", "roused"),
    [
        (beast("buffalo", 20, 10), False),
        (beast("buffalo", 20, 10, hits=1), True),
        (beast("cave-bear", 20, 10), True),
    ],
)
def test_only_a_hostile_beast_rouses_a_woman(near, roused):
    assert Game(red(10, 10, "woman"), near)[0].roused is roused


def test_children_follow_the_nearest_woman_and_whine():
    game = Game(red(10, 10, "woman"), red(10, 30, "woman"), red(7, 10, "child"), ash(45, 33))
    game.go(order(0, (16, 10)))
    assert game[2].at == (13, 10)
    assert in_contact(game[2].base, game[0].base)
    assert game.facts(ChildWhined) == [ChildWhined(2, variety=0, strides=(Stride(2, (7, 10), (13, 10)),))]


def test_children_take_no_orders_fight_nobody_and_are_never_counted():
    game = Game(red(10, 30), red(10, 10, "child"), ash(13, 10))
    with refused(NotYourFigure(1)):
        game.go(order(1, (7, 10)))
    assert game.go().go().told("fight") == []
    assert tally(game.field, 0).standing == 1
