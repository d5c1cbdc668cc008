import pytest

from cavegame.games.caveman.narration.questions import question
from cavegame.games.caveman.rules.facts.beasts import WentFor
from cavegame.rules.prompts import ANY_TIME, VOLUNTEER
from cavegame.rules.refusals import NotOpen
from tests.games.caveman.rules.camp import RULES, Game, ash, beast, red, refused

KEEPER = 7


def hunt(*beasts, keepers=(KEEPER,)):
    """At the beasts' first turn."""
    return Game(red(10, 10), red(10, 20), *beasts, keepers=keepers).go()


def test_a_carnivore_picks_its_prey_and_its_player_shows_its_hands():
    game = hunt(beast("cave-bear", 18, 13))
    assert question(game.view, game.waiting[0]) == (
        "You are the cave bear, and hungry. You can reach 🔴 Ug (0) or 🔴 Ug (1). Who is for dinner?"
    )
    game.say("hungry", "1")
    assert [(prompt.seat, prompt.figures) for prompt in game.waiting] == [(0, (1, 2)), (KEEPER, (2, 1))]
    game.show(2, "rock").show(1, "paper")
    assert (game[2].hits, game.state.dice.rolled) == (1, 0)


@pytest.mark.parametrize(("key", "x"), [("instinct", 30), ("closer", 27), ("further", 33)])
def test_an_untroubled_herd_grazes_or_ambles_as_one(key, x):
    game = hunt(beast("buffalo", 30, 10, herd=True), beast("buffalo", 30, 28, herd=True)).say("calm", key)
    assert (game[2].at, game[3].at, game.asked) == ((x, 10), (x, 28), ["orders"])


@pytest.mark.parametrize(
    ("kind", "hits", "moods"),
    [
        ("mammoth", 0, {"charging", "fleeing", "grazing"}),
        ("mammoth", 1, {"charging", "fleeing"}),
        ("woolly-rhino", 0, {"charging", "fleeing"}),
    ],
)
def test_a_bothered_grazer_does_only_what_the_rocks_could_have_made_it_do(kind, hits, moods):
    assert set(hunt(beast(kind, 20, 10, hits=hits)).waiting[0].options) == {"instinct", *moods}
    for mood in moods:
        game = hunt(beast(kind, 20, 10, hits=hits)).say("bothered", mood)
        assert (game[2].mood, game.state.dice.rolled) == (mood, 0)


@pytest.mark.parametrize(("kind", "x"), [("mammoth", 20), ("mammoth", 40), ("cave-bear", 40)])
def test_the_default_is_what_the_rules_would_have_done(kind, x):
    played, wild = hunt(beast(kind, x, 10)), hunt(beast(kind, x, 10), keepers=())
    played.say(played.asked[0], played.waiting[0].default.key)
    assert (played.field.beasts, played.state.dice) == (wild.field.beasts, wild.state.dice)


def test_a_player_is_asked_about_the_two_beasts_nearest_to_people_and_no_more():
    game, asked = hunt(*(beast("buffalo", x, 15) for x in (44, 30, 37))), []
    while game.asked == ["calm"]:
        asked.append(game.waiting[0].figures[0])
        game.say("calm", "instinct")
    assert asked == [3, 4]


def test_a_beast_that_will_not_leave_its_fight_has_nothing_to_choose():
    game = Game(red(10, 10), ash(40, 10), beast("mammoth", 45, 10), keepers=(KEEPER,)).go().go()
    while game.view.turn is not None:
        game.show(1, "paper").show(2, "rock")
    assert game.asked == ["hand", "hand"]


def test_the_umpires_steer_comes_before_the_players_choice_but_never_interrupts_it():
    game = Game(red(10, 10), beast("mammoth", 40, 10), keepers=(KEEPER,)).rule("steer:1:clan:0").go()
    assert (len(game.facts(WentFor)), game.asked) == (1, ["orders"])
    assert not [key for key in RULES.rulings(game.go().state) if key.startswith(("steer", "topple"))]


def test_only_a_seat_whose_clan_has_fled_may_take_up_a_spare_beast():
    game = Game(
        red(5, 5), ash(40, 5), red(5, 30, clan=2), red(9, 30, clan=2, seat=3), beast("buffalo", 40, 30)
    )
    with refused(NotOpen()):
        game.apply(2, ANY_TIME, VOLUNTEER)
    game.rule("topple:2").rule("topple:3").go()
    assert RULES.volunteers(game.state) == (2, 3)
    game.apply(3, ANY_TIME, VOLUNTEER).go()
    assert ([prompt.seat for prompt in game.waiting], RULES.volunteers(game.state)) == ([3], ())
    assert RULES.side_of(game.state, 3) == 2
