"""Which offers of a totem are put to a person, and what they are told."""

import pytest

from cavegame.games.caveman.kit import CAVEMAN
from cavegame.games.caveman.rules.scenario import Hold
from cavegame.rules.dice import BLACK
from tests.games.caveman.rules.camp import Game, ash, beast, red, scenery, throw

SHAMAN = red(10, 20, "shaman")
REDS, ASHES = [red(4, y) for y in range(3, 33, 5)], [ash(44, y) for y in range(3, 33, 5)]


def asked(game):
    """The question, if it is weighty."""
    [prompt] = game.waiting
    assert prompt.kind in ("rethrow", "cancel")
    return CAVEMAN.narrator.ask(game.view, prompt).text if CAVEMAN.weighty(game.view, prompt) else None


def miss(script, *others, **details):
    script(BLACK)
    return Game(red(10, 10, missiles=1), SHAMAN, *others, totems=2, **details).go(throw(0, 2))


def test_a_miss_that_decides_nothing_is_not_asked_about(script):
    assert asked(miss(script, ash(20, 10, "hero"), *ASHES)) is None


def test_a_miss_that_could_break_a_clan_is(script):
    assert asked(miss(script, ash(20, 10), ASHES[0])).endswith(
        "at 50%? One more loss would break ⚪ Ash. You have 2 totems."
    )


def test_a_miss_that_could_swing_the_point_is(script):
    ground, objective = [scenery("carcass", 24, 6)], Hold("carcass")
    assert "point could hang" in asked(miss(script, ash(20, 10), *ASHES, ground=ground, objective=objective))


@pytest.mark.parametrize("left", [1, 2])
def test_a_miss_at_a_beast_is_asked_about_when_one_hit_wins_the_hunt(script, left):
    mammoth = beast("mammoth", 20, 10)
    text = asked(miss(script, beast("mammoth", 20, 10, hits=mammoth.species.hits - left)))
    assert ("wins the hunt" in (text or "")) is (left == 1)


def test_a_hand_that_would_kill_the_shaman_is_asked_about_with_the_odds():
    text = asked(Game(SHAMAN, ash(13, 20), *REDS, totems=1).go().win(1))
    assert text.endswith("the chance of winning the bout is 25%. It is your last totem.")


def test_a_hand_that_fells_nobody_or_only_a_dog_is_not():
    assert asked(Game(red(20, 18, "hero"), ash(23, 18), SHAMAN, totems=1).go().win(1)) is None
    assert asked(Game(red(20, 18, "dog"), ash(23, 18), SHAMAN, totems=1).go().win(1)) is None
