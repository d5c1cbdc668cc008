"""The facts say who did what to whom."""

from cavegame.games.caveman.rules.facts.beasts import Bolted, WentFor
from cavegame.games.caveman.rules.facts.falls import Fell, Struck, Trampled
from cavegame.games.caveman.rules.facts.fighting import BeastStruck, BoutCutShort, Fled, Pursuit, Threw
from cavegame.games.caveman.rules.facts.turns import Marched, Stride
from cavegame.rules.dice import BLACK, OCHRE
from tests.games.caveman.rules.camp import (
    BACK,
    BEAST_SHOWS_ROCK,
    CHEST,
    FEET,
    Game,
    ash,
    beast,
    order,
    red,
    throw,
)


def test_a_march_has_each_move_from_and_to():
    (marched,) = Game(red(10, 10), red(10, 20), ash(45, 33)).go(order(1, (14, 20))).facts(Marched)
    assert (marched.clan, marched.strides) == (0, (Stride(1, (10, 20), (14, 20)),))


def test_a_volley_has_each_hit_or_miss_and_each_fall_names_its_thrower(script):
    script(OCHRE, BLACK, OCHRE, FEET, CHEST)
    game = Game(*(red(10, y, missiles=1) for y in (7, 10, 13)), ash(19, 10))
    (threw,) = game.go(throw(0, 3), throw(1, 3), throw(2, 3)).facts(Threw)
    assert [(missile.thrower, missile.hit) for missile in threw.missiles] == [
        (0, True),
        (1, False),
        (2, True),
    ]
    falls = [(fell.figure, fell.cause, fell.health) for fell in game.facts(Fell)]
    assert falls == [(3, Struck(0), "standing"), (3, Struck(2), "dead")]


def test_a_lost_bout_names_the_victor_and_keeps_every_throw():
    (fell,) = Game(red(20, 10), ash(23, 10)).go().win(1).say("flee", "no").win(1, 1).facts(Fell)
    assert (fell.figure, fell.health, fell.cause.by, fell.cause.outright) == (0, "dead", 1, True)
    assert [each.loser for each in fell.cause.bout.throws] == [0, 0, 0]


def test_a_flight_has_both_runs():
    game = Game(red(20, 10), ash(23, 10)).go().win(0).say("flee", "yes").say("follow", "yes")
    (fled,) = game.facts(Fled)
    assert (fled.flight, fled.chase) == (Stride(1, (23, 10), (31, 10)), Stride(0, (20, 10), (26, 10)))
    assert fled.pursuit is Pursuit.FAILED


def test_a_kill_is_credited_to_the_hunter_who_struck_last(script):
    script(BEAST_SHOWS_ROCK)
    game = Game(red(15, 18), red(25, 18), ash(45, 33), beast("mammoth", 20, 18, hits=8)).go().win(1)
    (struck,), (cut_short,) = game.facts(BeastStruck), game.facts(BoutCutShort)
    assert (struck.bout.fighters, struck.hits_left) == ((1, 3), 0)
    assert (cut_short.bout.fighters, cut_short.killer) == ((0, 3), 1)


def test_a_beast_runs_from_and_to(script):
    script(BLACK, BLACK)
    assert Game(red(11, 18), beast("mammoth", 24, 18)).go().facts(Bolted) == [
        Bolted((1,), (24, 18), (30, 18))
    ]
    stalked = WentFor((1,), 0, (40, 18), (32, 18), "stalking", reached=False)
    assert Game(red(3, 18), beast("sabre-tooth", 40, 18)).go().facts(WentFor) == [stalked]


def test_a_trampled_figure_knows_by_which_of_the_herd(script):
    script(OCHRE, OCHRE, BACK)
    herd = [beast("mammoth", 24, y, herd=True) for y in (20, 10)]
    (fell,) = Game(red(18, 10), red(18, 28), *herd).go().facts(Fell)
    assert (fell.figure, fell.cause) == (0, Trampled(3))
