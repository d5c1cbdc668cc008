import pytest
from msgspec.structs import replace

from cavegame.games.caveman.narration.story import words
from cavegame.games.caveman.players.aiming import quarry
from cavegame.games.caveman.rules.facts.beasts import Bolted, Stampeded, WentFor
from cavegame.games.caveman.rules.facts.umpire import LavaFell
from cavegame.games.caveman.rules.pieces import Health
from cavegame.rules.dice import BLACK, OCHRE
from cavegame.rules.geometry import HEIGHT, WIDTH, gap, on_table
from tests.games.caveman.rules.camp import BACK, BESTIARY, RULES, Game, ash, beast, order, red

FIRST = 1


def offered(game, kind):
    return [key for key in RULES.rulings(game.state) if key.startswith(kind)]


def war(*more):
    return Game(red(10, 10), red(10, 20), ash(40, 10), ash(40, 20), *more)


@pytest.mark.parametrize("kind", BESTIARY)
def test_any_beast_is_released_near_an_edge_and_out_of_everyones_way(kind):
    game = war().rule(f"release:{kind}")
    (x, y), base = game[4].at, game[4].base
    assert (game[4].kind, on_table(base), min(x, y, WIDTH - x, HEIGHT - y)) == (kind, True, 5)
    assert min(gap(base, figure.base) for figure in game.field.figures) >= 8


def test_two_beasts_of_different_kinds_can_be_released_and_no_more():
    game = war().rule("release:mammoth")
    assert len(offered(game, "release")) == len(BESTIARY) - 1
    game.rule("release:buffalo")
    assert gap(game[4].base, game[5].base) >= 0
    assert offered(game, "release") == []


def test_a_stray_acts_in_a_war_that_had_no_beasts():
    assert war().rule("release:cave-bear").go().go().facts(WentFor)


def test_a_stray_is_no_part_of_a_hunt_and_renames_nobody():
    game = Game(red(10, 10), beast("mammoth", 43, 31)).rule("release:mammoth")
    assert (game.field.name(1), game.field.name(2)) == ("the mammoth", "the stray mammoth")
    assert quarry(game.field, 0).id == 1
    assert words(game.field, game.told("ruling")[0].fact).endswith("It does not count for the hunt.")
    game.state.field = game.field.put(replace(game[2], health=Health.DEAD))
    assert game.go().state.outcome is None


@pytest.mark.parametrize(("where", "prey"), [("figure:3", 3), ("clan:1", 2)])
def test_a_steered_beast_passes_over_nearer_prey_for_one_move(where, prey):
    game = war(beast("mammoth", 18, 4)).rule(f"steer:4:{where}").go().go()
    assert ([fact.prey for fact in game.facts(WentFor)], game[4].steer) == ([prey], None)


def test_even_a_carnivore_can_be_sent_away():
    game = war(beast("cave-bear", 18, 10)).rule("steer:4:away").go().go()
    assert (len(game.facts(Bolted)), game[4].at) == (1, (26, 10))


def test_a_steered_herd_stampedes_as_one():
    game = war(beast("buffalo", 24, 20, herd=True), beast("buffalo", 24, 28, herd=True))
    assert offered(game, "steer:5") == []
    (rush,) = game.rule("steer:4:figure:3").go().go().facts(Stampeded)
    assert (rush.beasts, rush.mood, rush.heading) == ((4, 5), "charging", 3)
    assert {stride.piece: stride.to for stride in rush.strides} == {4: game[4].at, 5: game[5].at}


def test_a_steer_lapses_when_its_prey_has_fallen():
    game = war(beast("mammoth", 25, 30)).rule("steer:4:figure:3").rule("topple:3").go().go()
    assert (game[4].at, game[4].steer) == ((25, 30), None)


def test_the_volcano_throws_two_lumps_at_each_clan_once_and_the_fallen_lose_their_orders(script):
    game = war()
    script(FIRST, OCHRE, BACK, BLACK, FIRST, BLACK, BLACK)
    game.rule("erupt:now")
    assert [(fact.target, fact.hit) for fact in game.facts(LavaFell)] == [
        (0, True),
        (1, False),
        (2, False),
        (3, False),
    ]
    assert (game[0].health, game.waiting[0].figures, len(game.field.craters)) == ("wounded", (1,), 4)
    assert offered(game, "erupt") == []


@pytest.mark.parametrize(("before", "after"), [(0, 2), (8, 9), (9, 9)])
def test_lava_takes_a_quarter_of_a_beasts_hits_but_never_its_last(script, before, after):
    game = Game(red(10, 10), red(10, 20), beast("mammoth", 40, 10, hits=before))
    script(FIRST, BLACK, BLACK, OCHRE)
    game.rule("erupt:now")
    assert (game[2].hits, game.state.outcome) == (after, None)


def test_lava_spares_those_in_mid_bout_and_waits_if_that_would_spare_a_clan():
    assert offered(war().go(order(0, (16, 10))), "erupt")
    assert not offered(Game(red(10, 10), red(10, 20), ash(13, 10), ash(40, 20), ash(40, 30)).go(), "erupt")
    game = war(red(25, 30), ash(28, 30)).go().rule("erupt:now")
    assert sorted(fact.target for fact in game.facts(LavaFell)) == [0, 1, 2, 3]
    assert game.asked == ["hand", "hand"]
