"""Prompts and their options in words."""

from cavegame.games.caveman.narration import keepers, paper_ball, rolling
from cavegame.games.caveman.narration.hands import HANDS
from cavegame.games.caveman.narration.names import clan_name, opening, who
from cavegame.games.caveman.rules.facts.falls import FallDue
from cavegame.games.caveman.rules.facts.fighting import CancelOffered, FlightOffered
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.keepers import KINDS
from cavegame.games.caveman.rules.orders import CHANT, DANCE
from cavegame.games.caveman.rules.rolling import FALL, HEALING
from cavegame.games.caveman.rules.standing_orders import (
    CANCEL,
    CHAMPION,
    CHARGER,
    FLEE,
    FOLLOW,
    HAND,
    ORDERS,
    RETHROW,
)
from cavegame.games.caveman.rules.throwing import hit_chance
from cavegame.games.caveman.rules.view import View
from cavegame.narration.narrator import ROLL_OPTION
from cavegame.narration.options import Option
from cavegame.narration.words import counted
from cavegame.rules.facts import Fact
from cavegame.rules.prompts import NO, YES, Prompt

CHOICES = {
    CHARGER: "Throw at a charger",
    FLEE: "Run away after losing the first throw",
    FOLLOW: "Chase a foe who runs away",
    RETHROW: "Spend a totem to throw a miss again",
    CANCEL: "Spend a totem to replay a lost hand",
    CHAMPION: "Choose who fights for a gang",
}
_OPTIONS = {
    HAND: tuple(HANDS.values()),
    **paper_ball.OPTIONS,
    CHARGER: (Option(YES, "Throw"), Option(NO, "Save it")),
    FLEE: (Option(YES, "Run away"), Option(NO, "Fight on")),
    FOLLOW: (Option(YES, "Chase"), Option(NO, "Stay")),
    RETHROW: (Option(YES, "Throw again"), Option(NO, "Keep the totem")),
    CANCEL: (Option(YES, "Play that throw out"), Option(NO, "Keep the totem")),
    HEALING: (ROLL_OPTION,),
    FALL: (ROLL_OPTION,),
    DANCE: (Option("0", "No totems", "👎"), Option("1", "One totem", "🗿"), Option("2", "Two totems", "🔥")),
    CHANT: (Option(NO, "No blessing", "👎"), Option(YES, "Blessed", "🔥")),
}


def words(field: Field, fact: Fact) -> str | None:
    """The question of a prompt in a bout that has a fact, or None for any other fact."""
    match fact:
        case FallDue():
            return rolling.fall(field, fact)
        case FlightOffered(figure, foe, _, long_drop):
            offer = "Run away, off the high crag?" if long_drop else "Run away?"
            return f"{who(field, figure)} is a throw down to {who(field, foe)}. {offer}"
        case CancelOffered(figure, foe, decisive=True):
            return f"{who(field, figure)} loses the bout to {who(field, foe)}. Spend a totem?"
        case CancelOffered(figure, foe):
            return f"{who(field, figure)} loses a throw to {who(field, foe)}. Spend a totem?"
    return None


def question(view: View, prompt: Prompt) -> str:
    field = view.field
    if prompt.kind in KINDS:
        return keepers.question(field, prompt)
    if prompt.kind == HAND:
        return _score(view, prompt)
    figure, other = field.figures[prompt.figures[0]], field.piece(prompt.figures[-1])
    name, foe = who(field, figure.id), who(field, other.id)
    if prompt.kind == ORDERS:
        return f"Round {view.round}: orders for {clan_name(field, figure.clan)}."
    if prompt.kind in paper_ball.OPTIONS:
        return paper_ball.question(field, prompt)
    if prompt.kind == CHARGER:
        return f"{opening(foe)} charges {name}, who has {counted(figure.missiles, 'missile')}. Throw one?"
    if prompt.kind == RETHROW:
        chance = float(hit_chance(field, figure.at, other.at))
        return f"{name} missed {foe}. Spend a totem to throw again, at {chance:.0%}?"
    if prompt.kind == HEALING:
        return rolling.healing(field, figure.id, other.id)
    if prompt.kind == FOLLOW:
        return f"{foe} runs from {name}. Give chase?"
    if prompt.kind == CHAMPION:
        return f"You outnumber {foe}. Who does the fighting, and takes the risk?"
    raise TypeError(prompt.kind)


def _score(view: View, prompt: Prompt) -> str:
    own, foe = prompt.figures
    bout = next(bout for bout in view.bouts if bout.topic == prompt.topic)
    corner = bout.fighters.index(own)
    name, other = opening(who(view.field, own)), who(view.field, foe)
    return f"{name} v {other}: {bout.lost[1 - corner]}-{bout.lost[corner]}"


def option(view: View, kind: str, topic: int, key: str) -> Option:
    """One option of a prompt that has this kind and topic."""
    if kind in KINDS:
        return keepers.option(view.field, kind, key)
    if kind == CHAMPION:
        figure = view.field.figures[int(key)]
        return Option(key, f"{view.field.name(figure.id)}, {figure.role}")
    if (kind, key) == (CANCEL, YES) and any(bout.topic == topic and bout.throws for bout in view.bouts):
        return Option(key, "Play that throw again")
    return next(each for each in _OPTIONS[kind] if each.key == key)
