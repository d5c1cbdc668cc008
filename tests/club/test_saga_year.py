from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from cavegame.club import saga_year
from cavegame.club.saga_ventures import ventures
from cavegame.club.saga_year import MOONS, PLUNDER, WHOLE_BAND, Year
from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules.pieces import Health, Role
from cavegame.games.registry import KITS
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from scripts.play_sagas import play_year

THAW = Year("test")


def field_of(year, key):
    playable = catalogue.Playable("saga", CAVEMAN, saga_year.table(year, ventures()[key]))
    return Match(playable, ["computer"], {}).opening("dice")[0].field


def played(year, key, *, won=True, dead=(), wounded=(), kills=0, totems=None):
    field = field_of(year, key)
    for roles, health in ((dead, Health.DEAD), (wounded, Health.WOUNDED)):
        for role in roles:
            figure = next(each for each in field.members(0) if each.role == role and each.standing)
            field = field.put(replace(figure, health=health))
    for beast in field.beasts[:kills]:
        field = field.put(replace(beast, health=Health.DEAD))
    if totems is not None:
        field = replace(field, clans=(replace(field.clans[0], totems=totems), *field.clans[1:]))
    return saga_year.after(year, ventures()[key], field, won=won)


def roles(year, key="buffalo", side=0):
    return Counter(figure.role for figure in field_of(year, key).members(side))


@pytest.mark.parametrize("key", ventures())
def test_every_venture_lays_a_valid_table_for_the_whole_band(key):
    table = saga_year.table(THAW, ventures()[key])
    used = {lair.kind: table.bestiary[lair.kind] for lair in table.beasts}
    catalogue.check(KITS, key, msgspec.json.decode(msgspec.json.encode(replace(table, bestiary=used))))
    assert roles(THAW, key) == WHOLE_BAND


def test_each_moon_offers_three_ventures_and_none_of_the_last_moons():
    year, before = THAW, set()
    while not year.over:
        offered = {venture.key for venture in saga_year.choices(year)}
        assert len(offered - before) == 3
        year, before = played(year, "buffalo"), offered


def test_the_wounded_miss_one_game():
    hurt = played(THAW, "buffalo", wounded=["hero", "lug"])
    assert WHOLE_BAND - roles(hurt) == {Role.HERO: 1, Role.LUG: 1}
    assert roles(played(hurt, "buffalo")) == WHOLE_BAND


def test_the_wounded_must_come_when_hardly_anyone_else_can():
    assert roles(played(THAW, "buffalo", wounded=["hero", *["lug"] * 8])) == WHOLE_BAND


def test_one_recruit_a_moon_fills_the_greatest_empty_place_and_the_wanderers_fill_more():
    thinned = played(THAW, "herd", dead=["lug", "lug", "hero", "lug"])
    assert WHOLE_BAND - roles(thinned) == {Role.LUG: 3}
    assert played(thinned, "strays", won=False).empty == (Role.LUG, Role.LUG)
    assert played(thinned, "strays").empty == ()


def test_foes_are_no_weaker_for_the_clans_losses():
    assert roles(played(THAW, "herd", dead=["lug"] * 5), "raid", 1) == roles(THAW, "raid", 1)


def test_totems_carry_over_for_our_clan_alone_and_wait_for_a_wounded_shaman():
    rich = played(THAW, "buffalo", totems=5)
    assert [clan.totems for clan in field_of(rich, "raid").clans] == [3, 1]
    assert played(played(rich, "buffalo", wounded=["shaman"]), "buffalo").totems == 3
    assert played(rich, "buffalo", totems=0).totems == 0


def test_a_lost_hunt_keeps_its_share_of_the_meat():
    assert [played(THAW, "buffalo", won=False, kills=kills).meat for kills in (0, 1)] == [0, 1]


def test_raided_neighbours_take_meat_back_unless_they_are_beaten():
    raided = played(THAW, "raid")
    assert saga_year.choices(raided)[0].key == "revenge"
    assert played(raided, "revenge").moons[-1].plundered == 0
    assert played(raided, "revenge", won=False).meat == raided.meat - PLUNDER
    assert played(raided, "herd").moons[-1].plundered == PLUNDER
    assert played(played(THAW, "raid", won=False), "herd", won=False).meat == 0


def test_a_cave_and_totems_soften_the_winter_and_empty_places_harden_it():
    assert THAW.toll == (22, 28)
    housed = played(THAW, "bears", dead=["lug"] * 3, totems=3)
    assert housed.toll == (18, 24)
    for _ in range(3):
        assert "bears" not in [venture.key for venture in saga_year.choices(housed)]
        housed = played(housed, "buffalo")


def test_winter_is_survived_on_exactly_what_it_takes():
    year = THAW
    for _ in range(MOONS):
        assert not year.survived
        year = played(year, "valley")
    *earlier, last = year.moons
    spare = year.meat - year.toll[0]
    fates = [
        replace(year, moons=(*earlier, replace(last, meat=last.meat - spare - short))) for short in (0, 1)
    ]
    assert [each.survived for each in fates] == [True, False]


@pytest.mark.sweep
@pytest.mark.parametrize(("player", "least", "most"), [("computer", 80, 140), ("random", 0, 19)])
def test_the_computer_survives_its_share_of_200_years_and_random_play_hardly_any(player, least, most):
    assert least <= sum(play_year(f"70000/{number}", player).survived for number in range(200)) <= most
