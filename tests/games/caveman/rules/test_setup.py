import re
from collections import Counter
from fractions import Fraction
from itertools import combinations

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cavegame.games.caveman.narration.house_rules import switches
from cavegame.games.caveman.rules.facts.mistakes import Flaw
from cavegame.games.caveman.rules.facts.turns import SkullDrawn
from cavegame.narration.switches import settle
from cavegame.rules.dice import BLACK
from cavegame.rules.events import TIP, TURN
from cavegame.rules.geometry import on_table, overlap
from cavegame.rules.prompts import Pick, Plan
from cavegame.rules.refusals import Illegal, Refusal
from cavegame.rules.ruleset import Seating
from cavegame.scenarios.catalogue import library
from tests.enumeration import odds
from tests.games.caveman.rules.camp import BESTIARY, RULES, Game, ash, red, throw

WEST, EAST = {"at": [6, 18]}, {"at": [42, 18]}
WAR = {"game": "caveman", "title": "War", "blurb": "Ug.", "clans": [WEST, EAST]}
MAMMOTH = {"kind": "mammoth", "at": [30, 18]}
HUNT = {"clans": [WEST], "objective": {"kind": "hunt"}, "beasts": [MAMMOTH]}
CARCASS = {"kind": "carcass", "name": "old carcass", "at": [24, 18]}


def read(**keys):
    return RULES.read_scenario(WAR | keys, library())


def start(scenario=None, seats=None, **house_rules):
    scenario = scenario or read()
    chosen = settle(switches(scenario), house_rules)
    seats = seats or [Seating(side) for side in RULES.spare_seats(scenario, chosen, [])]
    return RULES.setup(scenario, chosen, seats, "test")


def test_the_printed_party_with_its_missiles_and_three_totems():
    field = start()[0].field
    assert Counter((figure.role, figure.missiles) for figure in field.members(1)) == {
        ("hero", 6): 1,
        ("archer", 10): 1,
        ("shaman", 3): 1,
        ("healer", 3): 1,
        ("lug", 3): 8,
        ("dog", 0): 2,
    }
    assert [clan.totems for clan in field.clans] == [3, 3]
    assert len({figure.name for figure in field.figures}) == 28


def test_facing_clans_are_set_out_alike():
    field = start()[0].field
    assert [(48 - f.at.x, 36 - f.at.y) for f in field.members(0)] == [f.at for f in field.members(1)]


@pytest.mark.parametrize(("lugs", "dogs"), [(6, 0), (12, 1)])
def test_the_host_sets_the_size_of_the_party(lugs, dogs):
    roles = Counter(figure.role for figure in start(lugs=str(lugs), dogs=str(dogs))[0].field.members(0))
    assert (roles["lug"], roles["dog"]) == (lugs, dogs)


def test_the_host_may_leave_out_clans_where_the_scenario_allows():
    corners = [{"at": [x, y], "abreast": 4} for x in (8, 40) for y in (8, 28)]
    assert len(start(read(clans=corners, fewest_clans=2), clans="3")[0].field.clans) == 3
    with pytest.raises(Refusal, match="no house rule called 'clans'"):
        start(read(clans=corners), clans="3")


def test_every_switch_reaches_the_rules_and_can_be_a_slash_option():
    changed = {
        "skull": "off",
        "run_and_throw": "on",
        "cover": "off",
        "early_flight": "on",
        "small_hands": "on",
    }
    changed |= {"hit_chance": "70", "talk": "free", "lugs": "6", "dogs": "1"}
    assert msgspec.to_builtins(start(**changed)[0].field.house_rules).keys() == changed.keys()
    for switch in switches(read()):
        assert re.fullmatch("[a-z_]{1,32}", switch.key)
        assert len(switch.hint) <= 100


def test_a_scenarios_house_rules_are_the_defaults():
    rules = start(read(house_rules={"cover": False, "lugs": 7, "hit_chance": 30}))[0].field.house_rules
    assert (rules.cover, rules.lugs, rules.hit_chance) == (False, 7, 30)


def test_a_clans_figures_are_dealt_among_its_players_who_each_give_orders():
    state, _ = start(seats=[Seating(0), Seating(1), Seating(0), Seating(0)], skull="off")
    assert [(prompt.seat, len(prompt.figures)) for prompt in state.prompts] == [(0, 5), (2, 5), (3, 4)]
    assert [RULES.side_of(state, seat) for seat in range(4)] == [0, 1, 0, 0]


@pytest.mark.parametrize(("switch", "hands"), [("on", {6, 8}), ("off", {8})])
def test_hands_are_equal_unless_small_hands_is_on(switch, hands):
    state, _ = start(seats=[Seating(0, {"hand": "6"}), Seating(1)], small_hands=switch)
    assert {figure.hand for figure in state.field.figures} == hands


def test_each_leader_paints_a_pictograph_and_no_two_are_alike():
    state, events = start(seats=[Seating(side, {"pictograph": "fish"}) for side in (0, 1)])
    assert [clan.pictograph for clan in state.field.clans] == ["🐟", "🦣"]
    assert events[0].fact == SkullDrawn(state.order)


def test_the_skull_makes_every_order_of_play_as_likely():
    chances = odds(lambda _: Game(red(5, 5), ash(40, 5), red(5, 30, clan=2), skull=True).view.order)
    assert list(chances.values()) == [Fraction(1, 6)] * 6


def test_the_skull_is_drawn_anew_each_round(script):
    script(1, 2)
    game = Game(red(5, 5), ash(40, 5), skull=True).go().go()
    assert [event.side for event in game.told(TURN)] == [0, 1, 1]


def test_in_a_hunt_the_second_side_is_the_beasts_and_has_no_seats():
    scenario = read(**HUNT)
    sides = RULES.sides(scenario, settle(switches(scenario), {}))
    assert [(side.name, side.seats) for side in sides] == [("Red", 8), ("Beasts", 0)]


@pytest.mark.parametrize(("tutorial", "tips"), [(True, [1, 1, 0]), (False, [0, 0, 0])])
def test_a_tutorial_explains_each_rule_once_when_it_first_comes_up(script, tutorial, tips):
    state, events = start(read(**HUNT | {"beasts": [{"kind": "mammoth", "at": [24, 18]}]}, tutorial=tutorial))
    told = [events]
    for _ in range(2):
        script(BLACK)
        state, events = RULES.apply(state, 0, state.prompts[0].id, Plan((throw(1, 14),)))
        told.append(events)
        state, _ = RULES.apply(state, 0, state.prompts[0].id, Pick("no"))
    assert [sum(event.kind == TIP for event in events) for events in told] == tips


def test_a_scenario_copies_its_beasts_from_the_bestiary_with_its_own_changes():
    scenario = read(**HUNT, bestiary={"mammoth": {"hits": 12}})
    assert scenario.bestiary == BESTIARY | {"mammoth": msgspec.structs.replace(BESTIARY["mammoth"], hits=12)}


def test_case_and_spacing_do_not_matter_in_the_name_of_a_beast_or_a_landmark():
    def written(kind, place):
        beasts = [{"kind": kind, "at": [24, 6]}]
        return read(beasts=beasts, scenery=[CARCASS], objective={"kind": "hold", "place": place})

    assert written("Woolly Rhino", "Old  Carcass") == written("woolly-rhino", "old carcass")


YETI = {"beasts": [{"kind": "yeti", "at": [24, 18]}], "bestiary": {"yeti": {"hits": 3}}}
HOLD = {"kind": "hold", "place": "old carcass"}
FLAWED = [
    ({"beasts": [{"kind": "mamoth", "at": [24, 18]}]}, "beasts[0].kind", Flaw.UNKNOWN_BEAST),
    (HUNT | {"bestiary": {"mamoth": {"hits": 3}}}, "bestiary.mamoth", Flaw.UNUSED_BEAST),
    (YETI, "bestiary.yeti", Flaw.INCOMPLETE_BEAST),
    ({"beasts": [{"kind": "mammoth", "at": [24, 2]}]}, "beasts[0].at", Flaw.BEAST_AT_EDGE),
    ({"beasts": [MAMMOTH, MAMMOTH]}, "beasts[1].at", Flaw.BEASTS_OVERLAP),
    (
        {"scenery": [CARCASS], "objective": HOLD | {"place": "old carcas"}},
        "objective.place",
        Flaw.UNKNOWN_LANDMARK,
    ),
    ({"scenery": [CARCASS], "objective": HOLD | {"points": 9}}, "objective.points", Flaw.TOO_MANY_POINTS),
    ({"scenery": [CARCASS, CARCASS]}, "scenery[1].name", Flaw.REPEATED_LANDMARK),
    ({"clans": [WEST, {"at": [10**400, 1]}]}, "clans[1].at", Flaw.OFF_TABLE),
    ({"clans": [WEST, EAST | {"name": "red"}]}, "clans[1].name", Flaw.REPEATED_CLAN),
    ({"clans": [WEST, EAST | {"specialists": [], "lugs": 0}]}, "clans[1].lugs", Flaw.NO_ADULT),
    (
        {"clans": [WEST, EAST | {"specialists": ["hero", "hero"]}]},
        "clans[1].specialists",
        Flaw.REPEATED_SPECIALIST,
    ),
    ({"clans": [{"at": [2, 2], "faces": [2, 30], "abreast": 2}] * 4}, "clans[0].at", Flaw.NO_ROOM),
    ({"clans": [WEST]}, "clans", Flaw.NO_RIVAL),
    ({"fewest_clans": 1}, "fewest_clans", Flaw.FEWEST_CLANS),
    ({"house_rules": {"clans": 3}}, "house_rules.clans", Flaw.CLANS_IN_PLAY),
    (HUNT | {"clans": [WEST, EAST]}, "clans", Flaw.RIVALS_IN_HUNT),
    (HUNT | {"beasts": []}, "objective.kills", Flaw.TOO_MANY_KILLS),
    (
        {"clans": [WEST, EAST, {"at": [24, 6]}], "objective": HOLD | {"kind": "raid"}},
        "clans",
        Flaw.THIRD_CLAN_IN_RAID,
    ),
]


@pytest.mark.parametrize(("keys", "key", "flaw"), FLAWED)
def test_a_scenario_that_could_not_be_played_is_refused_with_its_key(keys, key, flaw):
    with pytest.raises(Illegal) as refusal:
        read(**keys)
    assert (refusal.value.why.key, refusal.value.why.flaw) == (key, flaw)


POINTS = st.tuples(st.integers(0, 48), st.integers(0, 36))
PARTIES = st.fixed_dictionaries(
    {"at": POINTS, "faces": POINTS, "lugs": st.integers(0, 12), "abreast": st.integers(2, 11)},
    optional={"women": st.integers(0, 6), "children": st.integers(0, 4), "specialists": st.just(["healer"])},
)
LAIRS = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(sorted(BESTIARY)),
        "at": st.tuples(st.integers(5, 43), st.integers(5, 31)),
        "herd": st.booleans(),
    }
)


@settings(max_examples=25)
@given(
    st.lists(PARTIES, min_size=2, max_size=4), st.lists(LAIRS, max_size=3), st.sampled_from(["usual", "12"])
)
def test_any_accepted_scenario_is_set_out_with_room_for_all_and_plays_to_an_end(clans, beasts, lugs):
    try:
        scenario = read(clans=clans, beasts=beasts, rounds=3)
    except Illegal as refusal:
        assume(refusal.why.flaw not in (Flaw.NO_ROOM, Flaw.BEASTS_OVERLAP))
        raise
    state, _ = start(scenario, lugs=lugs)
    pieces = [*state.field.figures, *state.field.beasts]
    assert all(on_table(piece.base) and not state.field.contacts(piece) for piece in pieces)
    assert not any(overlap(one.base, other.base) for one, other in combinations(pieces, 2))
    while prompt := next((prompt for prompt in state.prompts if prompt.waiting), None):
        state, _ = RULES.apply(state, prompt.seat, prompt.id, prompt.default)
    assert state.outcome
