"""Answers to the choices that come up in the middle of a turn. They are the sensible standing orders too."""

from cavegame.games.caveman.players.aiming import quarry
from cavegame.games.caveman.players.odds import champion, chances_from, worth
from cavegame.games.caveman.rules import standing_orders
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.flight import flight_spot
from cavegame.games.caveman.rules.ground import long_drop
from cavegame.games.caveman.rules.hands import after_loss
from cavegame.games.caveman.rules.pieces import Beast, Figure, Piece, Role
from cavegame.games.caveman.rules.stakes import Stake, stake
from cavegame.games.caveman.rules.toughness import beaten, toughness
from cavegame.games.caveman.rules.view import Bout, View
from cavegame.rules.prompts import NO, YES, Pick, Prompt

_PLENTY = 3
"""With this many totems, a clan can spare one for a dog or for a throw that decides nothing yet."""


def advise(view: View, prompt: Prompt) -> Pick:
    field = view.field
    figure, other = field.figures[prompt.figures[0]], field.piece(prompt.figures[-1])
    if prompt.kind == standing_orders.CHAMPION and isinstance(other, Figure):
        return Pick(str(champion((field.figures[id] for id in prompt.figures[:-1]), other).id))
    bout = next((bout for bout in view.bouts if bout.topic == prompt.topic), None)
    if prompt.kind == standing_orders.RETHROW:
        wanted = _worth_a_rethrow(field, figure, other)
    elif bout and prompt.kind == standing_orders.CANCEL:
        wanted = _worth_cancelling(field, bout, figure)
    elif bout and prompt.kind == standing_orders.FLEE and isinstance(other, Figure):
        wanted = _should_flee(field, bout, figure, other)
    elif prompt.kind == standing_orders.FOLLOW:
        # Only a hero catches a runaway. Anyone else would just end up alone among the enemy.
        wanted = figure.role is Role.HERO
    else:
        wanted = True
    return Pick(YES if wanted else NO)


def weighty(view: View, prompt: Prompt) -> bool:
    """Whether it offers a totem for a throw that matters, so that a person should decide."""
    field = view.field
    if prompt.kind == standing_orders.RETHROW:
        return stake(field, field.piece(prompt.figures[1])) not in (None, Stake.LEADER)
    if prompt.kind != standing_orders.CANCEL:
        return False
    bout, figure = next(b for b in view.bouts if b.topic == prompt.topic), field.figures[prompt.figures[0]]
    return _is_dire(field, bout, figure) and stake(field, figure) is not None


def _is_dire(field: Field, bout: Bout, figure: Figure) -> bool:
    loser = bout.fighters.index(figure.id)
    ending = beaten(field, bout.fighters, after_loss(bout.lost, loser))
    return ending is not None and ending.loser == loser


def _worth_a_rethrow(field: Field, thrower: Figure, target: Piece) -> bool:
    """The last totem is kept to save a life, unless this throw could end the hunt or break a clan."""
    if stake(field, target) in (Stake.HUNT, Stake.BREAK):
        return True
    if isinstance(target, Beast):
        if target.species.hits - target.hits == 1:
            return True
        prey = quarry(field, thrower.clan)
        if prey and prey.id != target.id:
            return False
    return field.clans[thrower.clan].totems > 1 and (isinstance(target, Beast) or target.adult)


def _worth_cancelling(field: Field, bout: Bout, figure: Figure) -> bool:
    loser = bout.fighters.index(figure.id)
    totems = field.clans[figure.clan].totems
    if not figure.adult:
        return totems > _PLENTY
    second_loss = bout.lost[loser] == 1 and figure.role is not Role.HERO
    return _is_dire(field, bout, figure) or second_loss or totems >= _PLENTY


def _should_flee(field: Field, bout: Bout, figure: Figure, victor: Figure) -> bool:
    spot = flight_spot(field, figure, victor)
    if spot is None or long_drop(field, figure.at, spot) or victor.role is Role.HERO:
        return False
    own = bout.fighters.index(figure.id)
    wins = chances_from((toughness(figure), toughness(victor)), (bout.lost[own], bout.lost[1 - own])).wins
    return wins * worth(victor) < (1 - wins) * worth(figure)
