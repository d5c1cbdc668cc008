"""Battles that are laid with no file."""

from random import Random

from cavegame.games.registry import KITS
from cavegame.rules.geometry import Point, half_turn
from cavegame.scenarios import catalogue

TOYBOX = KITS["steven"].toybox


def test_each_army_has_the_others_men_and_toys_turned_round():
    for seed in range(30):
        battle = TOYBOX.surprise(str(seed), rivals=True)
        first, second = battle.armies
        assert tuple(map(half_turn, first.foot + first.horse)) == second.foot + second.horse
        assert first.name != "Bluecoats", "the first army is red plastic"
        assert second.name != "Redcoats"
        toys = {(toy.kind, toy.size, toy.at) for toy in battle.scenery}
        assert len(toys) >= 4
        assert toys == {(kind, size, half_turn(Point(*at))) for kind, size, at in toys}


def test_new_men_join_on_their_own_half_and_the_rest_stay_put():
    before = catalogue.built_in(KITS, "quick-battle").scenario
    make = {option.key: make for option, make in TOYBOX.trays(before)[2].changes.items()}
    romans, britons = make["foot 14"](Random(0)).armies
    assert romans == before.armies[0]
    assert britons.foot[:4] == before.armies[1].foot
    assert len(britons.foot) == 14
    assert all(x > 24 for x, _ in britons.foot)
