"""A tip explains the roll that it stands under."""

from itertools import pairwise

import pytest

from cavegame.games.caveman.rules.facts.turns import RuleCameUp
from cavegame.games.caveman.rules.pieces import Health
from cavegame.games.caveman.rules.tips import Tip
from cavegame.rules.dice import BLACK, OCHRE
from tests.games.caveman.rules.camp import BACK, Game, ash, beast, order, red, throw


def tips_under_rolls(game, *orders):
    game.state.tips = tuple(tip.name for tip in Tip)
    events = game.go(*orders).events
    pairs = pairwise(events)
    return [after.fact.tip for event, after in pairs if event.rolls and isinstance(after.fact, RuleCameUp)]


@pytest.mark.parametrize(
    ("kind", "hits", "second", "tip"),
    [
        ("mammoth", 1, BLACK, Tip.HURT_GRAZER),
        ("mammoth", 0, BLACK, Tip.GRAZER),
        ("mammoth", 1, OCHRE, Tip.GRAZER),
        ("woolly-rhino", 0, BLACK, Tip.BAD_TEMPER),
    ],
)
def test_a_grazers_rocks(script, kind, hits, second, tip):
    script(OCHRE, second)
    assert tips_under_rolls(Game(red(10, 18), beast(kind, 20, 18, hits=hits))) == [tip]


@pytest.mark.parametrize(("blessed", "tip"), [(False, Tip.HEALING), (True, Tip.BLESSED_HEALING)])
def test_a_poultice(script, blessed, tip):
    script(*[BLACK] * (2 + blessed))
    game = Game(red(10, 10, "healer", blessed=blessed), red(13, 10, health=Health.WOUNDED), ash(40, 10))
    assert tips_under_rolls(game, order(0, None, "heal", 1)) == [tip]


@pytest.mark.parametrize(("chance", "face", "tip"), [(50, OCHRE, Tip.THROW), (30, 10, Tip.THROW_BY_LOT)])
def test_a_throw_and_its_fall(script, chance, face, tip):
    script(face, BACK)
    game = Game(red(10, 10, missiles=1), ash(18, 10), ash(40, 10), hit_chance=chance)
    assert tips_under_rolls(game, throw(0, 1)) == [tip, Tip.FALL]
