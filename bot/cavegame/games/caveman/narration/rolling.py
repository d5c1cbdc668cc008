"""What a player is about to roll for, and what they need."""

from cavegame.games.caveman.narration.names import who
from cavegame.games.caveman.rules.facts.falls import FallDue, Struck
from cavegame.games.caveman.rules.field import Field

_HEALING = "{healer} treats {patient}. Two ochre rocks cure him, and two black kill him."
_BLESSED = "{healer} treats {patient} with three blessed rocks. Two ochre cure him, and three black kill him."
_LANDINGS = "How does he land? On his feet he fights on, on his back he is wounded, and face down he is dead."


def healing(field: Field, healer: int, patient: int) -> str:
    sentence = _BLESSED if field.figures[healer].blessed else _HEALING
    return sentence.format(healer=who(field, healer), patient=who(field, patient))


def fall(field: Field, due: FallDue) -> str:
    hero, foe = who(field, due.figure), who(field, due.cause.by)
    if isinstance(due.cause, Struck):
        return f"Your hero, {hero}, is hit by {foe}! {_LANDINGS}"
    return f"Your hero, {hero}, loses to {foe}! {_LANDINGS}"
