"""Giving one's own orders: who can be picked, and what they can be told."""

import pytest

from cavegame.games.caveman.players.describe import after_moves
from cavegame.games.caveman.players.planner import CavemanPlanner
from cavegame.games.caveman.rules import plans
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.registry import KITS
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Plan
from cavegame.rules.refusals import Refusal
from cavegame.scenarios import catalogue
from cavegame.scenarios.files import read
from cavegame.simulate import Match
from tests.games.caveman.rules.camp import RULES, Game, ash, red, scenery

PLANNER = CavemanPlanner()
MENU, LABEL = 25, 100


def crowded():
    source = catalogue.sources()["water-hole"].replace('["hero", ', '["hero", "archer", ')
    playable = read(KITS, "crowd", source.encode()).playable
    match = Match(playable, ["computer"], {"lugs": "12", "dogs": "2"})
    return RULES.view(match.opening("crowd")[0], None)


def verbs(game, *figures):
    return {verb.option.key for verb in PLANNER.verbs(game.view, 0, Plan(), figures)}


def amended(game, figures, verb, target, plan=None):
    plan = PLANNER.amend(game.view, 0, plan or Plan(), figures, verb, target)
    plans.check(game.field, 0, plan)
    return plan


def assert_fit_for_menus(options):
    assert len({option.key for option in options}) == len(options)
    assert max(len(text) for option in options for text in (option.label, option.hint)) <= LABEL


@pytest.mark.parametrize("seat", range(4))
def test_one_menu_reaches_every_figure_of_a_clan_on_the_most_crowded_board(seat):
    view = crowded()
    bands = PLANNER.bands(view, seat, PLANNER.plan(view, seat))
    alone = [band.figures[0] for band in bands if len(band.figures) == 1]
    assert alone == [figure.id for figure in view.field.members(seat)]
    assert len(alone) == 18 < len(bands) <= MENU
    assert_fit_for_menus([band.option for band in bands])


def test_three_menus_reach_every_foe_and_landmark_on_the_most_crowded_board():
    view = crowded()
    field, hero = view.field, view.field.figures[0]
    targets = PLANNER.targets(view, 0, Plan(), (hero.id,), "run")
    assert {str(foe.id) for foe in field.foes(hero)} < {option.key for option in targets}
    assert len(targets) == 3 * 18 + len(field.beasts) + len(field.scenery) + 1 <= 3 * MENU
    assert targets[0].label == "The water hole"
    assert_fit_for_menus(targets)


def test_a_figure_is_offered_only_what_he_can_do():
    game = Game(
        red(20, 18, missiles=1),
        red(5, 5, "shaman"),
        red(5, 30, "healer"),
        red(20, 24, "dog"),
        red(10, 30, health=Health.WOUNDED),
        ash(28, 20),
    )
    assert verbs(game, 0) == {"walk", "run", "stay", "charge", "throw"}
    assert verbs(game, 1) == {"walk", "run", "stay", "dance"}
    assert verbs(game, 2) == {"walk", "run", "stay", "heal", "chant"}
    assert verbs(game, 3) == {"run", "stay", "charge"}


def test_every_order_on_offer_gives_a_legal_plan():
    game = Game(
        red(20, 18, "archer", missiles=4),
        red(20, 14, missiles=1),
        red(14, 18, "shaman"),
        red(14, 24, "healer"),
        red(19, 24, health=Health.WOUNDED),
        ash(28, 14, missiles=1),
        ash(30, 20, "hero"),
        ground=[scenery("low-crag", 20, 14)],
        totems=3,
    )
    ready, tried = PLANNER.plan(game.view, 0), set()
    for band in PLANNER.bands(game.view, 0, ready):
        for verb in PLANNER.verbs(game.view, 0, ready, band.figures):
            named = PLANNER.targets(game.view, 0, ready, band.figures, verb.option.key)
            for target in [option.key for option in named] or [None]:
                amended(game, band.figures, verb.option.key, target, ready)
                tried.add(verb.option.key)
    assert tried >= {"walk", "run", "charge", "throw", "stay", "haste", "jump", "heal", "dance"}


def test_an_order_leaves_everyone_elses_as_it_was():
    game = Game(red(10, 10), red(10, 25), ash(40, 18))
    ready = PLANNER.plan(game.view, 0)
    after = after_moves(game.field, amended(game, (0,), "walk", Point(6, 8), ready))
    assert after.piece(0).at == (6, 8)
    assert after.piece(1).at == after_moves(game.field, ready).piece(1).at != game[1].at


def test_the_best_odds_head_a_menu():
    game = Game(red(20, 18), ash(26, 14, "hero"), ash(28, 22, "archer"))
    targets = PLANNER.targets(game.view, 0, Plan(), (0,), "charge")
    assert [(option.key, option.hint.split(". ")[1]) for option in targets] == [
        ("2", "Ug wins 75%."),
        ("1", "Ug wins 31%."),
    ]


@pytest.mark.parametrize(("verb", "target"), [("charge", "1"), ("dance", None), ("sulk", None), ("run", "x")])
def test_an_order_that_cannot_be_obeyed_is_refused(verb, target):
    with pytest.raises(Refusal, match="Pick"):
        amended(Game(red(5, 18), ash(40, 18)), (0,), verb, target)


def test_a_friend_makes_way_for_someone_who_is_sent_to_his_spot():
    game = Game(red(10, 10), red(10, 16), ash(40, 18))
    plan = amended(game, (1,), "run", Point(15, 13))
    sent, friend, _ = after_moves(game.field, amended(game, (0,), "run", Point(15, 13), plan)).figures
    assert sent.at == (15, 13)
    assert friend.at != (10, 16)
