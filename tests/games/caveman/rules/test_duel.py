from fractions import Fraction

import pytest

from cavegame.games.caveman.rules.duel import Duel
from cavegame.games.caveman.rules.facts.duel import NotAHand
from cavegame.rules.events import DETAIL, FIGHT
from cavegame.rules.prompts import Pick, Plan
from cavegame.rules.refusals import NotOpen
from cavegame.rules.ruleset import Scenario, Seating
from tests.enumeration import odds
from tests.games.caveman.rules.camp import refused

RULES = Duel()


def start(sides=(0, 1), seed="test"):
    return RULES.setup(Scenario(game="rps", title="", blurb=""), {}, [Seating(side) for side in sides], seed)[
        0
    ]


def show(state, *hands):
    events = []
    for prompt, hand in zip(RULES.prompts(state), hands, strict=False):
        state, events = RULES.apply(state, prompt.seat, prompt.id, Pick(hand))
    return state, events


def test_it_opens_straight_on_both_hands():
    assert [prompt.options for prompt in RULES.prompts(start())] == [("rock", "paper", "scissors")] * 2


def test_three_throws_are_played_and_losing_all_three_is_extinction():
    def play(choose):
        state = start()
        while not RULES.outcome(state):
            state, events = show(state, "rock", choose(["paper", "scissors"]))
        assert [event.kind for event in events] == [DETAIL, FIGHT]
        assert RULES.prompts(state) == ()
        return RULES.outcome(state).winner, RULES.outcome(state).why.fatal

    assert odds(play) == {
        (side, dead): Fraction(1 if dead else 3, 8) for side in (0, 1) for dead in (True, False)
    }


def test_a_tie_is_thrown_again_under_new_ids():
    state, _ = show(start(), "paper", "paper")
    assert RULES.view(state, None).lost == (0, 0)
    assert [prompt.id for prompt in RULES.prompts(state)] == [3, 4]


def test_a_hand_is_secret_and_final():
    state, events = show(start(), "paper")
    assert (RULES.view(state, 1), events) == (RULES.view(start(), 1), [])
    with refused(NotOpen()):
        RULES.apply(state, 0, 1, Pick("rock"))


def test_the_first_seat_may_be_on_the_second_side():
    state, _ = show(start(sides=(1, 0)), "scissors", "paper")
    assert RULES.view(state, None).lost == (1, 0)


@pytest.mark.parametrize("action", [Pick("lizard"), Plan()])
def test_only_a_hand_is_accepted(action):
    with refused(NotAHand()):
        RULES.apply(start(), 0, 1, action)


def test_a_late_hand_depends_on_the_secret_seed():
    hands = {RULES.prompts(start(seed=str(seed)))[0].default.key for seed in range(20)}
    assert hands == {"rock", "paper", "scissors"}
