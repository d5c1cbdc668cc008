"""Casualties in words: what knocked a figure over, how he landed, and his clan's lament."""

from typing import assert_never

from cavegame.games.caveman.narration.grunts import grunts, vary
from cavegame.games.caveman.narration.names import opening, who
from cavegame.games.caveman.rules.facts import falls
from cavegame.games.caveman.rules.field import Field
from cavegame.games.caveman.rules.pieces import Beast, Health, Role
from cavegame.narration.words import counted

_BLOWS = ("clobbers", "bonks", "wallops", "thumps", "flattens")
_LANDINGS = {
    Health.STANDING: ("Lands feet first, unhurt!", "A full somersault, and unhurt!", "Bounces. Unhurt!"),
    Health.WOUNDED: ("Wounded, and counting clouds.", "Flat out and wounded.", "Belly up: wounded."),
    Health.DEAD: ("Face down: dead.", "Dead, and a future fossil.", "Dead. The ancestors budge up."),
}


def words(field: Field, fell: falls.Fell) -> str:
    text = _fall(field, fell)
    return f"{text} {lament(field, fell.figure, fell.variety)}" if fell.health is Health.DEAD else text


def lament(field: Field, dead: int, variety: int) -> str:
    figure = field.figures[dead]
    wails = ("Bad day for dog.",) if figure.role is Role.DOG else grunts(field, figure.clan).mourning
    return f"{field.clans[figure.clan].emoji} “{vary(wails, variety)}”"


def _fall(field: Field, fell: falls.Fell) -> str:
    name, landing = who(field, fell.figure), vary(_LANDINGS[fell.health], fell.variety)
    match cause := fell.cause:
        case falls.Struck():
            return f"{name} tumbles. {landing}"
        case falls.Beaten():
            return f"{_blow(field, name, cause)} {'Extinct.' if cause.outright else landing}"
        case falls.Trampled():
            return f"{name} is trampled. {landing}"
        case falls.Leapt():
            return f"{name} leaps off the crag, and cannot fly. {landing}"
        case falls.FledOffCrag():
            return f"{name} flees, and runs out of crag. {landing}"
        case falls.Tripped():
            return f"{name} trips, and is wounded with no help from anyone."
        case falls.Scorched():
            return f"{name} goes flying, and smoking. {landing}"
        case falls.Toppled():
            return f"⚖️ The umpire saw that: {name} was knocked over, and is wounded."
        case _:
            assert_never(cause)


def _blow(field: Field, loser: str, beaten: falls.Beaten) -> str:
    victor, name = field.piece(beaten.by), opening(who(field, beaten.by))
    corner = beaten.bout.fighters.index(victor.id)
    won, lost = beaten.bout.lost[1 - corner], beaten.bout.lost[corner]
    if not isinstance(victor, Beast):
        return f"{name} {vary(_BLOWS, beaten.variety) if victor.adult else 'bites'} {loser}, {won}-{lost}."
    verb = "squashes" if victor.species.big else "mauls"
    return f"{name} {verb} {loser}, who landed {counted(lost, 'hit')}." if lost else f"{name} {verb} {loser}."
