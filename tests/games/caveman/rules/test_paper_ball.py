from fractions import Fraction

import pytest

from cavegame.games.caveman.narration.narrator import CavemanNarrator
from cavegame.games.caveman.rules.facts.fighting import Threw
from cavegame.games.caveman.rules.facts.paper_ball import BallThrown
from cavegame.rules.dice import BLACK, OCHRE
from tests.enumeration import odds
from tests.games.caveman.rules.camp import BACK, RULES, Game, ash, beast, red, scenery, throw

NARRATOR = CavemanNarrator()
BUSH = [scenery("trees", 14, 18, 1)]


def aimed(ground=(), **more):
    game = Game(red(10, 18, missiles=1), ash(18, 18), ash(45, 33), ground=ground, paper_ball=True, **more)
    return game.go(throw(0, 1))


@pytest.mark.parametrize("ground", [[], BUSH], ids=["open", "cover"])
@pytest.mark.parametrize("agreed", [30, 40, 50, 60, 70])
def test_either_sides_random_play_gives_the_usual_chance_and_a_right_guess_is_better(agreed, ground):
    def chance(aims, dodges):
        def play(choose):
            game = aimed(ground, hit_chance=agreed).say("aim", choose(aims)).say("dodge", choose(dodges))
            [ball], [threw] = game.facts(BallThrown), game.facts(Threw)
            assert [missile.hit for missile in threw.missiles] == [ball.hit]
            return ball.hit

        return odds(play).get(True, 0)

    usual = Fraction(agreed, 200 if ground else 100)
    for aim in ("high", "low"):
        assert chance([aim], ["duck", "jump"]) == usual
    for dodge in ("duck", "jump"):
        assert chance(["high", "low"], [dodge]) == usual
    assert chance(["high"], ["jump"]) == chance(["low"], ["duck"]) == min(1, 2 * usual) > usual
    assert chance(["high"], ["duck"]) == chance(["low"], ["jump"]) < usual


def test_the_rule_is_off_unless_it_is_agreed(script):
    script(BLACK)
    assert Game(red(10, 18, missiles=1), ash(18, 18)).go(throw(0, 1)).asked == ["orders"]


def test_only_the_throw_at_the_best_target_is_picked_and_the_rest_are_rolled(script):
    game = Game(
        *(red(10, y, missiles=1) for y in (10, 18, 21)), ash(17, 10), ash(17, 18, "hero"), paper_ball=True
    ).go(throw(0, 3), throw(1, 4), throw(2, 4))
    assert [(each.kind, each.seat, each.figures) for each in game.waiting] == [
        ("aim", 0, (1, 4)),
        ("dodge", 1, (4, 1)),
    ]
    script(BLACK, OCHRE, BACK)
    game.say("dodge", "duck").say("aim", "high")
    assert [[missile.hit for missile in each.missiles] for each in game.facts(Threw)] == [
        [False, False],
        [True],
    ]
    assert (game.asked, [game[id].missiles for id in range(3)]) == (["orders"], [0, 0, 0])


def test_an_archers_second_arrow_at_the_same_man_is_rolled(script):
    game = Game(red(10, 18, "archer", missiles=2), ash(25, 18), ash(45, 33), paper_ball=True)
    script(OCHRE, BACK)
    game.go(throw(0, 1, 1)).say("aim", "low").say("dodge", "jump")
    assert [missile.hit for missile in game.facts(Threw)[0].missiles] == [False, True]


def test_a_beast_does_not_dodge(script):
    script(BLACK)
    game = Game(red(10, 18, missiles=1), ash(45, 33), beast("mammoth", 20, 18), paper_ball=True)
    assert game.go(throw(0, 2)).asked == ["orders"]


def test_a_pick_shows_nowhere_until_both_are_in_and_is_no_hand():
    high, low = aimed().say("aim", "high"), aimed().say("aim", "low")
    assert (RULES.view(high.state, 1), high.events, high.waiting) == (
        RULES.view(low.state, 1),
        low.events,
        low.waiting,
    )
    assert not {"topple:0", "topple:1"} & {*RULES.rulings(high.state)}
    assert not any(event.hands for event in high.say("dodge", "duck").events)


def test_the_questions_give_the_odds_only_where_a_die_is_left_to_roll():
    aim, dodge = (NARRATOR.ask(aimed().view, prompt) for prompt in aimed().waiting)
    assert [option.label for option in aim.options + dodge.options] == ["High", "Low", "Duck", "Jump"]
    assert dodge.text == "🔴 Ug (0) takes aim at ⚪ Ug (1). Duck under a high one, or jump over a low one."
    game = aimed(BUSH)
    aim, dodge = (NARRATOR.ask(game.view, prompt).text for prompt in game.waiting)
    assert aim.endswith("Guess right and it hits 50% of the time; guess wrong, 0%.")
    assert dodge.endswith("Guess right and it hits 0% of the time; guess wrong, 50%.")


@pytest.mark.parametrize(
    ("agreed", "dodge", "rolls", "ending"),
    [
        (50, "jump", [BACK], "jumps right into it!"),
        (50, "duck", [], "ducks under it."),
        (30, "jump", [4], "jumps. Well guessed, but it misses."),
        (70, "duck", [7, BACK], "ducks. Too slow: it hits!"),
    ],
)
def test_the_story_tells_both_picks_and_what_came_of_them(script, agreed, dodge, rolls, ending):
    script(*rolls)
    game = aimed(hit_chance=agreed).say("aim", "high").say("dodge", dodge)
    assert NARRATOR.say(game.view, *game.facts(BallThrown)) == f"🔴 Ug (0) aims high, and ⚪ Ug (1) {ending}"
