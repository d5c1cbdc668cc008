from fractions import Fraction
from unittest.mock import patch

import pytest

from cavegame.games.caveman.rules.matching import match_up
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.toughness import bout_odds, toughness
from cavegame.rules.events import DETAIL, FIGHT
from cavegame.rules.prompts import Pick
from cavegame.rules.refusals import NotOpen
from tests.enumeration import odds
from tests.games.caveman.rules.camp import BACK, RULES, Game, ash, order, red, refused, scenery


def fight(first="lug", second="lug", *others, **details):
    return Game(red(20, 10, first), ash(23, 10, second), *others, **details).go()


@pytest.mark.parametrize(
    ("first", "second", "outnumbering", "sixteenths"),
    [
        ("lug", "lug", False, (6, 2, 6, 2)),
        ("archer", "archer", False, (6, 2, 6, 2)),
        ("archer", "lug", True, (6, 2, 6, 2)),
        ("lug", "hero", False, (5, 0, 9, 2)),
        ("lug", "archer", False, (8, 4, 4, 0)),
        ("lug", "lug", True, (8, 4, 4, 0)),
        ("lug", "archer", True, (8, 4, 4, 0)),
        ("lug", "dog", False, (0, 12, 2, 2)),
        ("lug", "shaman", False, (0, 12, 2, 2)),
        ("hero", "hero", False, (8, 0, 8, 0)),
        ("lug", "hero", True, (8, 0, 8, 0)),
        ("hero", "archer", False, (10, 4, 2, 0)),
        ("hero", "dog", False, (0, 14, 2, 0)),
        ("hero", "shaman", False, (0, 14, 2, 0)),
        ("dog", "lug", True, (4, 4, 0, 8)),
        ("lug", "dog", True, (0, 16, 0, 0)),
        ("lug", "shaman", True, (0, 16, 0, 0)),
    ],
)
def test_the_exact_odds_of_a_bout(first, second, outnumbering, sixteenths):
    def play(choose):
        with patch("cavegame.games.caveman.rules.casualties.landing", lambda face: Health.WOUNDED):
            game = fight(first, second, *([red(23, 13, first)] if outnumbering else []))
            while game.state.bouts:
                game.say("flee", "no") if "flee" in game.asked else game.win(choose([0, 1]))
        return next((id, game[id].health) for id in (0, 1) if not game[id].standing)

    endings = [(1, "wounded"), (1, "dead"), (0, "wounded"), (0, "dead")]
    expected = {end: Fraction(share, 16) for end, share in zip(endings, sixteenths, strict=True) if share}
    assert odds(play) == expected


def test_the_forecast_of_a_bout_agrees_with_the_table():
    forecast = bout_odds((toughness(red(0, 0)), toughness(red(0, 0, "hero"))))
    assert forecast == {(1, False): Fraction(5, 16), (0, False): Fraction(9, 16), (0, True): Fraction(1, 8)}


def test_a_tie_is_thrown_again_under_new_prompts_of_the_same_topic():
    game = fight()
    before = game.waiting
    game.show(0, "rock").show(1, "rock")
    assert game.view.bouts[0].lost == (0, 0)
    assert {prompt.topic for prompt in game.waiting} == {before[0].topic}
    assert not {prompt.id for prompt in game.waiting} & {prompt.id for prompt in before}


def test_a_hand_is_secret_and_final_until_both_are_in():
    game = fight()
    view, told, (prompt, _) = game.view, list(game.events), game.waiting
    game.show(0, "paper")
    assert (game.view, game.events) == (view, told)
    assert RULES.prompts(game.state)[0].answer == Pick("paper")
    with refused(NotOpen()):
        game.apply(0, prompt.id, Pick("rock"))


def test_losing_two_is_a_fall_and_the_third_throw_cannot_hurt_the_leader(script):
    game = fight("dog").win(0).say("flee", "no").win(0)
    assert game.asked == ["hand", "hand"]
    script(BACK)
    game.win(1)
    assert (game[0].health, game[1].health) == ("standing", "wounded")
    assert [len(game.told(kind)) for kind in (DETAIL, FIGHT)] == [3, 1]


def test_losing_three_is_death_with_no_fall():
    game = fight().win(0).say("flee", "no").win(0, 0)
    assert (game[1].health, game.state.dice.rolled) == ("dead", 0)


def test_a_hero_is_whole_again_in_his_next_bout(script):
    script(BACK)
    game = fight("hero", "lug", ash(20, 20)).win(1).say("flee", "no").win(1, 0, 0)
    game.go(order(2, (20, 13)))
    assert game.view.bouts[0].lost == (0, 0)


def test_a_turns_bouts_run_side_by_side():
    game = fight("lug", "lug", red(20, 20), ash(23, 20))
    assert game.asked == ["hand"] * 4
    game.win(2)
    assert [bout.lost for bout in game.view.bouts] == [(0, 0), (0, 1)]


def test_figures_are_matched_one_each_before_doubling_up():
    game = Game(red(20, 11), red(20, 8), ash(23, 10), ash(23, 13))
    assert match_up(game.field, 0, {0: 2}) == [([0], [3]), ([1], [2])]


@pytest.mark.parametrize("foe", [2, 3])
def test_the_moving_clan_chooses_the_pairs(foe):
    game = Game(red(20, 10), red(26, 10), ash(23, 8), ash(23, 12)).go(order(0, None, "pair", foe))
    assert {bout.fighters for bout in game.view.bouts} == {(0, foe), (1, 5 - foe)}


def test_the_larger_side_names_its_fighter_and_only_he_is_at_risk():
    game = fight("lug", "lug", ash(20, 13, "dog"), ash(20, 7, "hero"))
    (prompt,) = game.waiting
    assert (prompt.seat, list(prompt.options)) == (1, ["3", "1", "2"])
    game.say("champion", "2")
    assert game.view.bouts[0].lost == (1, 0)
    game.win(0)
    assert [game[id].health for id in (1, 2, 3)] == ["standing", "dead", "standing"]


def test_the_wounded_do_not_count_for_numbers():
    assert fight("lug", "lug", red(23, 13, health=Health.WOUNDED)).view.bouts[0].lost == (0, 0)


def test_rival_clans_do_not_gang_up():
    game = fight("lug", "lug", red(20, 13, clan=2))
    assert [bout.lost for bout in game.view.bouts] == [(0, 0)]


@pytest.mark.parametrize(("chase", "victor_at"), [("yes", (26, 10)), ("no", (20, 10))])
def test_the_loser_of_the_first_throw_may_run_a_span_and_the_victor_may_follow_at_a_walk(chase, victor_at):
    game = fight().win(0).say("flee", "yes").say("follow", chase)
    assert (game[0].at, game[1].at) == (victor_at, (31, 10))
    assert game.asked == ["orders"]
    assert len(game.told(FIGHT)) == 1


def test_a_hero_catches_a_runaway_and_the_bout_goes_on():
    game = fight("hero").win(0).say("flee", "yes").say("follow", "yes")
    assert (game[0].at, game.view.bouts[0].lost) == ((28, 10), (0, 1))
    assert game.asked == ["hand", "hand"]


@pytest.mark.parametrize(
    "details", [{"others": [red(28, 10)]}, {"ground": [scenery("rough", 28, 10, 4)]}, {"shift": 20}]
)
def test_there_is_no_flight_without_clear_ground_behind(details):
    x = 20 + details.get("shift", 0)
    game = Game(red(x, 10), ash(x + 3, 10), *details.get("others", ()), ground=details.get("ground", ()))
    assert game.go().win(0).asked == ["hand", "hand"]


def test_there_is_no_flight_after_an_unplayed_throw_unless_by_house_rule():
    assert fight("lug", "archer").asked == ["hand", "hand"]
    assert fight("lug", "archer").win(1).asked == ["hand", "hand"]
    assert fight("lug", "archer", early_flight=True).asked == ["flee"]


def test_fleeing_off_a_high_crag_takes_the_casualty_fall(script):
    game = fight(ground=[scenery("high-crag", 22, 10, 4)]).win(0)
    assert game.waiting[0].about.long_drop
    script(BACK)
    game.say("flee", "yes")
    assert (game[1].at, game[1].health) == ((31, 10), "wounded")
