"""What someone who plays the beasts is asked."""

from cavegame.games.caveman.narration.names import herd_name, who
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.keepers import BOTHERED, CALM, CLOSER, FURTHER, HUNGRY, INSTINCT
from cavegame.games.caveman.rules.movement import contact_spots
from cavegame.games.caveman.rules.pieces import Beast, Figure, Mood
from cavegame.narration.options import Option
from cavegame.narration.words import listed
from cavegame.rules.prompts import Prompt

_OPTIONS = {
    HUNGRY: (Option(INSTINCT, "Whoever is nearest", "🍖"),),
    CALM: (
        Option(INSTINCT, "Graze", "🌿"),
        Option(CLOSER, "Amble closer", "👀"),
        Option(FURTHER, "Amble away", "🐾"),
    ),
    BOTHERED: (
        Option(INSTINCT, "Leave it to the rocks", "🪨"),
        Option(Mood.CHARGING.value, "Charge", "💢"),
        Option(Mood.FLEEING.value, "Flee", "💨"),
        Option(Mood.GRAZING.value, "Graze on", "🌿"),
    ),
}


def question(field: Field, prompt: Prompt) -> str:
    pieces = [field.piece(id) for id in prompt.figures]
    beasts = [piece for piece in pieces if isinstance(piece, Beast)]
    figures = [piece for piece in pieces if isinstance(piece, Figure)]
    name, nearest = herd_name(field, [beast.id for beast in beasts]), who(field, figures[0].id)
    if prompt.kind == CALM:
        return f"You are {name}, and all is calm. The nearest nuisance is {nearest}. What now?"
    if prompt.kind == BOTHERED:
        return f"You are {name}, and {nearest} is spoiling your lunch. What now?"
    [beast] = beasts
    near = [who(field, f.id) for f in figures if contact_spots(field, beast, f, beast.species.stride)]
    if near:
        return f"You are {name}, and hungry. You can reach {listed(near, 'or')}. Who is for dinner?"
    return f"You are {name}, and hungry. Whom do you stalk?"


def option(field: Field, kind: str, key: str) -> Option:
    if key.isdigit():
        figure = field.figures[int(key)]
        return Option(key, f"{field.name(figure.id)}, {figure.role}", field.clans[figure.clan].emoji)
    return next(each for each in _OPTIONS[kind] if each.key == key)
