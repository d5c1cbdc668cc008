"""The house rule by which players roll for every volley and fight."""

import pytest

from cavegame.games.registry import KITS
from cavegame.games.steven.rules.facts import Fought, ShotAt
from cavegame.players.planner import whim
from cavegame.rules.prompts import ROLL, Form, Pick
from cavegame.scenarios import catalogue
from cavegame.simulate import Match
from tests.games.steven.rules.toybox import NARRATOR, RULES, answer, battle, fallen, go, play, shoot, told


def questions(state):
    return [(p.seat, NARRATOR.ask(state.table, p).text) for p in state.prompts if p.waiting]


def played(seed, level, own_dice):
    match = Match(catalogue.built_in(KITS, "quick-battle"), [level], {"own_dice": own_dice})
    (state, events), pressed = match.opening(seed), []
    while state.prompts:
        prompt = next(prompt for prompt in state.prompts if prompt.waiting)
        action = KITS["steven"].players[level](RULES.view(state, prompt.seat), prompt, whim(seed, prompt.id))
        state, more = answer(state, action)
        events += more
        if prompt.form is Form.ROLL:
            pressed += [event for event in more if event.rolls][:1]
    return events, state.table.men, pressed


@pytest.mark.parametrize("level", ["easy", "computer"])
@pytest.mark.parametrize("seed", "abc")
def test_the_same_seed_gives_the_same_game_and_every_volley_and_fight_has_its_own_roll(seed, level):
    events, men, pressed = played(seed, level, "on")
    assert played(seed, level, "off") == (events, men, [])
    assert pressed == [e for e in events if e.rolls and isinstance(e.fact, ShotAt | Fought)] != []


@pytest.mark.parametrize(("easy_shots", "need"), [(False, "a 6"), (True, "a 5 or a 6")])
def test_a_volley_says_what_it_needs_and_waits(script, easy_shots, need):
    state = battle("10,10 10,14", "20,10", reserves=True, own_dice=True, easy_shots=easy_shots)
    state, events = play(state, shoot(0, 6), shoot(1, 6))
    assert not any(event.rolls for event in events)
    assert questions(state) == [(0, f"Romans 1 and 2 need {need} to hit Briton 1!")]
    script(2, 6)
    assert fallen(answer(state, Pick(ROLL))[0]) == ["Briton 1"]


def test_in_a_fight_each_side_rolls_for_itself(script):
    state, _ = play(battle("h10,10", "20,10", reserves=True, own_dice=True), go(4, 16, 10))
    assert questions(state) == [
        (0, "Roll two dice for Roman rider 5: your best must beat Briton 1!"),
        (1, "Roll for Briton 1: you need a bigger number than Roman rider 5!"),
    ]
    state, events = answer(state, Pick(ROLL))
    assert events == []
    script(1, 2, 5)
    state, events = answer(state, Pick(ROLL))
    assert told(events, Fought).one_dice == (5,)
    assert fallen(state) == ["Roman rider 5"]
