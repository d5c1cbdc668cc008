from fractions import Fraction

import pytest

from cavegame.games.caveman.rules.facts.refusals import (
    Objection,
    TooFar,
)
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import BLACK, OCHRE
from cavegame.rules.prompts import UMPIRE
from cavegame.rules.refusals import NotOpen
from tests.enumeration import odds
from tests.games.caveman.rules.camp import (
    BEAST_SHOWS_ROCK,
    FEET,
    Game,
    ash,
    beast,
    order,
    red,
    refused,
    throw,
)

SHAMAN = red(10, 20, "shaman")
HASTE = ("haste",)


def test_haste_gives_a_band_an_extra_span_for_one_totem_and_walkers_still_throw(script):
    script(BLACK)
    game = Game(red(10, 10, missiles=1), red(10, 14), SHAMAN, ash(34, 10), totems=3)
    with refused(TooFar(1, 16)):
        game.go(order(1, (27, 14), extras=HASTE))
    game.go(throw(0, 3, to=(24, 10), extras=HASTE), order(1, (26, 14), extras=HASTE))
    assert (game[0].at, game[1].at, game.totems(), game.asked) == ((24, 10), (26, 14), 2, ["orders"])


@pytest.mark.parametrize(
    ("shaman", "totems"),
    [(red(32, 10, "shaman"), 3), (red(10, 20, "shaman", health=Health.WOUNDED), 3), (SHAMAN, 0)],
)
def test_a_totem_needs_a_standing_shaman_within_elbow_range(shaman, totems):
    with refused(Objection.NO_TOTEM):
        Game(red(10, 10), shaman, ash(45, 33), totems=totems).go(order(0, (12, 10), extras=HASTE))


@pytest.mark.parametrize(("again", "totems"), [((OCHRE, FEET), 3), ((BLACK,), 2)])
def test_a_miss_is_thrown_again_for_no_missile_and_a_hit_is_good_magic(script, again, totems):
    script(BLACK, *again)
    game = Game(red(10, 10, missiles=3), SHAMAN, ash(20, 10), totems=3).go(throw(0, 2)).say("rethrow", "yes")
    assert (game[0].missiles, game.totems(), game.asked) == (2, totems, ["orders"])


def test_a_second_throw_is_offered_once_for_each_target_that_still_stands(script):
    script(BLACK, BLACK, BLACK, OCHRE, 1, BLACK)
    archers = [red(10, y, "archer", missiles=9) for y in (7, 10, 13)]
    game = Game(*archers, SHAMAN, ash(20, 7), ash(20, 10), ash(20, 13), totems=3)
    game.go(throw(0, 4, 4), throw(1, 5, 5), throw(2, 6))
    assert game.waiting[0].figures == (0, 4)
    assert game.say("rethrow", "no").waiting[0].figures == (2, 6)
    assert (game.say("rethrow", "no").asked, game.totems()) == (["orders"], 3)


@pytest.mark.parametrize(("replay_winner", "lost", "totems"), [(0, (0, 1), 3), (1, (1, 0), 2)])
def test_a_cancelled_throw_is_played_again_and_winning_it_is_good_magic(replay_winner, lost, totems):
    game = Game(red(20, 10), ash(23, 10), SHAMAN, totems=3).go().win(1).say("cancel", "yes")
    assert game.view.bouts[0].throws[0].cancelled
    game.show(0, "rock").show(1, "rock").win(replay_winner)
    assert (game.view.bouts[0].lost, game.totems(), game.asked) == (lost, totems, ["flee"])


def test_a_totem_works_against_a_beast(script):
    script(BEAST_SHOWS_ROCK)
    game = Game(red(15, 10), SHAMAN, beast("mammoth", 20, 10), totems=1).go().win(2)
    assert game.waiting[0].default.key == "yes"
    assert (game.say("cancel", "yes")[0].health, game.asked) == ("standing", ["hand"])


@pytest.mark.parametrize(("answer", "health"), [("yes", "standing"), ("no", "dead")])
def test_a_shaman_may_spend_a_totem_to_have_an_unplayed_throw_played(answer, health):
    game = Game(red(20, 10), red(23, 13), ash(23, 10, "shaman"), totems=1).go()
    assert game.say("cancel", answer)[2].health == health


def test_one_totem_in_each_turn_even_when_two_bouts_want_it():
    game = Game(red(20, 10), ash(23, 10), red(20, 20), ash(23, 20), SHAMAN, totems=3).go().win(1, 3)
    assert game.asked == ["cancel", "cancel"]
    game.say("cancel", "yes")
    assert (sorted(game.asked), game.totems()) == (["flee", "hand", "hand"], 2)


def test_another_totem_can_be_spent_in_the_enemys_turn():
    game = Game(red(10, 10), SHAMAN, ash(25, 10), totems=3).go(order(0, (15, 10), extras=HASTE))
    assert game.go(order(2, (18, 10))).win(2).say("cancel", "yes").totems() == 1


@pytest.mark.parametrize("verdict", [0, 1, 2])
def test_a_dance_earns_what_the_umpire_awards_and_play_goes_on_meanwhile(verdict):
    game = Game(SHAMAN, ash(45, 33), totems=3).go(order(0, None, "dance")).go()
    (vote,) = game.votes
    assert (vote.seat, vote.performer, game.state.round) == (UMPIRE, 0, 2)
    assert game.say("dance", vote.options[verdict]).totems() == 3 + verdict
    with refused(NotOpen()):
        game.apply(UMPIRE, vote.id, vote.default)


def test_an_unjudged_dance_earns_a_totem_for_each_ochre_of_two_rocks():
    chances = odds(
        lambda _: Game(SHAMAN, ash(45, 33)).go(order(0, None, "dance")).say("dance", "rocks").totems()
    )
    assert chances == {0: Fraction(1, 4), 1: Fraction(1, 2), 2: Fraction(1, 4)}


@pytest.mark.parametrize(("to", "foe"), [((11, 20), ash(45, 33)), (None, ash(13, 20))])
def test_dancing_takes_the_shamans_turn(to, foe):
    with refused(Objection.CANNOT_DANCE):
        Game(SHAMAN, foe).go(order(0, to, "dance"))
