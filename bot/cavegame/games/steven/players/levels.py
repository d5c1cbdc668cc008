"""The computer players, by name."""

from collections.abc import Callable
from random import Random

from cavegame.games.steven.players import stances
from cavegame.games.steven.players.plan_builder import PlanBuilder
from cavegame.games.steven.players.search import best_plan
from cavegame.games.steven.rules.battlefield import Battlefield
from cavegame.games.steven.rules.fighting import odds
from cavegame.games.steven.rules.turn import WHO_FALLS, picked
from cavegame.players.planner import Player
from cavegame.rules.geometry import HEIGHT, WIDTH
from cavegame.rules.prompts import Action, Form, Pick, Plan, Prompt

_DAYDREAM = 1 / 3
"""How often one of the easy player's men neither moves nor shoots. Bad moves alone lose too seldom."""


def _random(table: Battlefield, prompt: Prompt, rng: Random) -> Action:
    if prompt.form is not Form.ORDERS:
        return Pick(rng.choice(prompt.options))
    builder = PlanBuilder(table, prompt.seat)
    for man in builder.idle():
        goal = rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)
        builder.put(man, builder.draft.towards(man.id, goal, rng.randint(0, man.stick)))
    return builder.finish()


def _easy(table: Battlefield, seat: int, rng: Random) -> Plan:
    """Straggles forward, never hides, and rushes into fights whatever the odds. Some men daydream."""
    builder = PlanBuilder(table, seat)
    dreamers = {man.id for man in builder.men if rng.random() < _DAYDREAM}
    for man in builder.idle():
        if man.id not in dreamers and not builder.charge(man, table.foes(man)[0]):
            builder.put(man, builder.way_ahead(man, rng.randint(2, man.stick)))
    return Plan(tuple(order for order in builder.finish().orders if order.figure not in dreamers))


def _choose(table: Battlefield, prompt: Prompt) -> Pick:
    """Send in the two with the best odds, and give up a footman before a rider."""
    if prompt.kind == WHO_FALLS.key:
        return Pick(min(prompt.options, key=lambda key: picked(table, key)[0].horse))
    foe = table.men[prompt.figures[-1]]
    return Pick(max(prompt.options, key=lambda key: odds(picked(table, key), [foe])[0]))


def _player(plan: Callable[[Battlefield, int, Random], Plan]) -> Player[Battlefield]:
    def play(table: Battlefield, prompt: Prompt, rng: Random) -> Action:
        if prompt.form is Form.ROLL:
            return prompt.default
        return _choose(table, prompt) if prompt.form is Form.CHOICE else plan(table, prompt.seat, rng)

    return play


def _always(stance: stances.Stance) -> Player[Battlefield]:
    return _player(lambda table, seat, rng: stances.plan_for(stance, table, seat))


PLAYERS: dict[str, Player[Battlefield]] = {
    "random": _random,
    "charge": _always(stances.charge),
    "throw": _always(stances.throw),
    "hold": _always(stances.hold),
    "easy": _player(_easy),
    "computer": _always(stances.sensible),
    "hard": _player(lambda table, seat, rng: best_plan(table, seat)),
}
