"""The computer players, by name."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from cavegame.games.caveman.players import stances
from cavegame.games.caveman.players.advice import advise
from cavegame.games.caveman.players.hands import easy_hand
from cavegame.games.caveman.players.plan_builder import PlanBuilder
from cavegame.games.caveman.players.search import best_plan
from cavegame.games.caveman.players.tactics import write
from cavegame.games.caveman.players.weights import Weights
from cavegame.games.caveman.rules import keepers
from cavegame.games.caveman.rules.movement import reach
from cavegame.games.caveman.rules.standing_orders import CANCEL, RETHROW
from cavegame.games.caveman.rules.view import View
from cavegame.players.planner import Player
from cavegame.rules.geometry import Point
from cavegame.rules.prompts import NO, Action, Form, Order, Pick, Plan, Prompt

_DAYDREAM = 0.3
"""How often one of the easy player's figures does nothing at all."""
_HASTY = Weights(zeal=0.8, caution=0, care=0)


def _wander(view: View, seat: int, whim: Random) -> Plan:
    builder = PlanBuilder(view, seat)
    for figure in builder.figures:
        (x, y), far = figure.at, int(reach(figure, run=True))
        spot = Point(x + whim.randint(-far, far), y + whim.randint(-far, far))
        builder.give(
            builder.move(figure, spot) or next(builder.towards(figure, spot, reach(figure)), Order(figure.id))
        )
    return builder.finish()


def _blunder(view: View, seat: int, whim: Random) -> Plan:
    """Comes on with no thought for danger or for the wounded, while some of the clan daydream."""
    builder = PlanBuilder(view, seat)
    for figure in builder.figures:
        if whim.random() < _DAYDREAM:
            builder.give(Order(figure.id))
    return write(builder, replace(_HASTY, mob=not any(figure.missiles for figure in builder.figures)))


def _player(plan: Callable[[View, int, Random], Plan], *, advised: bool = True) -> Player[View]:
    def play(view: View, prompt: Prompt, whim: Random) -> Action:
        if prompt.form is Form.ORDERS:
            return plan(view, prompt.seat, whim)
        if prompt.kind in keepers.KINDS and advised:
            return prompt.default
        if prompt.form is Form.CHOICE and advised:
            return advise(view, prompt)
        return Pick(whim.choice(prompt.options))

    return play


def _easy(view: View, prompt: Prompt, whim: Random) -> Action:
    if prompt.form is not Form.HAND:
        return _player(_blunder)(view, prompt, whim)
    bout = next(bout for bout in view.bouts if bout.topic == prompt.topic)
    return easy_hand(bout.throws, bout.fighters.index(prompt.figures[0]), whim)


def _no_magic(view: View, prompt: Prompt, whim: Random) -> Action:
    if prompt.kind in (CANCEL, RETHROW):
        return Pick(NO)
    return _always(stances.without_magic)(view, prompt, whim)


def _always(stance: stances.Stance) -> Player[View]:
    return _player(lambda view, seat, whim: stance(view, seat))


PLAYERS: dict[str, Player[View]] = {
    "random": _player(_wander, advised=False),
    "charge": _always(stances.charge),
    "throw": _always(stances.throw),
    "hold": _always(stances.hold),
    "back": _always(stances.fall_back),
    "objective": _always(stances.take_objective),
    "no-magic": _no_magic,
    "easy": _easy,
    "computer": _always(stances.sensible),
    "hard": _player(best_plan),
}
