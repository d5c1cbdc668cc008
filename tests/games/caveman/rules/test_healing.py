from fractions import Fraction

import pytest

from cavegame.games.caveman.rules.facts.refusals import (
    NotYourFigure,
    Objection,
)
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import BLACK, OCHRE
from tests.enumeration import odds
from tests.games.caveman.rules.camp import Game, ash, order, red, refused

HEAL = order(0, (16, 10), "heal", 1)
CHANT = order(0, extras=("chant",))


def sickbed(x=10, *others, **details):
    return Game(red(x, 10, "healer", **details), red(19, 10, health=Health.WOUNDED), ash(45, 33), *others)


@pytest.mark.parametrize(("blessed", "eighths"), [(False, (2, 2, 4)), (True, (4, 1, 3))])
def test_the_exact_odds_of_healing(blessed, eighths):
    chances = odds(lambda _: sickbed(blessed=blessed).go(HEAL)[1].health)
    assert [chances[health] for health in ("standing", "dead", "wounded")] == [
        Fraction(n, 8) for n in eighths
    ]


@pytest.mark.parametrize(
    ("game", "plan", "reason"),
    [
        (sickbed(9), HEAL, Objection.CANNOT_HEAL),
        (sickbed(), order(0, (15, 10), "heal", 1), Objection.PATIENT_TOO_FAR),
        (sickbed(), order(0, None, "heal", 2), Objection.NOT_A_PATIENT),
        (sickbed(10, ash(16, 13), roused=True), HEAL, Objection.HEALER_FIGHTING),
    ],
)
def test_healing_takes_her_turn_in_contact_with_the_patient(game, plan, reason):
    with refused(reason):
        game.go(plan)


def test_a_healed_man_acts_from_the_next_turn(script):
    script(OCHRE, OCHRE)
    game = sickbed(10, ash(22, 10))
    with refused(NotYourFigure(1)):
        game.go(HEAL, order(1))
    assert game.go(HEAL).asked == ["orders"]
    assert game.go().view.bouts[0].fighters == (3, 1)


def test_an_approved_chant_blesses_her_next_attempt_only(script):
    game = sickbed().go(CHANT).say("chant", "yes").go()
    with refused(Objection.CANNOT_CHANT):
        game.go(CHANT)
    script(BLACK, OCHRE, BLACK)
    assert not game.go(HEAL)[0].blessed


def test_a_chant_can_be_turned_down_and_the_rocks_approve_half():
    assert not sickbed().go(CHANT).say("chant", "no")[0].blessed
    chances = odds(lambda _: sickbed().go(CHANT).say("chant", "rocks")[0].blessed)
    assert chances == {True: Fraction(1, 2), False: Fraction(1, 2)}


def test_a_chant_is_judged_before_the_poultice_of_the_same_turn(script):
    game = sickbed().go(order(0, (16, 10), "heal", 1, extras=("chant",)))
    assert (game.asked, [vote.due for vote in game.votes]) == ([], [True])
    script(BLACK, OCHRE, OCHRE)
    assert game.say("chant", "yes")[1].standing
