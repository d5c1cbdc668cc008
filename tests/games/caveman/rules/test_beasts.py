from fractions import Fraction
from unittest.mock import patch

import pytest

from cavegame.games.caveman.rules.beasts import hits_left
from cavegame.games.caveman.rules.pieces import Health, Mood
from cavegame.rules import dice
from cavegame.rules.dice import BLACK, OCHRE
from cavegame.rules.events import FIGHT, TURN
from cavegame.rules.geometry import overlap
from tests.enumeration import odds
from tests.games.caveman.rules.camp import BACK, BESTIARY, Game, ash, beast, order, red, scenery, throw
from tests.games.caveman.rules.camp import BEAST_SHOWS_ROCK as ROCK


def herd():
    return [beast("mammoth", 24, 10, herd=True), beast("mammoth", 24, 20, herd=True)]


def test_the_bestiary_has_the_printed_hits():
    hits = {kind: species.hits for kind, species in BESTIARY.items()}
    assert [hits.pop(kind) for kind in ("cave-bear", "buffalo", "cave-lion", "sabre-tooth")] == [5] * 4
    assert [hits.pop(kind) for kind in ("mammoth", "mastodon", "woolly-rhino")] == [10] * 3
    assert len(hits) == 5
    assert all(10 <= total <= 25 for total in hits.values())


def test_three_men_need_23_hits_on_a_brachiosaurus(script):
    game = Game(red(14, 18), red(26, 18), red(20, 12), beast("brachiosaurus", 20, 18))
    assert hits_left(game.field, game[3]) == 23
    blows = 0
    while game[3].standing:
        if game.asked == ["orders"]:
            game.go()
        # Its own turn opens with a twirl of the bone, to choose among the three.
        last_of_the_turn = (
            game.view.turn == 0 and len(game.view.bouts) == 1 and game.view.bouts[0].lost[1] == 2
        )
        script(ROCK, *[12] * last_of_the_turn)
        game.win(game.view.bouts[0].fighters[0])
        blows += 1
    assert (blows, game.winner) == (23, 0)


def test_dogs_do_not_count_for_numbers_and_the_last_blow_must_be_struck():
    game = Game(red(15, 18), red(25, 18, "dog"), beast("mammoth", 20, 18))
    assert hits_left(game.field, game[2]) == 10
    game = Game(red(15, 18), red(25, 18), red(20, 13), beast("mammoth", 20, 18, hits=9))
    assert hits_left(game.field, game[3]) == 1


def test_the_exact_odds_of_a_lug_against_a_beast():
    def play(choose):
        game = Game(red(15, 18), beast("mammoth", 20, 18)).go()
        with patch.object(dice, "face", lambda *_: ROCK):
            while not game.told(FIGHT):
                game.win(choose([0, 1]))
        return game[0].health, game[1].hits

    half = Fraction(1, 2)
    assert odds(play) == {
        ("dead", 0): half,
        ("dead", 1): half**2,
        ("dead", 2): half**3,
        ("standing", 3): half**3,
    }


@pytest.mark.parametrize(("role", "rolls", "health"), [("lug", [BACK], "wounded"), ("shaman", [], "dead")])
def test_a_small_beast_hits_on_its_first_win_but_does_not_kill_outright(script, role, rolls, health):
    script(ROCK, *rolls)
    assert Game(red(16, 18, role), beast("cave-bear", 20, 18)).go().win(1)[0].health == health


@pytest.mark.parametrize(("last", "health", "hits"), [(0, "standing", 3), (1, "dead", 2)])
def test_a_hero_fights_a_beast_until_his_third_win_or_his_third_loss(script, last, health, hits):
    script(*[ROCK] * 5)
    game = Game(red(15, 18, "hero"), beast("mammoth", 20, 18)).go().win(1, 1, 0, 0, last)
    assert (game[0].health, game[1].hits, len(game.told(FIGHT))) == (health, hits, 1)


def test_an_archer_who_is_caught_has_lost_the_first_throw():
    assert Game(red(8, 18, "archer"), beast("tyrannosaurus", 20, 18)).go()[0].health == "dead"


def test_numbers_give_no_free_throw_and_a_kill_ends_every_bout_with_the_beast(script):
    game = Game(red(15, 18), red(25, 18), ash(45, 33), beast("mammoth", 20, 18, hits=8)).go()
    assert [bout.lost for bout in game.view.bouts] == [(0, 0), (0, 0)]
    script(ROCK)
    game.win(1)
    assert (game[3].health, game.asked, len(game.told(FIGHT))) == ("dead", ["orders"], 2)


def test_a_big_beast_fights_to_the_last_and_attacks_one_man_in_its_own_turn(script):
    script(*[ROCK] * 6, 3)
    game = Game(red(15, 18), red(25, 18), beast("mammoth", 20, 18)).go().win(0, 0, 0, 1, 1, 1)
    assert (game.view.turn, game[2].at) == (None, (20, 18))
    assert [bout.fighters for bout in game.view.bouts] == [(1, 2)]


def test_a_small_beast_may_break_contact(script):
    script(*[ROCK] * 3, BLACK, BLACK)
    assert Game(red(16, 18), beast("buffalo", 20, 18)).go().win(0, 0, 0)[1].at == (28, 18)


def test_a_man_may_walk_away_between_bouts():
    game = Game(red(15, 18), beast("mammoth", 20, 18))
    with patch.object(dice, "face", lambda *_: BLACK):
        game.go(order(0, (9, 18)))
    assert (game[0].at, game.told(FIGHT)) == ((9, 18), [])


def test_beasts_act_after_all_clans():
    game = Game(red(3, 3), ash(45, 33), beast("mammoth", 24, 18)).go().go()
    assert [event.side for event in game.told(TURN)] == [0, 1, None, 0]


def test_a_grazer_ignores_all_but_a_threat_within_a_hand_span():
    game = Game(red(10, 18), beast("mammoth", 24, 18)).go()
    assert (game[1].at, game.state.dice.rolled) == ((24, 18), 0)


@pytest.mark.parametrize(
    ("kind", "hits", "rocks", "mood", "x"),
    [
        ("mammoth", 0, (OCHRE, OCHRE), Mood.CHARGING, 16),
        ("mammoth", 0, (BLACK, BLACK), Mood.FLEEING, 30),
        ("mammoth", 0, (OCHRE, BLACK), Mood.GRAZING, 24),
        ("mammoth", 1, (BLACK, OCHRE), Mood.CHARGING, 16),
        ("triceratops", 0, (BLACK, OCHRE), Mood.CHARGING, 16),
        ("triceratops", 0, (BLACK, BLACK), Mood.FLEEING, 32),
    ],
)
def test_two_rocks_decide_for_a_threatened_grazer_and_a_rhino_like_one_charges_on_any_ochre(
    script, kind, hits, rocks, mood, x
):
    script(*rocks)
    game = Game(red(11, 18), beast(kind, 24, 18, hits=hits)).go()
    assert (game[1].mood, game[1].at) == (mood, (x, 18))
    assert game.asked == ["hand" if mood is Mood.CHARGING else "orders"]


def test_being_hit_is_a_threat_from_any_distance_for_one_turn_and_the_hit_lasts(script):
    script(OCHRE, BLACK, BLACK)
    game = Game(red(3, 18, "archer", missiles=10), beast("mammoth", 24, 18)).go(throw(0, 1)).go()
    assert (game[1].at, game[1].hits, game[1].mood) == ((30, 18), 1, Mood.GRAZING)


def test_a_cornered_beast_twirls_the_bone_for_its_way_out(script):
    script(BLACK, BLACK, 6)
    assert Game(red(33, 18), beast("mammoth", 44, 18)).go()[1].at == (44, 24)


@pytest.mark.parametrize(("kind", "x"), [("sabre-tooth", 32), ("cave-lion", 22)])
def test_a_carnivore_goes_for_the_nearest_standing_figure_at_its_own_pace(kind, x):
    game = Game(
        red(3, 18), red(2, 30), red(40, 8, health=Health.WOUNDED), red(40, 28, "child"), beast(kind, 40, 18)
    )
    assert (game.go()[4].at, game[4].mood) == ((x, 18), Mood.STALKING)


@pytest.mark.parametrize(("hour", "prey"), [(1, 0), (7, 1)])
def test_the_bone_chooses_between_equally_near_dinners(script, hour, prey):
    script(hour)
    game = Game(red(24, 8), red(24, 28), beast("cave-bear", 24, 18)).go()
    assert game.view.bouts[0].fighters == (prey, 2)


def test_rough_ground_slows_a_beast():
    game = Game(red(3, 18), beast("cave-lion", 40, 18), ground=[scenery("rough", 40, 18, 5)])
    assert game.go()[1].at == (37, 18)


def test_the_throw_at_a_charger_works_on_beasts(script):
    script(OCHRE)
    game = Game(red(14, 18, missiles=1), beast("cave-bear", 24, 18, hits=4)).go().say("charger", "yes")
    assert (game[1].health, game.winner) == ("dead", 0)


def test_a_herd_rolls_once_and_flees_as_one(script):
    script(BLACK, BLACK)
    game = Game(red(12, 10), *herd()).go()
    assert [game[1].at, game[2].at] == [(32, 10), (32, 20)]


def test_anyone_in_the_path_of_a_stampede_takes_the_fall(script):
    script(OCHRE, OCHRE, BACK)
    game = Game(red(18, 10), red(18, 28), *herd()).go()
    assert [game[0].health, game[1].health] == ["wounded", "standing"]
    assert [game[2].at, game[3].at] == [(16, 10), (16, 20)]
    assert not overlap(game[0].base, game[2].base)
