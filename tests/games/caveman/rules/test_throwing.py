from fractions import Fraction

import pytest

from cavegame.games.caveman.rules.facts.refusals import (
    Objection,
)
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.throwing import hit_chance
from cavegame.rules.dice import BLACK, OCHRE
from tests.enumeration import odds
from tests.games.caveman.rules.camp import (
    BACK,
    CHEST,
    FEET,
    Game,
    ash,
    beast,
    order,
    red,
    refused,
    scenery,
    throw,
)

WOOD = [scenery("trees", 15, 10)]
THROWER = red(10, 10, missiles=3)


def fates(ground=(), **house_rules):
    return odds(lambda _: Game(THROWER, ash(20, 10), ground=ground, **house_rules).go(throw(0, 1))[1].health)


def test_the_exact_odds_of_a_missile():
    assert fates() == {"wounded": Fraction(1, 3), "dead": Fraction(1, 12), "standing": Fraction(7, 12)}


def test_cover_halves_the_hit_chance():
    assert fates(WOOD) == {"wounded": Fraction(1, 6), "dead": Fraction(1, 24), "standing": Fraction(19, 24)}


def test_cover_can_be_switched_off():
    assert fates(WOOD, cover=False) == fates()


@pytest.mark.parametrize(
    "ground", [scenery("water", 15, 10), scenery("trees", 11, 10), scenery("trees", 15, 12)]
)
def test_a_puddle_the_throwers_own_wood_and_a_wood_off_the_line_give_no_cover(ground):
    assert fates([ground]) == fates()


@pytest.mark.parametrize("agreed", [30, 40, 60, 70])
@pytest.mark.parametrize("ground", [[], WOOD])
def test_the_group_can_agree_another_hit_chance(agreed, ground):
    game = Game(THROWER, ash(20, 10), ground=ground, hit_chance=agreed)
    chance = Fraction(agreed, 200 if ground else 100)
    assert fates(ground, hit_chance=agreed)["dead"] == chance / 6
    assert hit_chance(game.field, game[0].at, game[1].at) == chance


@pytest.mark.parametrize(("fall", "health"), [(CHEST, "dead"), (BACK, "wounded"), (FEET, "standing")])
def test_the_casualty_rule_and_one_missile_is_enough_for_a_hero(script, fall, health):
    script(OCHRE, fall)
    assert Game(THROWER, ash(20, 10, "hero")).go(throw(0, 1))[1].health == health


@pytest.mark.parametrize(("role", "hand", "gap"), [("lug", 8, 8), ("archer", 8, 18), ("lug", 6, 6)])
def test_a_rock_flies_a_hand_span_and_an_arrow_an_elbow(script, role, hand, gap):
    game = Game(red(10, 10, role, missiles=3, hand=hand), ash(13 + gap, 10), ash(13 + gap, 13))
    with refused(Objection.OUT_OF_RANGE):
        game.go(throw(0, 2))
    script(BLACK)
    assert game.go(throw(0, 1))[0].missiles == 2


@pytest.mark.parametrize(("role", "missiles", "targets"), [("lug", 3, 2), ("lug", 0, 1), ("archer", 1, 2)])
def test_one_missile_a_turn_while_they_last(role, missiles, targets):
    with refused(Objection.TOO_MANY_MISSILES):
        Game(red(10, 10, role, missiles=missiles), ash(20, 10)).go(throw(0, *[1] * targets))


def test_the_archer_walks_and_shoots_twice_and_may_split_his_targets(script):
    script(OCHRE, BACK, OCHRE, CHEST)
    game = Game(red(5, 10, "archer", missiles=10), ash(30, 10), ash(30, 14)).go(throw(0, 1, 2, to=(11, 10)))
    assert (game[0].missiles, game[1].health, game[2].health) == (8, "wounded", "dead")


def test_spare_hits_in_a_volley_are_wasted(script):
    script(OCHRE, OCHRE, OCHRE, FEET, BACK)
    game = Game(THROWER, red(10, 13, missiles=3), red(10, 7, missiles=3), ash(19, 10))
    game.go(throw(0, 3), throw(1, 3), throw(2, 3))
    assert [game[id].missiles for id in range(3)] == [2, 2, 2]
    assert game[3].health is Health.WOUNDED


@pytest.mark.parametrize(
    ("others", "reason"),
    [
        ([ash(20, 10), ash(10, 13)], Objection.THROWER_FIGHTING),
        ([ash(20, 10), red(20, 13)], Objection.TARGET_FIGHTING),
        ([ash(20, 10, health=Health.WOUNDED), ash(40, 30)], Objection.TARGET_DOWN),
        ([ash(20, 10, "child"), ash(40, 30)], Objection.NOT_A_FOE),
        ([red(20, 10), ash(40, 30)], Objection.NOT_A_FOE),
    ],
)
def test_no_throws_by_or_at_men_in_contact_nor_at_the_fallen_children_or_friends(others, reason):
    with refused(reason):
        Game(THROWER, *others).go(throw(0, 1))


def test_a_beast_can_be_thrown_at_even_in_a_fight(script):
    script(OCHRE)
    assert Game(THROWER, red(20, 15), beast("mammoth", 20, 10)).go(throw(0, 2))[2].hits == 1


def test_a_throw_that_a_team_mates_charge_has_spoiled_costs_nothing():
    game = Game(THROWER, red(20, 18, seat=2), ash(20, 10)).go(throw(0, 2)).go(order(1, (20, 13)))
    assert game[0].missiles == 3
    assert game.asked == ["hand", "hand"]


def test_a_charger_who_is_wounded_stops_short(script):
    game = Game(red(10, 10), red(3, 30), ash(20, 10, missiles=3)).go(order(0, (17, 10)))
    assert [(prompt.kind, prompt.seat) for prompt in game.waiting] == [("charger", 1)]
    script(OCHRE, BACK)
    game.say("charger", "yes")
    assert (game[0].at, game[0].health, game[2].missiles) == ((15, 10), Health.WOUNDED, 2)
    assert game.asked == ["orders"]


@pytest.mark.parametrize(("answer", "rolls"), [("no", []), ("yes", [BLACK]), ("yes", [OCHRE, FEET])])
def test_a_charger_who_is_not_stopped_arrives(script, answer, rolls):
    script(*rolls)
    game = Game(red(10, 10), ash(20, 10, missiles=3)).go(order(0, (17, 10))).say("charger", answer)
    assert game[0].at == (17, 10)
    assert game.asked == ["hand", "hand"]


def test_the_throw_at_a_charger_is_once_in_each_enemy_turn(script):
    script(OCHRE, BACK)
    game = Game(red(10, 10), red(20, 20), ash(20, 10, missiles=3))
    game.go(order(0, (17, 10)), order(1, (20, 13))).say("charger", "yes")
    assert game.asked == ["hand", "hand"]


def test_the_throw_at_a_charger_does_not_use_up_his_own_turns_throw(script):
    script(OCHRE, BACK, BLACK)
    game = Game(red(10, 10), red(20, 20), ash(20, 10, missiles=3)).go(order(0, (17, 10)))
    assert game.say("charger", "yes").go(throw(2, 1))[2].missiles == 1


def test_a_figure_already_in_contact_cannot_throw_at_a_second_charger():
    game = Game(red(17, 10), red(20, 20), ash(20, 10, missiles=3)).go(order(1, (20, 13)))
    assert "charger" not in game.asked
