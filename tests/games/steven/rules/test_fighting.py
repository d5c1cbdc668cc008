from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cavegame.games.steven.rules import fighting
from cavegame.games.steven.rules.facts import (
    Fell,
    Fought,
)
from cavegame.games.steven.rules.refusals import BadAction, Fault
from cavegame.rules.prompts import Form, Pick
from tests.enumeration import odds
from tests.games.steven.rules.toybox import RULES, answer, battle, fallen, play, refused, told

EVEN = (Fraction(5, 12), Fraction(1, 6), Fraction(5, 12))
BEST_OF_TWO = (Fraction(125, 216), Fraction(1, 6), Fraction(55, 216))
KINDS = {
    "foot v foot": ("17,10", "20,10", EVEN),
    "horse v horse": ("h16,10", "h20,10", EVEN),
    "horse v foot": ("h16,10", "20,10", BEST_OF_TWO),
    "two foot v foot": ("17,10 23,10", "20,10", BEST_OF_TWO),
    "two horse v horse": ("h16,10 h24,10", "h20,10", BEST_OF_TWO),
    "mixed pair v foot": ("17,10 h24,10", "20,10", BEST_OF_TWO),
    "mixed pair v horse": ("16,10 h24,10", "h20,10", BEST_OF_TWO),
    "two foot v horse": ("16,10 24,10", "h20,10", EVEN),
    "two horse v foot": ("h16,10 h24,10", "20,10", (1, 0, 0)),
    "three foot v foot": ("17,10 23,10 20,13", "20,10", BEST_OF_TWO),
    "three foot v horse": ("16,10 24,10 20,14", "h20,10", EVEN),
}


def brawl(kind):
    return play(battle(*KINDS[kind][:2], reserves=True))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("attacking", [True, False])
def test_the_exact_odds_are_the_same_whoever_moved(kind, attacking):
    ours, theirs, expected = KINDS[kind]
    start = battle(*((ours, theirs) if attacking else (theirs, ours)))
    side = 0 if attacking else 1

    def losers(choose):
        state, _ = play(start)
        while (prompts := RULES.prompts(state)) and prompts[0].form is Form.CHOICE:
            state, _ = answer(state, prompts[0].default)
        return frozenset(man.side for man in state.table.men if not man.standing)

    chances = odds(losers)
    assert tuple(chances.get(frozenset(lost), 0) for lost in ([1 - side], [], [side])) == expected
    told = fighting.odds(start.table.army(side)[:2], start.table.army(1 - side))
    assert told == pytest.approx((float(expected[0]), float(expected[2])))


@pytest.mark.parametrize(("dice", "loser"), [((5, 3), "Briton 1"), ((3, 5), "Roman 1")])
def test_like_against_like_the_smaller_number_falls(script, dice, loser):
    script(*dice)
    state, events = brawl("foot v foot")
    assert fallen(state) == [loser]
    assert told(events, Fought) == Fought(
        many=(0,),
        one=5,
        left_out=(),
        many_dice=dice[:1],
        one_dice=dice[1:],
        losers=(5 if loser == "Briton 1" else 0,),
    )


def test_a_draw_kills_nobody_and_the_fight_goes_on_in_the_next_turn(script):
    script(4, 4, 2, 1)
    state, events = brawl("foot v foot")
    assert fallen(state) == []
    assert told(events, Fought).losers == ()
    assert len(fallen(play(state)[0])) == 1


def test_a_horseman_takes_away_his_smallest_die(script):
    script(1, 5, 3)
    state, events = brawl("horse v foot")
    assert fallen(state) == ["Briton 1"]
    assert (told(events, Fought).many_dice, told(events, Fought).one_dice) == ((1, 5), (3,))


def test_when_one_beats_two_their_owner_picks_who_falls(script):
    script(2, 4, 5)
    state, events = brawl("two foot v foot")
    assert (told(events, Fought).losers, told(events, Fought).pick_one) == ((0, 1), True)
    (prompt,) = RULES.prompts(state)
    assert (prompt.seat, prompt.options) == (0, ("0", "1"))
    assert refused(answer, state, Pick("2")) == BadAction(Fault.NO_SUCH_OPTION)
    state, events = answer(state, Pick("1"))
    assert (fallen(state), told(events, Fell)) == (["Roman 2"], Fell(1, beaten_by=6))


def test_nobody_is_asked_who_falls_when_either_ends_the_battle(script):
    script(2, 4, 5)
    assert RULES.outcome(play(battle("17,10 23,10", "20,10"))[0]).winner == 1


def test_two_footmen_count_as_one_horseman_and_both_fall(script):
    script(2, 3)
    state, events = brawl("two foot v horse")
    assert fallen(state) == ["Roman 1", "Roman 2"]
    assert (told(events, Fought).losers, told(events, Fought).pick_one) == ((0, 1), False)


def test_a_footman_always_falls_to_two_horsemen_with_no_roll(script):
    script()
    state, events = brawl("two horse v foot")
    assert fallen(state) == ["Briton 1"]
    assert told(events, Fought).losers == (6,)


def test_more_than_two_do_not_count(script):
    script(1, 6)
    state, events = brawl("three foot v horse")
    assert fallen(state) == ["Roman 1", "Roman 2"]
    assert told(events, Fought).left_out == (2,)


def test_the_owner_of_a_mixed_crowd_picks_his_two(script):
    script(6, 1, 2)
    state, _ = play(battle("20,13 h16,9 h24,9", "20,10"))
    (prompt,) = RULES.prompts(state)
    assert prompt.options == ("1+2", "0+1")
    riders, mixed = (told(answer(state, Pick(key))[1], Fought) for key in prompt.options)
    assert (riders.many, riders.left_out, riders.many_dice) == ((1, 2), (0,), ())
    assert (mixed.many, mixed.left_out, mixed.many_dice) == ((0, 1), (2,), (6, 1))


def test_a_crowd_splits_into_single_fights_first():
    table = battle("13,10 19,10", "16,10 10,10").table
    assert {frozenset((*fight.many, fight.one)) for fight in fighting.fights(table)} == {
        frozenset((0, 3)),
        frozenset((1, 2)),
    }


@given(st.lists(st.sampled_from((0, 1, None)), min_size=13, max_size=13))
def test_in_any_crush_each_man_in_contact_is_in_one_fight_with_men_he_touches(cells):
    men = [["2,34"], ["46,34"]]
    for cell, side in enumerate(cells):
        if side is not None:
            men[side].append(f"{10 + cell % 4 * 3},{10 + cell // 4 * 3}")
    table = battle(*map(" ".join, men)).table
    found = fighting.fights(table)
    fighters = sorted(man for fight in found for man in (*fight.many, fight.one))
    assert fighters == [man.id for man in table.men if table.touching(man)]
    for fight in found:
        assert set(fight.many) <= {foe.id for foe in table.touching(table.men[fight.one])}
