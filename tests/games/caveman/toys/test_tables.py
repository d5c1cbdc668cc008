"""Caveman tables that are laid with no file."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from cavegame.games.caveman.rules.layout import posts
from cavegame.games.caveman.rules.scenario import Hunt
from cavegame.games.caveman.toys.changes import with_beast, without_beast
from cavegame.games.caveman.toys.landscapes import LANDSCAPES, landscaped
from cavegame.games.caveman.toys.quarries import Difficulty
from cavegame.games.caveman.toys.surprise import Kind, surprise
from cavegame.games.registry import KITS
from cavegame.rules.geometry import half_turn
from cavegame.scenarios import catalogue, files
from cavegame.scenarios.writing import document_of, toml_of

TOYBOX = KITS["caveman"].toybox


def built_in(name):
    return catalogue.built_in(KITS, name).scenario


def test_in_a_war_each_clan_has_the_others_figures_ground_and_beasts_turned_round():
    for seed in range(20):
        war = surprise(str(seed), Kind.WAR)
        party = war.clans[0]
        first, second = (clan[: 4 + party.lugs + party.dogs] for clan in posts(war))
        assert [(role, half_turn(at)) for role, at in first] == second
        things = {(s.kind, s.radius, s.at) for s in war.scenery} | {(b.kind, 0, b.at) for b in war.beasts}
        assert len(things) >= 4
        assert things == {(kind, radius, half_turn(at)) for kind, radius, at in things}


@pytest.mark.parametrize("kind", Kind)
def test_a_party_of_any_size_has_room_at_any_difficulty(kind):
    for lugs in range(13):
        table = surprise(str(lugs), kind, lugs=lugs, difficulty=list(Difficulty)[lugs % 3])
        assert catalogue.check(KITS, "", document_of(table), strict=True).scenario.clans[0].lugs == lugs


@pytest.mark.parametrize("name", ["clan-war", "quarrel", "water-hole"])
def test_a_new_landscape_keeps_the_prize_and_is_the_same_from_every_clans_home(name):
    before = built_in(name)
    for landscape in LANDSCAPES.values():
        after = landscaped(before, landscape, Random(name))
        prize, *rest = after.scenery
        assert prize == before.scenery[0]
        assert rest
        assert {scenery.name.split()[-1] for scenery in rest} <= set(landscape.features)
        views = [sorted((s.kind, math.dist(party.at, s.at)) for s in rest) for party in after.clans]
        assert all(view == views[0] for view in views)


def test_a_beast_added_to_a_war_is_as_far_from_one_clan_as_from_the_other():
    war = with_beast(built_in("quarrel"), "mammoth")
    assert len({math.dist(party.at, war.beasts[0].at) for party in war.clans}) == 1


def test_a_hunt_keeps_a_beast_and_never_asks_for_more_than_it_has():
    hunt = without_beast(replace(built_in("herd"), objective=Hunt(3)), "mammoth")
    assert hunt.objective == Hunt(2)
    assert "remove" in [tray.key for tray in TOYBOX.trays(hunt)]
    assert "remove" not in [tray.key for tray in TOYBOX.trays(without_beast(hunt, "mammoth"))]


def test_a_servers_own_beast_is_saved_whole_while_it_is_on_the_table():
    source = catalogue.sources()["herd"] + '[bestiary.mammoth]\nhits = 3\nhabit = "none"\n'
    weak = files.read(KITS, "weak", source.encode()).playable.scenario
    assert files.read(KITS, "weak", toml_of(weak).encode()).playable.scenario == weak

    table = with_beast(weak, "buffalo")
    for _ in range(3):
        table = without_beast(table, "mammoth")
    assert "bestiary" not in document_of(TOYBOX.as_own(table))
