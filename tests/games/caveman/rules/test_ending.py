import pytest

from cavegame.games.caveman.rules.morale import abandoned
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.scenario import Hold, Hunt, Raid
from cavegame.rules.dice import OCHRE
from tests.games.caveman.rules.camp import BACK, RULES, Game, ash, beast, order, red, scenery, throw

CARCASS = [scenery("carcass", 24, 18)]


def clan(side, standing, dead=0):
    """A line of lugs along the side's own edge."""
    y = (2, 34, 6, 30)[side]
    healths = [Health.STANDING] * standing + [Health.DEAD] * dead
    return [red(2 + 3 * file, y, clan=side, health=health) for file, health in enumerate(healths)]


def idle(game, rounds=1):
    """Everyone stands still for some rounds, or until the game ends."""
    end = game.state.round + rounds
    while game.state.round < end and not game.state.outcome:
        game.go()
    return game


@pytest.mark.parametrize(
    ("standing", "dead", "breaks"), [(10, 2, False), (9, 3, True), (7, 2, False), (6, 3, True)]
)
def test_a_clan_breaks_at_a_quarter_of_its_strength_rounded_up(standing, dead, breaks):
    game = idle(Game(*clan(0, standing, dead), *clan(1, 4)))
    assert game.field.clans[0].broken is breaks
    assert bool(game.state.outcome) is breaks


def test_dogs_do_not_count_for_morale():
    dogs = [red(20, y, "dog", health=Health.DEAD) for y in (10, 14)]
    assert idle(Game(*clan(0, 4), *dogs, *clan(1, 4))).state.outcome is None


def test_morale_is_tested_at_the_end_of_the_round_so_that_the_victim_can_reply():
    game = Game(*clan(0, 4), *clan(1, 3, 1)).go()
    assert game.waiting[0].seat == 1
    assert game.go().winner == 0


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ([red(21, 10)], False),
        ([red(22, 10)], True),
        ([red(15, 10), ash(10, 14)], True),
        ([red(15, 10), ash(10, 15)], False),
        ([red(13, 10, "dog")], True),
        ([red(13, 10, health=Health.WOUNDED)], True),
    ],
)
def test_the_wounded_are_abandoned_with_no_friend_within_a_span_or_an_enemy_nearer(others, expected):
    game = Game(red(10, 10, health=Health.WOUNDED), red(45, 3), ash(45, 33), *others)
    assert abandoned(game.field, game[0]) is expected


def test_abandonment_is_tested_anew_each_round():
    game = idle(Game(red(10, 10, health=Health.WOUNDED), red(20, 10), *clan(1, 4)))
    assert game.state.outcome is None
    assert game.go(order(1, (26, 10))).go().winner == 1


@pytest.mark.parametrize(
    ("first", "second", "winner"), [((6, 2), (3, 1), 1), ((3, 1), (2, 1), 0), ((3, 1), (3, 1), None)]
)
def test_if_all_break_the_fewest_losses_win_and_then_the_most_standing(first, second, winner):
    assert idle(Game(*clan(0, *first), *clan(1, *second))).winner == winner


def test_a_clan_with_nobody_standing_has_lost_at_once(script):
    script(OCHRE, BACK)
    assert Game(red(10, 10, missiles=1), ash(20, 10), ash(40, 10, "dog")).go(throw(0, 1)).winner == 0


def test_a_broken_clan_leaves_and_the_others_play_on_without_waiting_for_its_verdict():
    game = Game(red(20, 18, "shaman"), *clan(0, 2, 1), *clan(1, 4), *clan(2, 4))
    idle(game.go(order(0, None, "dance")))
    assert (game[0].health, game.view.order) == (Health.GONE, (1, 2))
    assert [vote.due for vote in idle(game).votes] == [False]


def test_more_people_by_the_carcass_score_a_point_a_round_and_three_points_win():
    near = [red(15, 18), red(24, 9), ash(33, 18), ash(24, 27, "dog"), ash(34, 22)]
    game = idle(Game(*near, ground=CARCASS, objective=Hold("carcass")), 2)
    assert [each.points for each in game.field.clans] == [2, 0]
    assert (idle(game).winner, game.state.round) == (0, 3)


def test_nobody_scores_for_equal_numbers_and_the_last_round_can_leave_a_draw():
    game = idle(Game(red(15, 18), ash(33, 18), ground=CARCASS, objective=Hold("carcass"), rounds=3), 9)
    assert (game.winner, game.state.round, RULES.prompts(game.state)) == (None, 3, ())


def test_points_count_before_losses_after_the_last_round():
    game = Game(red(15, 18), *clan(0, 6, 1), *clan(1, 9), ground=CARCASS, objective=Hold("carcass"), rounds=1)
    assert idle(game).winner == 0
    assert idle(Game(*clan(0, 7, 1), *clan(1, 4), rounds=1)).winner == 1


@pytest.mark.parametrize(("raider", "defender", "winner", "round"), [(15, 45, 0, 2), (3, 33, 1, 4)])
def test_only_raiders_score_and_defenders_win_by_lasting_out(raider, defender, winner, round):
    game = Game(
        red(raider, 18), ash(defender, 18), ground=CARCASS, objective=Raid("carcass", points=2), rounds=4
    )
    assert (idle(game, 9).winner, game.state.round) == (winner, round)


@pytest.mark.parametrize(("hunters", "round"), [(clan(0, 4), 3), (clan(0, 3, 1), 1)])
def test_hunters_lose_at_nightfall_or_if_they_break(hunters, round):
    game = idle(Game(*hunters, beast("mammoth", 40, 30), objective=Hunt(), rounds=3), 9)
    assert (game.winner, game.state.round) == (1, round)


@pytest.mark.parametrize(("kills", "over"), [(1, True), (2, False)])
def test_a_hunt_is_won_the_moment_that_enough_beasts_are_dead(script, kills, over):
    script(OCHRE)
    quarry = [beast("buffalo", 20, 10, hits=4), beast("buffalo", 40, 30)]
    game = Game(red(10, 10, missiles=1), *quarry, objective=Hunt(kills)).go(throw(0, 1))
    assert bool(game.state.outcome) is over
