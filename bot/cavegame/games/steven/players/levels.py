"""The computer players, by name."""

from collections.abc import Callable
from random import Random

from cavegame.games.steven.players import stances
from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.players.search import best_plan
from cavegame.games.steven.rules.fighting import odds
from cavegame.games.steven.rules.table import Table
from cavegame.games.steven.rules.turn import WHO_FALLS, picked
from cavegame.players.planner import Player
from cavegame.rules.geometry import HEIGHT, WIDTH
from cavegame.rules.prompts import Action, Form, Pick, Plan, Prompt

_DAYDREAM = 1 / 3
"""How often one of the easy player's men neither moves nor shoots. Bad moves alone lose too seldom."""


def _random(table: Table, prompt: Prompt, whim: Random) -> Action:
    if prompt.form is Form.CHOICE:
        return Pick(whim.choice(prompt.options).key)
    marshal = PlanBuilder(table, prompt.seat)
    for man in marshal.idle():
        goal = whim.uniform(0, WIDTH), whim.uniform(0, HEIGHT)
        marshal.put(man, marshal.draft.towards(man.id, goal, whim.randint(0, man.stick)))
    return marshal.finish()


def _easy(table: Table, seat: int, whim: Random) -> Plan:
    """Straggles forward, never hides, and rushes into fights whatever the odds. Some men daydream."""
    marshal = PlanBuilder(table, seat)
    dreamers = {man.id for man in marshal.men if whim.random() < _DAYDREAM}
    for man in marshal.idle():
        if man.id not in dreamers and not marshal.charge(man, table.foes(man)[0]):
            marshal.put(man, marshal.way_ahead(man, whim.randint(2, man.stick)))
    return Plan(tuple(order for order in marshal.finish().orders if order.figure not in dreamers))


def _choose(table: Table, prompt: Prompt) -> Pick:
    """Send in the two with the best odds, and give up a footman before a rider."""
    keys = [option.key for option in prompt.options]
    if prompt.kind == WHO_FALLS.key:
        return Pick(min(keys, key=lambda key: picked(table, key)[0].horse))
    foe = table.men[prompt.figures[-1]]
    return Pick(max(keys, key=lambda key: odds(picked(table, key), [foe])[0]))


def _player(plan: Callable[[Table, int, Random], Plan]) -> Player[Table]:
    def play(table: Table, prompt: Prompt, whim: Random) -> Action:
        return _choose(table, prompt) if prompt.form is Form.CHOICE else plan(table, prompt.seat, whim)

    return play


def _always(stance: stances.Stance) -> Player[Table]:
    return _player(lambda table, seat, whim: stances.plan_for(stance, table, seat))


PLAYERS: dict[str, Player[Table]] = {
    "random": _random,
    "charge": _always(stances.charge),
    "throw": _always(stances.throw),
    "hold": _always(stances.hold),
    "easy": _player(_easy),
    "computer": _always(stances.sensible),
    "hard": _player(lambda table, seat, whim: best_plan(table, seat)),
}
