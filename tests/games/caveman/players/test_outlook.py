"""A plan's likely gain and the likely answer, in positions simple enough to work out by hand."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.narration.outlook import Outlook, in_brief, in_full
from cavegame.games.caveman.players.outlook import outlook
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.rules.prompts import Plan
from tests.games.caveman.rules.camp import Game, ash, beast, order, red, scenery, throw

ONE_ROCK = 1 / 2 * 5 / 6


def seen(game, order=(0, 1), *, skull=True, turn=0, **changes):
    rules = replace(game.field.house_rules, skull=skull)
    field = replace(game.field, house_rules=rules)
    return replace(game.view, field=field, order=order, turn=turn, **changes)


def told(view, *orders, now=None):
    return outlook(view, 0, Plan(orders), now or view)


@pytest.fixture
def duel():
    return Game(red(20, 18, missiles=1), ash(30, 18, missiles=2))


def test_a_rock_each_way_and_another_if_they_go_twice(duel):
    likely = told(seen(duel), throw(0, 1))
    assert (likely.felled, likely.cost, likely.answer) == pytest.approx((ONE_ROCK, 0, ONE_ROCK))
    assert likely.worse == pytest.approx(2 * ONE_ROCK)
    assert "they go twice (1 in 2)" in in_full(likely)


def test_a_clan_that_moves_last_may_itself_go_twice(duel):
    assert in_full(told(seen(duel, (1, 0)), throw(0, 1))) == (
        "may fell 1 of Ash. Ash's answer: may fell 1 of yours, unless you go twice (1 in 2)."
    )


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_without_the_skull_they_answer_just_once(duel, order):
    assert in_full(told(seen(duel, order, skull=False))).endswith("Ash's answer: may fell 1 of yours.")


def test_nobody_goes_twice_in_the_last_round(duel):
    assert in_full(told(seen(duel, round=8))).endswith("Ash's answer: may fell 1 of yours.")
    assert in_full(told(seen(duel, (1, 0), round=8))).endswith("Night falls before any answer.")


def test_a_plan_drafted_early_goes_by_whose_turn_it_really_is(duel):
    later_this_round = told(seen(duel, (1, 0)), now=seen(duel, (1, 0), turn=1))
    assert "unless you go twice (1 in 2)" in in_full(later_this_round)
    for turn in (1, None):
        assert "they go twice (1 in 4)" in in_full(told(seen(duel), now=seen(duel, turn=turn)))


def test_with_four_clans_a_rival_is_drawn_first_three_times_in_four():
    game = Game(red(20, 18), *(red(30, y, clan=clan, missiles=2) for clan, y in ((1, 18), (2, 2), (3, 34))))
    assert told(seen(game, (0, 1, 2, 3))).skull == Fraction(3, 4)


def test_a_charger_may_be_thrown_down_on_the_way():
    armed, unarmed = (Game(red(20, 18), ash(26, 18, missiles=missiles)) for missiles in (1, 0))
    braved, free = (told(seen(game), order(0, (23, 18))) for game in (armed, unarmed))
    assert braved.cost > ONE_ROCK > free.cost == pytest.approx(free.felled)


def test_the_place_is_taken_only_by_a_clear_lead():
    def takes(*others):
        game = Game(red(12, 18), *others, ground=[scenery("fire", 24, 18)], objective=Hold("fire"))
        return told(seen(game), order(0, (18, 18))).takes

    assert (takes(ash(45, 18)), takes(ash(29, 18))) == ("fire", None)


def test_a_meat_eater_answers_whoever_is_in_its_reach():
    near, far = (Game(red(x, 18), beast("tyrannosaurus", 40, 18)) for x in (32, 2))
    assert in_full(told(near.view)).endswith("The beasts' answer: likely fells 1 of yours.")
    assert in_full(told(far.view)).endswith("The beasts' answer: likely fells nobody.")


def test_a_grazer_is_likelier_to_answer_when_approached_and_likelier_still_when_stung():
    game = Game(red(17, 18, missiles=1), beast("mammoth", 33, 18))
    assert told(game.view).answer == 0
    assert told(game.view, throw(0, 1, to=(23, 18))).answer > told(game.view, order(0, (23, 18))).answer > 0


def test_the_words_in_full_and_in_brief():
    likely = Outlook(
        felled=2.2, cost=0, answer=1.1, worse=2.8, skull=Fraction(1, 2), rivals=("Ash",), waiting=1
    )
    assert in_full(replace(likely, takes="fire")) == (
        "likely fells 2 of Ash and takes the fire. "
        "Ash's answer: likely fells 1 of yours, or 3 if they go twice (1 in 2)."
    )
    assert in_brief(replace(likely, cost=0.9)) == ("fells 2 and loses 1. Answer: 1 of yours, 3 if twice.")
    assert in_full(replace(likely, answer=0.6, worse=1.2)).endswith(
        "may fell 1 of yours, even if they go twice (1 in 2)."
    )
    hunt = Outlook(felled=0, cost=0.4, answer=0, worse=0, beasts=True, prey="the mammoth", hits=3.2)
    assert in_brief(hunt) == "lands 3 hits on the mammoth and may lose 1. Answer: none of yours."
    assert in_full(replace(hunt, kill=0.8)).startswith("likely kills the mammoth")
