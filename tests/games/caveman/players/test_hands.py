from collections import Counter
from random import Random

import pytest

from cavegame.games.caveman.kit import CAVEMAN, DUEL
from cavegame.rules.prompts import Pick
from cavegame.rules.ruleset import Seating
from tests.games.caveman.rules.camp import Game, ash, red


def in_a_war(hands):
    game = Game(red(18, 18, "hero"), ash(20, 18, "hero")).go()
    for figure, hand in enumerate(hands):
        game.show(figure, hand)
    while "flee" in game.asked:
        game.say("flee", "no")
    return CAVEMAN, game.state


def on_its_own(hands):
    state, _ = DUEL.rules.setup(None, {}, [Seating(0), Seating(1)], "seed")
    for seat, hand in enumerate(hands):
        state, _ = DUEL.rules.apply(state, seat, seat + 1, Pick(hand))
    return DUEL, state


@pytest.mark.parametrize("bout", [in_a_war, on_its_own])
@pytest.mark.parametrize(
    ("hands", "seat", "favourite"),
    [((), 1, "rock"), (("paper", "scissors"), 1, "paper"), (("paper", "scissors"), 0, "scissors")],
)
def test_easy_likes_to_open_with_rock_and_then_to_copy_its_foe(bout, hands, seat, favourite):
    kit, state = bout(hands)
    prompt = next(prompt for prompt in kit.rules.prompts(state) if prompt.seat == seat)
    view, whim = kit.rules.view(state, seat), Random(1)
    shown = Counter(kit.players["easy"](view, prompt, whim).key for _ in range(2000))
    expected = dict.fromkeys(prompt.options, 400) | {favourite: 1200}
    assert shown == pytest.approx(expected, abs=70)
