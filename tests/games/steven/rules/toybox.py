"""Small battles, set out by hand. The Romans always have the move."""

import pytest
from msgspec.structs import replace

from cavegame.games.steven.narration.narrator import StevensNarrator
from cavegame.games.steven.rules.battlefield import set_out
from cavegame.games.steven.rules.game import StevensRules
from cavegame.games.steven.rules.scenario import HouseRules
from cavegame.games.steven.rules.shooting import SHOOT
from cavegame.games.steven.rules.turn import Play, State
from cavegame.rules.dice import Dice
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import Order, Plan
from cavegame.rules.refusals import Illegal

RULES = StevensRules()
NARRATOR = StevensNarrator()
RESERVES = ([(2, 34), (5, 34), (8, 34), (11, 34)], [(46, 34), (43, 34), (40, 34), (37, 34)])
"""Men who stand far off, so that one loss does not end the battle."""


def army(name, look, men, reserves=()):
    """`men` is like "10,5 h20,5", where h is a horseman. Footmen are numbered first."""
    foot, horse = (
        [tuple(map(int, man.lstrip("h").split(","))) for man in men.split() if man.startswith("h") == riding]
        for riding in (False, True)
    )
    return {"name": name, "look": look, "foot": [*foot, *reserves], "horse": horse}


def document(romans="10,10", britons="30,10", *, reserves=False, **keys):
    armies = [
        army("Romans", "romans", romans, RESERVES[0] if reserves else ()),
        army("Britons", "britons", britons, RESERVES[1] if reserves else ()),
    ]
    return {"game": "steven", "title": "A test", "blurb": "For a test.", "armies": armies, **keys}


def battle(romans, britons, *, bricks=(), reserves=False, sides=(0, 1), round=1, first=0, **house_rules):
    scenery = [{"kind": "bricks", "at": at} for at in bricks]
    scenario = RULES.read_scenario(document(romans, britons, reserves=reserves, scenery=scenery), {})
    table = replace(set_out(scenario, HouseRules(**house_rules), sides), round=round, first=first)
    play = Play(State(table, Dice("seed"), sides))
    play.open_turn()
    return play.state


def go(man, x, y):
    return Order(man, Point(x, y))


def shoot(man, *target, to=None):
    return Order(man, to and Point(*to), SHOOT, target)


def answer(state, action):
    prompt = next(prompt for prompt in RULES.prompts(state) if prompt.waiting)
    return RULES.apply(state, prompt.seat, prompt.id, action)


def play(state, *orders):
    return answer(state, Plan(orders))


def fallen(state):
    return [state.table.name(man) for man in state.table.men if not man.standing]


def told(events, kind):
    """The one fact of a class."""
    (fact,) = (event.fact for event in events if isinstance(event.fact, kind))
    return fact


def refused(act, *args):
    """The fact with which the rules refuse a call."""
    with pytest.raises(Illegal) as refusal:
        act(*args)
    return refusal.value.why
